#include "crown/cards/year_card.hpp"

#include "crown/cards/battle_card.hpp"
#include "crown/cards/parts/scoreboard.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/chronicle.hpp"

#include <algorithm>

namespace thorns::crown {

YearCard::YearCard(const Workbench& workbench, int year) : Panel(workbench) {
    const Chronicle chronicle = chronicleOf(game());
    const YearRecord& record = *std::ranges::find(chronicle.years, year, &YearRecord::year);
    const BattleTally tally = tallyOf({&record, 1});
    const Holdings ended = record.end->state().position.held;

    box().setSpacing(4);
    add(label(tr("%1 has ended").arg(year), Look::Heading));
    if (!record.battles.empty()) {
        add(label(tr("Its last battle: %1").arg(battleInBrief(board(), *state().battle))));
    }
    auto* figures = add(new Scoreboard(workbench));
    figures->addCount(tr("Battles won"), [&](Faction faction) { return tally.victories[faction]; });
    figures->addRow(tr("Shields"), [&](Faction faction) {
        const int now = board().shields(ended[faction]).count;
        const int change = now - board().shields(record.opening[faction]).count;
        const QString sign = change < 0 ? QStringLiteral("−") : QStringLiteral("+");
        return change == 0 ? QString::number(now)
                           : tr("%1 (%2%3)").arg(now).arg(sign).arg(std::abs(change));
    });
    figures->addCount(tr("Shields conquered"), [&](Faction faction) {
        return conqueredShields(board(), ended, faction).count;
    });
    // After a pass, the faction to attack is no longer the one that opened the year.
    if (const auto* attack = state().position.in<AttackPhase>();
        attack != nullptr && state().position.mayAttack[enemyOf(attack->attacker)]) {
        const bool tied = chronicle.years.back().tie.has_value();
        add(label((tied ? tr("With Shields level, %1 goes first in %2.")
                        : tr("%1 has more Shields, and opens %2."))
                      .arg(nameOf(attack->attacker), QString::number(state().position.year))));
    }

    const Publisher& publisher = workbench.publisher;
    QHBoxLayout* links = add(
        row({button(
                 tr("Copy this year's post"),
                 [&publisher, year] { publisher.publish(PostKind::Campaign, year); }, Look::Link),
             button(
                 tr("Export the year…"), [&publisher, year] { publisher.savePeriod(year); },
                 Look::Link),
             nullptr}));
    links->setSpacing(16);
    if (lastTake() != nullptr && !workbench.document.past()) {
        add(row({takeBackButton(Look::Link), nullptr}));
    }
}

} // namespace thorns::crown
