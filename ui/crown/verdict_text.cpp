#include "crown/verdict_text.hpp"

#include "rules/crown/explain.hpp"
#include "rules/crown/rulings.hpp"
#include "shell/qt_text.hpp"

namespace thorns::crown {

VerdictText::VerdictText(const Board& board, const BattleResult& result) {
    box().setSpacing(3);
    add(label(qt(verdictGround(board, result))));
    if (result.verdict.ground == Verdict::Ground::BothBroken) {
        add(label(qt(rulings::bothBroken), Look::Small));
    }
    if (result.prize) {
        add(label(qt(prizeArithmetic(board, *result.verdict.victor, *result.prize))));
        add(label(tr("Prize of Battle: %1").arg(qt(inShields(result.prize->total()))),
                  Look::Strong));
    }
}

} // namespace thorns::crown
