#include "shell/posts/post_buttons.hpp"

#include "shell/posts/format_choice.hpp"

namespace thorns {

PostButtons::PostButtons(Document& document, const Actions& actions) {
    add(row({formatChoice(document, false), button(tr("Forum desk…"), actions.desk)}))
        ->setStretch(0, 1);
    add(row({button(tr("Copy forum post"), actions.copyPost),
             button(tr("Copy map"), actions.copyMap), button(tr("Save map…"), actions.saveMap)}))
        ->setStretch(0, 1);
    box().setSpacing(6);
}

} // namespace thorns
