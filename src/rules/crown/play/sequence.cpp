#include "rules/crown/play/sequence.hpp"

#include "core/overloaded.hpp"
#include "rules/crown/play/victory.hpp"

namespace thorns::crown {
namespace {

Position yearOpening(const Board& board, const Holdings& held, int year) {
    if (!frontExists(board, held)) {
        return afterYear(board, held, year);
    }
    const Position level{held, InitiativePhase{}, year, {{true, true}}};
    const Shields first = board.shields(held[Faction::First]);
    const Shields second = board.shields(held[Faction::Second]);
    if (first == second) {
        return level;
    }
    return withFirstAttacker(level, first > second ? Faction::First : Faction::Second);
}

} // namespace

int frontLength(const Board& board, const Holdings& held) {
    int roads = 0;
    for (const StrongholdId target : targetsOf(board, held, Faction::First)) {
        roads += sourcesFor(board, held, target).size();
    }
    return roads;
}

Position openingPosition(const Board& board) {
    return yearOpening(board, firstHoldings(board), board.scenario().firstYear);
}

Position afterYear(const Board& board, const Holdings& held, int year) {
    if (year >= board.scenario().lastYear || linkHolder(board, held)) {
        return {held, OverPhase{outcomeOf(board, held)}, year, {{false, false}}};
    }
    return yearOpening(board, held, year + 1);
}

std::optional<Faction> factionToAct(const Position& position) {
    using Actor = std::optional<Faction>;
    return std::visit(Overloaded{
                          [](const AttackPhase& phase) -> Actor { return phase.attacker; },
                          [](const BattlePhase& phase) -> Actor { return phase.attacker; },
                          [](const PrizePhase& phase) -> Actor { return phase.victor; },
                          [](const auto& /*phase*/) -> Actor { return std::nullopt; },
                      },
                      position.phase);
}

std::vector<Attack> legalAttacks(const Board& board, const Holdings& held, Faction attacker) {
    std::vector<Attack> attacks;
    for (const StrongholdId target : targetsOf(board, held, attacker)) {
        for (const StrongholdId source : sourcesFor(board, held, target)) {
            attacks.push_back({target, source});
        }
    }
    return attacks;
}

Position afterPass(const Board& board, Position position) {
    const Faction attacker = std::get<AttackPhase>(position.phase).attacker;
    position.mayAttack[attacker] = false;
    endTurnOf(board, position, attacker);
    return position;
}

Position afterBattle(const Board& board, Position position, std::optional<Faction> victor,
                     int lead) {
    endBattle(board, position, victor, lead);
    return position;
}

Position afterVictory(const Board& board, Position position, Faction victor,
                      const PrizeOfBattle& prize) {
    winBattle(board, position, victor, prize);
    return position;
}

Position afterGift(const Board& board, Position position, StrongholdId given,
                   bool beforeFirstBattle) {
    const Faction from = holderOf(position.held, given);
    position.held[from].erase(given);
    position.held[enemyOf(from)].insert(given);
    return afterChangeOfShields(board, position, beforeFirstBattle);
}

Position afterChangeOfShields(const Board& board, const Position& position,
                              bool beforeFirstBattle) {
    if (position.in<BattlePhase>() != nullptr) {
        return position;
    }
    if (beforeFirstBattle && position.mayAttack == PerSide<bool>{{true, true}}) {
        return yearOpening(board, position.held, position.year);
    }
    return frontExists(board, position.held) ? position
                                             : afterYear(board, position.held, position.year);
}

Position afterTaking(const Board& board, Position position, StrongholdId taken) {
    takeStronghold(board, position, taken);
    return position;
}

Position withPrizeChain(const Board& board, Position position, StrongholdSet chain) {
    std::get<PrizePhase>(position.phase).adjacent = board.neighbours(chain);
    return prizeChoices(board, position).empty() ? afterPrize(board, position) : position;
}

Position afterPrize(const Board& board, const Position& position) {
    Position after = position;
    endTurnOf(board, after, std::get<PrizePhase>(position.phase).attacker);
    return after;
}

} // namespace thorns::crown
