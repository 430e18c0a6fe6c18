#include "shell/posts/post_buttons.hpp"

#include "shell/posts/format_choice.hpp"

namespace thorns {

PostButtons::PostButtons(Document& document, const Actions& actions) {
    add(row({formatChoice(document, false), button(tr("Forum desk…"), actions.desk)}))
        ->setStretch(0, 1);
    QPushButton* copy = button(tr("Copy forum post"), actions.copyPost);
    QPushButton* send = button(tr("Post to Discord…"), actions.discord);
    add(row({copy, button(tr("Copy map"), actions.copyMap),
             button(tr("Save map…"), actions.saveMap)}))
        ->setStretch(0, 1);
    add(send);
    const auto follow = [&document, send] {
        setShown(send, document.campaign().postFormat().id == "discord");
    };
    connect(&document, &Document::postFormatChanged, send, follow);
    follow();
    box().setSpacing(6);
}

} // namespace thorns
