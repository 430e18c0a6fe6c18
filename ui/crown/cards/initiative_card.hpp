#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// Settles a tie for the year's first attack.
class InitiativeCard : public Panel {
public:
    explicit InitiativeCard(const Workbench& workbench);
};

} // namespace thorns::crown
