#include "crown/cards/battle_card.hpp"

#include "core/text/wording.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/record/report_log.hpp"

#include <algorithm>

namespace thorns::crown {

QString battleInBrief(const Board& board, const Battle& battle) {
    const BattleResult& result = *battle.result;
    QString headline = qt(verdictHeadline(duelOf(board, battle), result));
    if (!result.ruling.empty()) {
        headline = Panel::tr("%1 by ruling").arg(headline);
    }
    return result.gains.empty()
               ? Panel::tr("%1 at %2.").arg(headline, qt(board[battle.attack.target].name))
               : Panel::tr("%1 and gains %2.")
                     .arg(headline, qt(inWords(board.names(result.gains))));
}

BattleCard::BattleCard(const Workbench& workbench, Depth depth)
    : Panel(workbench, depth == Depth::Brief ? Look::Inset : Look::Card) {
    const Battle& battle = *state().battle;
    if (depth == Depth::Full) {
        addRecord(battle);
        workbench.map.mark({{},
                            placesOf(battle.result->gains),
                            arrowFor(board(), battle.attacker, battle.attack)});
        return;
    }
    box().setSpacing(2);
    add(label(
        tr("Battle %1: %2").arg(QString::number(battle.number), battleInBrief(board(), battle))));
    add(label(qt(attackersFate(board(), battle, battle.result->verdict)), Look::Muted));
    add(correctionLinks());
}

void BattleCard::addRecord(const Battle& battle) {
    const BattleResult& result = *battle.result;
    addHeading(
        battle.attacker,
        tr("%1 attacks %2").arg(nameOf(battle.attacker), qt(attackRoute(board(), battle.attack))));
    const auto army = [&](Faction faction) {
        return qt(withPlayer(board()[faction], battle.players[faction]) + " " +
                  alliesPhrase(board(), alliesOf(board(), battle)[faction]));
    };
    add(label(tr("%1 against %2.").arg(army(battle.attacker), army(enemyOf(battle.attacker)))));
    add(label(tr("Map type: %1.").arg(qt(fieldText(battle.field))), Look::Muted));
    auto* outcome = add(new Column(Look::Inset));
    outcome->add(label(qt(verdictHeadline(duelOf(board(), battle), result)), Look::Heading));
    outcome->add(new VerdictText(board(), result));
    if (!result.gains.empty()) {
        outcome->add(label(tr("Gained: %1.").arg(qt(inWords(board().names(result.gains))))));
    }
    // From the present, since corrections and notes can come long after the battle.
    const Chronicle chronicle = chronicleOf(asCrown(workbench().document.campaign().game()));
    const YearRecord& year = *std::ranges::find(chronicle.years, battle.year, &YearRecord::year);
    for (const Line& line : linesUnder(chronicle, year, battle)) {
        if (!line.plain().starts_with(logWords::ruling)) {
            add(label(qt(line), Look::Muted));
        }
    }
    add(correctionLinks());
}

} // namespace thorns::crown
