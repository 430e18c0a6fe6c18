#include "shell/rule_set_ui.hpp"

#include "core/refusal.hpp"
#include "shell/qt_text.hpp"

namespace thorns {

void Workbench::attempt(const std::function<void()>& change) const {
    try {
        change();
    } catch (const Refusal& refusal) {
        map.refuse(qt(refusal.what()));
    }
}

} // namespace thorns
