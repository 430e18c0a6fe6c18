#include "rules/crown/sequence.hpp"

#include "core/overloaded.hpp"
#include "rules/crown/victory.hpp"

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

Position afterTurnOf(const Board& board, Position position, Faction attacker) {
    if (frontExists(board, position.held)) {
        for (const Faction next : {enemyOf(attacker), attacker}) {
            if (position.mayAttack[next]) {
                position.phase = AttackPhase{next};
                return position;
            }
        }
    }
    return afterYear(board, position.held, position.year);
}

} // namespace

bool frontExists(const Board& board, const Holdings& held) {
    // Roads run both ways, so either both factions have a possible attack or neither has.
    return !targetsOf(board, held, Faction::Second).empty();
}

int frontLength(const Board& board, const Holdings& held) {
    int roads = 0;
    for (const StrongholdId target : targetsOf(board, held, Faction::First)) {
        roads += sourcesFor(board, held, target).size();
    }
    return roads;
}

Position openingPosition(const Board& board) {
    return yearOpening(board, board.firstHoldings(), board.scenario().firstYear);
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

Position withFirstAttacker(Position position, Faction attacker) {
    position.phase = AttackPhase{attacker};
    return position;
}

StrongholdSet targetsOf(const Board& board, const Holdings& held, Faction attacker) {
    return board.neighbours(held[attacker]) & held[enemyOf(attacker)];
}

StrongholdSet sourcesFor(const Board& board, const Holdings& held, StrongholdId target) {
    return board.neighbours(target) & held[enemyOf(holderOf(held, target))];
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

Position afterAttack(Position position, Attack attack) {
    position.phase = BattlePhase{std::get<AttackPhase>(position.phase).attacker, attack};
    return position;
}

Position afterPass(const Board& board, Position position) {
    const Faction attacker = std::get<AttackPhase>(position.phase).attacker;
    position.mayAttack[attacker] = false;
    return afterTurnOf(board, position, attacker);
}

Position afterBattle(const Board& board, Position position, std::optional<Faction> victor,
                     int lead) {
    const auto [attacker, attack] = std::get<BattlePhase>(position.phase);
    position.mayAttack[attacker] = keepsAttacking(attacker, victor);
    if (!victor) {
        return afterTurnOf(board, position, attacker);
    }
    const PrizeOfBattle prize = prizeOfBattle(board, position.held, attack, *victor, lead);
    const StrongholdId victors = *victor == attacker ? attack.source : attack.target;
    position.phase = PrizePhase{attacker, *victor, prize.total(), board.neighbours(victors)};
    return afterTaking(board, position, prize.first);
}

StrongholdSet prizeChoices(const Board& board, const Position& position) {
    const auto& prize = std::get<PrizePhase>(position.phase);
    return prize.adjacent & position.held[enemyOf(prize.victor)] & board.worthAtMost(prize.left);
}

Position afterTaking(const Board& board, Position position, StrongholdId taken) {
    auto& prize = std::get<PrizePhase>(position.phase);
    position.held[prize.victor].insert(taken);
    position.held[enemyOf(prize.victor)].erase(taken);
    prize.left = prize.left - board.shields(taken);
    prize.adjacent |= board.neighbours(taken);
    return prizeChoices(board, position).empty() ? afterPrize(board, position) : position;
}

Position withPrizeChain(const Board& board, Position position, StrongholdSet chain) {
    std::get<PrizePhase>(position.phase).adjacent = board.neighbours(chain);
    return prizeChoices(board, position).empty() ? afterPrize(board, position) : position;
}

Position afterPrize(const Board& board, const Position& position) {
    return afterTurnOf(board, position, std::get<PrizePhase>(position.phase).attacker);
}

} // namespace thorns::crown
