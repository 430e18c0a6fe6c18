#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// The end of the campaign: who won, how, and the final figures.
class VictoryCard : public Panel {
public:
    explicit VictoryCard(const Workbench& workbench);

private:
    void addHero(Outcome outcome);
    void addFigures(Outcome outcome);
};

} // namespace thorns::crown
