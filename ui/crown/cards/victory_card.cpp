#include "crown/cards/victory_card.hpp"

#include "crown/cards/parts/scoreboard.hpp"
#include "field_of_glory/cards/finale_cards.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "rules/crown/record/rulings.hpp"

namespace thorns::crown {

VictoryCard::VictoryCard(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    const Outcome outcome = state().position.in<OverPhase>()->outcome;
    addHero(outcome);
    addFigures(outcome);
    workbench.map.setCaption(qt(whatComesNext(state())));
}

void VictoryCard::addHero(Outcome outcome) {
    std::vector<Emblem> emblems;
    for (const Faction faction : bothSides) {
        if (outcome.winner != enemyOf(faction)) {
            emblems.push_back(board()[faction].emblem);
        }
    }
    add(heroCard(workbench(), emblems, qt(outcomeHeadline(board(), outcome)),
                 outcome.winner ? qt(playersOf(state(), *outcome.winner)) : QString(),
                 qt(outcomeGround(board(), held()))));
}

void VictoryCard::addFigures(Outcome outcome) {
    const Chronicle chronicle = chronicleOf(game());
    const BattleTally tally = tallyOf(chronicle.years);
    auto* card = add(new Column(Look::Card));
    auto* figures = card->add(new Scoreboard(workbench()));
    figures->addCount(tr("Battles won"), [&](Faction faction) { return tally.victories[faction]; });
    figures->addCount(tr("Shields"),
                      [&](Faction faction) { return board().shields(held()[faction]).count; });
    figures->addCount(tr("Shields conquered"), [&](Faction faction) {
        return conqueredShields(board(), held(), faction).count;
    });
    if (const Battle* widest = tally.widest) {
        card->add(label(tr("Greatest victory: %1 at %2, %3.")
                            .arg(qt(verdictHeadline(duelOf(board(), *widest), *widest->result)),
                                 nameOf(widest->attack.target), QString::number(widest->year))));
    }
    if (!outcome.winner) {
        card->add(label(qt(rulings::levelConquests), Look::Small));
    }
    if (held()[Faction::First].empty() || held()[Faction::Second].empty()) {
        card->add(label(qt(rulings::noPossibleAttack), Look::Small));
    }
    addFinaleButtons(*card, workbench().publisher);
    if (lastTake() != nullptr) {
        card->add(row({takeBackButton(Look::Link), nullptr}));
    }
}

} // namespace thorns::crown
