#include "shell/widgets/leaving.hpp"

namespace thorns {

void askBeforeLeaving(Banner& banner, const std::function<bool()>& save,
                      const std::function<void()>& leave) {
    QList<QPushButton*> answers{button(Banner::tr("Keep editing"), [&banner] { banner.hide(); }),
                                button(Banner::tr("Discard them"), leave)};
    if (save) {
        answers.prepend(button(Banner::tr("Save them…"), [save, leave] {
            if (save()) {
                leave();
            }
        }));
    }
    banner.say(Banner::tr("Your changes here are not saved."), Look::Warning, answers);
}

} // namespace thorns
