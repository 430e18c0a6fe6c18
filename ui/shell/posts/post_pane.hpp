#pragma once

#include "shell/document/document.hpp"
#include "shell/widgets/controls.hpp"

#include <QTimer>

class QTextBrowser;

namespace thorns {

/// A preview of the forum post, in whatever room the next step leaves.
class PostPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PostPane)

public:
    explicit PostPane(const Document& document);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showCaption();
    void showPostSoon();
    void showPost();

    const Document& document_;
    QTimer later_;
    QLabel* caption_;
    Column* sheet_;
    QTextBrowser* preview_;
};

} // namespace thorns
