#pragma once

#include "shell/document.hpp"
#include "shell/widgets/controls.hpp"

#include <QTimer>

namespace thorns {

/// A preview of the forum post, in whatever room the next step leaves.
class PostSheet : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PostSheet)

public:
    explicit PostSheet(const Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Preview;

    void showCaption();
    void showPostSoon();
    void showPost();

    const Document& document_;
    QTimer later_;
    QLabel* caption_;
    Column* sheet_;
    Preview* preview_;
};

} // namespace thorns
