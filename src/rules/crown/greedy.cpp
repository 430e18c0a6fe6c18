#include "rules/crown/greedy.hpp"

#include "rules/crown/sequence.hpp"

#include <limits>

namespace thorns::crown {

Greedy::Greedy(const Board& board) : board_(&board) {
    for (const Faction faction : factions) {
        toCapital_[faction] =
            board.costsFrom(StrongholdSet(board[faction].capital), board.all(), board.all());
    }
}

int Greedy::stillToGo(const Holdings& held, Faction faction, StrongholdId from) const {
    const Faction goal =
        held[faction].contains((*board_)[faction].capital) ? enemyOf(faction) : faction;
    return toCapital_[goal][indexOf(from)].value_or(Shields{}).count - board_->shields(from).count;
}

Attack Greedy::attack(const Holdings& held, Faction attacker) const {

    Attack best;
    int most = std::numeric_limits<int>::min();
    for (const StrongholdId target : targetsOf(*board_, held, attacker)) {
        for (const StrongholdId source : sourcesFor(*board_, held, target)) {
            // The source is what a lost battle costs.
            const int worth = 2 * (board_->shields(target).count - board_->shields(source).count) -
                              stillToGo(held, attacker, target);
            if (worth > most) {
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
    constexpr int wasteWeight = 36;
    const PrizePhase& prize = *position.in<PrizePhase>();
    StrongholdId best{};
    int most = std::numeric_limits<int>::min();
    for (const StrongholdId id : prizeChoices(*board_, position)) {
        const bool closes = afterTaking(*board_, position, id).in<PrizePhase>() == nullptr;
        const int wasted = closes ? (prize.left - board_->shields(id)).count : 0;
        // Small Strongholds first, since they leave more ways to spend the rest.
        const int worth = -wasteWeight * wasted - stillToGo(position.held, prize.victor, id) -
                          2 * board_->shields(id).count;
        if (worth > most) {
            most = worth;
            best = id;
        }
    }
    return best;
}

} // namespace thorns::crown
