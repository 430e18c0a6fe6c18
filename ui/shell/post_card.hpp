#pragma once

#include "shell/actions.hpp"
#include "shell/document.hpp"
#include "shell/widgets/controls.hpp"

#include <QTimer>

class QTextBrowser;

namespace thorns {

/// The buttons that end every visit and, where there is room, a preview of the post.
class PostCard : public Column {
    Q_DECLARE_TR_FUNCTIONS(PostCard)

public:
    PostCard(Document& document, const Actions& actions);
    /// A panel that was built later has joined the order after this card, though it stands above.
    void comeLastInTabOrder();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCaption();
    void showPostSoon();
    void showPost();

    const Document& document_;
    QLabel* caption_;

    QWidget* room_;
    Column* sheet_;
    QTextBrowser* preview_;
    QTimer later_;
};

} // namespace thorns
