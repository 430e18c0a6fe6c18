#include "rules/crown/advice/stakes.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/play/battle.hpp"
#include "rules/crown/play/sequence.hpp"

namespace thorns::crown {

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

std::vector<Band> bandsOf(const Board& board, const Holdings& held, Attack attack, Faction victor) {
    constexpr int narrowest = 10;
    // Wider margins are rare.
    constexpr int startOfLast = 50;
    std::vector<Band> bands;
    for (int lead = 1; lead <= Score::most; lead = bands.back().most.toLead + 1) {
        const int until = lead >= startOfLast ? Score::most : lead + narrowest - 1;
        const Stake most = stakeOf(board, held, attack, victor, until);
        const auto buysAll = [&](const Stake& it) { return !(it.prize < board.shields(it.reach)); };
        // Once all that is within reach can be taken, a wider margin changes nothing.
        if (!bands.empty() && buysAll(bands.back().most) && bands.back().most.reach == most.reach &&
            buysAll(bands.back().least) == buysAll(most)) {
            bands.back().most = most;
        } else {
            bands.push_back({stakeOf(board, held, attack, victor, lead), most});
        }
    }
    return bands;
}

std::string purchasesText(const Board& board, const Stake& stake, int mostNamed) {
    const std::string& first = board[stake.first].name;
    const StrongholdSet others = stake.reach - StrongholdSet(stake.first);
    const bool buysAll = !(stake.prize < board.shields(stake.reach));
    if (others.size() > mostNamed) {
        return first + (buysAll ? " and the other " : " and some of the other ") +
               std::to_string(others.size()) + " with a halo";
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
    return board.costsFrom(StrongholdSet(board[Faction::First].capital), board.all(),
                           held[enemyOf(faction)])[indexOf(board[Faction::Second].capital)];
}

std::optional<Outcome> outcomeAtYearEnd(const Board& board, const Position& position) {
    const Position next = afterYear(board, position.held, position.year);
    const auto* over = next.in<OverPhase>();
    return over != nullptr ? std::optional(over->outcome) : std::nullopt;
}

} // namespace thorns::crown
