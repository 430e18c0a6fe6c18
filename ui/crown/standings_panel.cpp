#include "crown/standings_panel.hpp"

#include "core/text.hpp"
#include "rules/crown/allies.hpp"
#include "rules/crown/stakes.hpp"
#include "rules/crown/victory.hpp"

namespace thorns::crown {

StandingsPanel::StandingsPanel(const Workbench& bench) : Panel(bench, Look::Plain) {
    setAccessibleName(tr("Standings"));
    box().setSpacing(6);
    for (const Faction faction : factions) {
        addFaction(faction);
    }
    const bool over = state().position.in<OverPhase>() != nullptr;
    QLabel* prospect = add(label(qt(over ? whatComesNext(state()) : outlook(board(), held()))));
    prospect->setIndent(2);
    // A steady height, so that the history below stays under the pointer.
    prospect->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
}

void StandingsPanel::addFaction(Faction faction) {
    auto* card = add(new Column(Look::Card));
    card->box().setSpacing(2);
    card->box().setContentsMargins(10, 7, 10, 8);

    auto* names = new Column;
    names->box().setSpacing(0);
    names->add(row({label(nameOf(faction), Look::Heading),
                    shortLabel(qt(inShields(board().shields(held()[faction]))), Look::Strong)}));
    if (!state().players[faction].empty()) {
        names->add(label(qt(state().players[faction]), Look::Small));
    }
    card->add(pictureRow(emblemOf(faction, 32), names));

    card->add(label(tr("%1, %2 conquered")
                        .arg(qt(counted(held()[faction].size(), "Stronghold")),
                             qt(inShields(conqueredShields(board(), held(), faction))))));
    const std::optional<AllyId> ally = allyOf(board(), held()[faction]);
    card->add(label(tr("Ally: %1").arg(ally ? qt(board()[*ally].name) : tr("none"))))
        ->setToolTip(QStringLiteral("<nobr>%1</nobr>")
                         .arg(qt(allyTallyText(board(), held()[faction])).toHtmlEscaped()));
    if (const std::optional<Shields> missing = shieldsFromLink(board(), held(), faction)) {
        card->add(label(missing->count == 0 ? tr("Holds the link")
                                            : tr("%1 from the link").arg(qt(inShields(*missing)))))
            ->setToolTip(QStringLiteral("<p>%1</p>")
                             .arg(tr("The fewest Shields to gain for %1. Whoever holds it as a "
                                     "year ends wins at once.")
                                      .arg(qt(linkName(board())))
                                      .toHtmlEscaped()));
    }
    card->add(label(attacksOf(faction), Look::Muted));
}

QString StandingsPanel::attacksOf(Faction faction) const {
    if (state().position.in<OverPhase>() != nullptr) {
        return tr("The campaign is over");
    }
    return (state().position.mayAttack[faction] ? tr("May still attack in %1")
                                                : tr("No more attacks in %1"))
        .arg(state().position.year);
}

} // namespace thorns::crown
