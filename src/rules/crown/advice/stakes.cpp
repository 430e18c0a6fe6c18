#include "rules/crown/advice/stakes.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/play/battle.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"

#include <functional>
#include <map>
#include <set>

namespace thorns::crown {
namespace {

/// Searches the Prizes from the cheapest up. `stillNeeded` gives 0 for holdings that are good
/// enough, and otherwise never more Shields than it would take.
std::optional<int> leastMargin(const Board& board, const Holdings& held, Attack attack,
                               Faction victor,
                               const std::function<int(const Holdings&)>& stillNeeded) {
    const auto prizeAt = [&](int margin) {
        return prizeOfBattle(board, held, attack, victor, margin);
    };
    const StrongholdSet ends = StrongholdSet(attack.target) | StrongholdSet(attack.source);
    // By the least that each could cost in the end, and then by what it still needs.
    std::multimap<std::pair<int, int>, StrongholdSet> open;
    std::set<std::uint64_t> seen;
    const auto consider = [&](StrongholdSet taken) {
        if (seen.insert(taken.bits()).second) {
            Holdings after = held;
            after[victor] |= taken;
            after[enemyOf(victor)] = after[enemyOf(victor)] - taken;
            const int needed = stillNeeded(after);
            open.emplace(std::pair(board.shields(taken).count + needed, needed), taken);
        }
    };
    consider(StrongholdSet(prizeAt(1).first));
    constexpr std::size_t mostTried = 20'000;
    while (!open.empty() && seen.size() < mostTried) {
        const auto [costs, taken] = *open.begin();
        open.erase(open.begin());
        if (costs.first > prizeAt(Score::most).total().count) {
            break;
        }
        if (costs.second == 0) {
            int margin = 1;
            while (prizeAt(margin).total().count < costs.first) {
                ++margin;
            }
            return margin;
        }
        for (const StrongholdId next :
             (board.neighbours(ends | taken) & held[enemyOf(victor)]) - taken) {
            consider(taken | StrongholdSet(next));
        }
    }
    return std::nullopt;
}

} // namespace

Stake stakeOf(const Board& board, const Holdings& held, Attack attack, Faction victor, int lead) {
    const auto prizeAt = [&](int margin) {
        return prizeOfBattle(board, held, attack, victor, margin);
    };
    const PrizeOfBattle prize = prizeAt(lead);
    Stake stake{prize.total(), lead, lead, StrongholdSet(prize.first), prize.first};
    while (stake.fromLead > 1 && prizeAt(stake.fromLead - 1).total() == stake.prize) {
        --stake.fromLead;
    }
    while (stake.toLead < Score::most && prizeAt(stake.toLead + 1).total() == stake.prize) {
        ++stake.toLead;
    }
    // Further choices start from either Stronghold of the battle.
    const StrongholdSet ends = StrongholdSet(attack.target) | StrongholdSet(attack.source);
    const StrongholdSet others = held[enemyOf(victor)] - ends;
    const Costs costs = board.costsFrom(ends, others, others);
    for (const StrongholdId id : others) {
        if (const std::optional<Shields> cost = costs[indexOf(id)];
            cost && !(stake.prize < *cost + prize.minimum)) {
            stake.reach.insert(id);
        }
    }
    return stake;
}

std::vector<Turning> turningsOf(const Board& board, const Position& position, Attack attack,
                                Faction victor) {
    const auto winnerWith = [&](const Holdings& held) {
        const std::optional<Outcome> outcome =
            outcomeAtYearEnd(board, {held, position.phase, position.year, position.mayAttack});
        return outcome ? outcome->winner : std::nullopt;
    };
    const auto toWin = [&](const Holdings& held) {
        constexpr int outOfReach = 1000;
        const int toChain =
            shieldsFromLink(board, held, victor).value_or(Shields{outOfReach}).count;
        const int toLead =
            (conqueredShields(board, held, enemyOf(victor)) - conqueredShields(board, held, victor))
                .count +
            1;
        return winnerWith(held) == victor ? 0
                                          : std::max(1, position.year < board.scenario().lastYear
                                                            ? toChain
                                                            : std::min(toChain, toLead));
    };
    const auto toStop = [&](const Holdings& held) {
        return winnerWith(held) == enemyOf(victor) ? 1 : 0;
    };
    std::vector<Turning> turnings;
    const std::optional<int> winning =
        winnerWith(position.held) != victor
            ? leastMargin(board, position.held, attack, victor, toWin)
            : std::nullopt;
    if (const std::optional<int> stopping =
            toStop(position.held) > 0 ? leastMargin(board, position.held, attack, victor, toStop)
                                      : std::nullopt;
        stopping && stopping != winning) {
        turnings.push_back({*stopping, false});
    }
    if (winning) {
        turnings.push_back({*winning, true});
    }
    return turnings;
}

std::string purchasesText(const Board& board, const Stake& stake, int mostNamed) {
    const std::string& first = board[stake.first].name;
    const StrongholdSet others = stake.reach - StrongholdSet(stake.first);
    const bool buysAll = !(stake.prize < board.shields(stake.reach));
    if (others.size() > mostNamed) {
        return first + (buysAll ? " and the other " : " and some of the other ") +
               std::to_string(others.size()) + " that are marked";
    }
    std::vector<std::string> names = board.names(others);
    if (buysAll) {
        names.insert(names.begin(), first);
        return inWords(names);
    }
    return first + (others.size() == 2 ? " and either " : " and a choice of ") +
           inWords(names, "or");
}

std::optional<Shields> shieldsFromLink(const Board& board, const Holdings& held, Faction faction) {
    return board.costsFrom(StrongholdSet(board.capitalOf(Faction::First)), board.all(),
                           held[enemyOf(faction)])[indexOf(board.capitalOf(Faction::Second))];
}

std::optional<Outcome> outcomeAtYearEnd(const Board& board, const Position& position) {
    const Position next = afterYear(board, position.held, position.year);
    const auto* over = next.in<OverPhase>();
    return over != nullptr ? std::optional(over->outcome) : std::nullopt;
}

} // namespace thorns::crown
