#include "rules/crown/play/victory.hpp"

namespace thorns::crown {

Shields conqueredShields(const Board& board, const Holdings& held, Faction faction) {
    return board.shields(held[faction] - firstHoldings(board)[faction]);
}

std::optional<Faction> linkHolder(const Board& board, const Holdings& held) {
    const StrongholdId start = board.capitalOf(Faction::First);
    const StrongholdId goal = board.capitalOf(Faction::Second);
    const Faction holder = holderOf(held, start);
    if (!held[holder].contains(goal)) {
        return std::nullopt;
    }
    return board.joinedTo(start, held[holder]).contains(goal) ? std::optional(holder)
                                                              : std::nullopt;
}

Outcome outcomeOf(const Board& board, const Holdings& held) {
    if (const std::optional<Faction> holder = linkHolder(board, held)) {
        return {Outcome::Kind::Link, holder};
    }
    const Shields first = conqueredShields(board, held, Faction::First);
    const Shields second = conqueredShields(board, held, Faction::Second);
    if (first == second) {
        return {Outcome::Kind::ConqueredShields, std::nullopt};
    }
    return {Outcome::Kind::ConqueredShields, first > second ? Faction::First : Faction::Second};
}

} // namespace thorns::crown
