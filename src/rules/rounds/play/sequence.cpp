#include "rules/rounds/play/sequence.hpp"

#include "core/refusal.hpp"
#include "rules/field_of_glory/record/honours.hpp"
#include "rules/rounds/model/standings.hpp"

namespace thorns::rounds {
namespace {

std::vector<Faction> nextOrder(const State& closed) {
    std::vector<Faction> order = closed.order;
    PerFaction<int> rank;
    switch (closed.rules().order) {
    case RoundRules::Order::Margin:
        for (const auto& battle : closed.battles) {
            if (const std::optional<Faction> victor = battle->victor()) {
                rank[*victor] = std::min(rank[*victor], -battle->result->margin());
            }
        }
        break;
    case RoundRules::Order::Fewest:
        for (const Faction faction : order) {
            rank[faction] = closed.board->shields(closed.held[faction]).count;
        }
        break;
    case RoundRules::Order::Rotate:
        rank[order.front()] = 1;
        break;
    }
    std::ranges::stable_sort(order, {}, [&](Faction it) { return rank[it]; });
    return order;
}

std::optional<Score> scoresAddedUp(const State& closed) {
    std::optional<Score> sum;
    for (const auto& battle : closed.battles) {
        if (const std::optional<Score>& score = battle->result->score) {
            sum = Score::of(
                attacking, sum.value_or(Score{}).inflicted[attacking] + score->inflicted[attacking],
                sum.value_or(Score{}).inflicted[defending] + score->inflicted[defending]);
        }
    }
    return sum;
}

} // namespace

State openingState(std::shared_ptr<const Board> board) {
    const Owners held = board->firstOwners();
    State state{std::move(board), std::make_shared<const Arrangements>(), held};
    if (factionsIn(state).size() < 2) {
        throw Refusal("strongholds: two factions at least must begin with a Stronghold. Give them "
                      "some as first_owner, or deal them with rounds.deal.");
    }
    return state;
}

StrongholdSet lockedIn(const State& state) {
    StrongholdSet targets;
    for (const auto& battle : state.battles) {
        targets.insert(battle->attack.target);
    }
    return targets;
}

StrongholdSet targetsOf(const State& state, Faction faction) {
    const StrongholdSet locked = lockedIn(state);
    return state.board->neighbours(state.held[faction] - locked) - state.held[faction] - locked;
}

StrongholdSet sourcesFor(const State& state, Faction faction, StrongholdId target) {
    return (state.board->neighbours(target) & state.held[faction]) - lockedIn(state);
}

void beginDeclaring(State& state, std::vector<Faction> order) {
    std::erase_if(order, [&](Faction it) { return state.held[it].empty(); });
    state.order = std::move(order);
    state.toDeclare.clear();
    for (int time = 0; time < state.rules().attacks; ++time) {
        state.toDeclare.insert(state.toDeclare.end(), state.order.begin(), state.order.end());
    }
    state.phase = Phase::Declare;
    findNextToDeclare(state);
}

void findNextToDeclare(State& state) {
    if (state.phase != Phase::Declare) {
        return;
    }
    std::erase_if(state.toDeclare,
                  [&](Faction it) { return std::ranges::count(state.passed, it) > 0; });
    state.toDeclare.erase(state.toDeclare.begin(),
                          std::ranges::find_if(state.toDeclare, [&](Faction it) {
                              return !targetsOf(state, it).empty();
                          }));
    state.phase = state.toDeclare.empty() ? Phase::Battles : Phase::Declare;
}

bool isReadyToClose(const State& state) {
    // A gift can leave one faction alone in the middle of a round.
    return state.phase < Phase::Closed && state.openBattles().empty() &&
           (state.phase == Phase::Battles || factionsIn(state).size() == 1);
}

State closedRound(State state) {
    RecordBook records(state.arranged().earlierRecords);
    for (const auto& battle : state.battles) {
        const auto& [attacker, defender] = battle->sides.values;
        records.count(duelOf(*state.board, *battle), {{attacker.playsFor, defender.playsFor}},
                      *battle->result);
        if (battle->isCapture()) {
            state.held[defender.faction].erase(battle->attack.target);
            state.held[attacker.faction].insert(battle->attack.target);
        }
    }
    auto arranged = std::make_shared<Arrangements>(state.arranged());
    arranged->earlierRecords = records.withTeams({});
    state.arrangements = std::move(arranged);
    state.order = state.phase == Phase::Order ? factionsIn(state) : state.order;
    state.phase = Phase::Closed;
    state.toDeclare.clear();
    state.passed.clear();
    state.deadline.reset();
    state.deadlineFor = Wait::Result;
    state.deadlineIsUsual = false;
    return state;
}

bool endsCampaign(const State& state) {
    return state.phase >= Phase::Closed &&
           (state.round >= state.rules().count || factionsIn(state).size() < 2);
}

State afterClose(State closed) {
    std::vector<Faction> order = nextOrder(closed);
    State next = std::move(closed);
    next.lastScores = scoresAddedUp(next);
    next.battles.clear();
    if (endsCampaign(next)) {
        next.phase = Phase::Over;
    } else {
        ++next.round;
        beginDeclaring(next, std::move(order));
    }
    return next;
}

} // namespace thorns::rounds
