#pragma once

#include "rules/crown/model/state.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns::crown {

/// Follows the moment that is shown. Most steps change few of its words, so it is built only once.
class StandingsPanel : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    explicit StandingsPanel(const Document& document);

private:
    struct Card {
        QLabel* emblem = picture({});
        QLabel* name = label({}, Look::Heading);
        QLabel* shields = shortLabel({}, Look::Strong);
        QLabel* player = label({}, Look::Small);
        QLabel* holdings = label({});
        QLabel* ally = label({});
        QLabel* link = label({});
        QLabel* attacks = label({}, Look::Muted);
    };

    void addCard(const Card& labels);
    void showState(const State& state);
    void showFaction(const State& state, Faction faction);

    PerSide<Card> cards_;
    QLabel* prospect_;
};

} // namespace thorns::crown
