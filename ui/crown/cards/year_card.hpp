#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// Sums up the year that ended at the moment shown.
class YearCard : public Panel {
public:
    YearCard(const Workbench& workbench, int year);
};

} // namespace thorns::crown
