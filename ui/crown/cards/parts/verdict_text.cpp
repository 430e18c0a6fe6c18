#include "crown/cards/parts/verdict_text.hpp"

#include "rules/crown/play/explain.hpp"
#include "shell/qt_text.hpp"

namespace thorns::crown {

VerdictText::VerdictText(const Board& board, const BattleResult& result) {
    box().setSpacing(3);
    const Duel duel(board, {bothSides}, Faction::First);
    add(label(qt(verdictGround(duel, result))));
    if (!result.prize && result.score) {
        add(label(qt(scoreText(duel, *result.score, Faction::First))));
    }
    if (result.prize) {
        const Faction victor = *result.verdict.victor;
        const QString arithmetic = qt(prizeArithmetic(board, victor, *result.prize));
        add(label(result.prize->lead == 0 ? arithmetic
                                          : tr("%1 − %2 = %3, and %4")
                                                .arg(result.score->inflicted[victor])
                                                .arg(result.score->inflicted[enemyOf(victor)])
                                                .arg(result.prize->lead)
                                                .arg(arithmetic)));
        add(label(tr("Prize of Battle: %1").arg(qt(inShields(result.prize->total()))),
                  Look::Strong));
    }
}

} // namespace thorns::crown
