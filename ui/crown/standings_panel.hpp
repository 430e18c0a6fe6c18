#pragma once

#include "crown/panel.hpp"

namespace thorns::crown {

class StandingsPanel : public Panel {
public:
    explicit StandingsPanel(const Workbench& bench);

private:
    void addFaction(Faction faction);
    [[nodiscard]] QString attacksOf(Faction faction) const;
};

} // namespace thorns::crown
