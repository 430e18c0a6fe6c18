#include "rules/crown/advice/greedy.hpp"

#include "rules/crown/play/sequence.hpp"

#include <limits>

namespace thorns::crown {

Greedy::Greedy(const Board& board) : board_(&board) {
    for (const Faction faction : bothSides) {
        const Costs costs =
            board.costsFrom(StrongholdSet(board.capitalOf(faction)), board.all(), board.all());
        for (const StrongholdId id : board.all()) {
            toCapital_[faction][indexOf(id)] =
                (costs[indexOf(id)].value_or(Shields{}) - board.shields(id)).count;
        }
    }
}

const Greedy::Distances& Greedy::stillToGo(const Holdings& held, Faction faction) const {
    return toCapital_[held[faction].contains(board_->capitalOf(faction)) ? enemyOf(faction)
                                                                         : faction];
}

Attack Greedy::attack(const Holdings& held, Faction attacker) const {
    const Board& board = *board_;
    const Distances& toGo = stillToGo(held, attacker);
    Attack best;
    int most = std::numeric_limits<int>::min();
    for (const StrongholdId target : targetsOf(board, held, attacker)) {
        const int gain = 2 * board.shields(target).count - toGo[indexOf(target)];
        if (gain - 2 <= most) { // even from a source of one Shield
            continue;
        }
        for (const StrongholdId source : board.neighbours(target) & held[attacker]) {
            // The source is what a lost battle costs.
            if (const int worth = gain - 2 * board.shields(source).count; worth > most) {
                most = worth;
                best = {target, source};
            }
        }
    }
    return best;
}

bool Greedy::passes(const Position& position) const {
    if (!board_->scenario().options.mayPass) {
        return false;
    }
    const Position after = afterPass(*board_, position);
    const auto* over = after.in<OverPhase>();
    return over != nullptr && over->outcome.winner == factionToAct(position);
}

StrongholdId Greedy::choice(const Position& position) const {
    const StrongholdSet choices = prizeChoices(*board_, position);
    if (!choices.empty() && choices == StrongholdSet(*choices.begin())) {
        return *choices.begin();
    }
    constexpr int wasteWeight = 36;
    const PrizePhase& prize = *position.in<PrizePhase>();
    const Distances& toGo = stillToGo(position.held, prize.victor);
    StrongholdId best{};
    int most = std::numeric_limits<int>::min();
    for (const StrongholdId id : choices) {
        const bool closes = closesPrize(*board_, position, id);
        const int wasted = closes ? (prize.left - board_->shields(id)).count : 0;
        // Small Strongholds first, since they leave more ways to spend the rest.
        const int worth = -wasteWeight * wasted - toGo[indexOf(id)] - 2 * board_->shields(id).count;
        if (worth > most) {
            most = worth;
            best = id;
        }
    }
    return best;
}

} // namespace thorns::crown
