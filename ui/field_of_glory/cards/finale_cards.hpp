#pragma once

#include "core/drawing/map_model.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns::field_of_glory {

/// The emblems of whoever won or drew, in a wreath, over the outcome and its ground. `players` may
/// be empty.
[[nodiscard]] QWidget* heroCard(const Workbench& workbench, const std::vector<Emblem>& emblems,
                                const QString& outcome, const QString& players,
                                const QString& ground);

void addFinaleButtons(Column& card, const Publisher& publisher);

} // namespace thorns::field_of_glory
