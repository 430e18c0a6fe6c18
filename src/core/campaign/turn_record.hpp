#pragma once

#include "core/campaign/game.hpp"

#include <algorithm>

// What the record of every game that goes by turns has.
namespace thorns {

[[nodiscard]] inline HistoryEntry startEntry(int turn, std::string detail, GamePtr game) {
    return {HistoryEntry::Kind::Start, turn,        "The start",
            std::move(detail),         "The start", std::move(game)};
}

[[nodiscard]] inline std::string endOfTurnText(int turn) {
    return "The end of turn " + std::to_string(turn);
}

/// Adds a value to each series: those at the start, or else those that a turn ended with.
inline void addToChart(Chart& chart, std::optional<int> turn, const std::vector<int>& values) {
    if (turn) {
        chart.periods.push_back({*turn, chart.periods.size() + 1});
    }
    for (std::size_t series = 0; series < values.size(); ++series) {
        chart.series[series].values.push_back(values[series]);
        chart.most = std::max({chart.most, 10, (values[series] + 9) / 10 * 10});
    }
}

/// Reads a file's finished turns in order, and returns its present state. `addTurn` gets each state
/// with its snapshot, and says whether that is the end of a turn. Throws Refusal.
template <class State, class ReadState, class AddTurn>
[[nodiscard]] State readStoredTurns(const JsonReader& stored, const State& start,
                                    std::size_t mostTurns, ReadState readState, AddTurn addTurn) {
    using Phase = decltype(State::phase);
    int lastEnded = start.turn - 1;
    for (const JsonReader& snapshot : stored["snapshots"].items(0, mostTurns)) {
        const State state = readState(start.scenario, snapshot);
        if (!addTurn(state, snapshot) || state.turn != lastEnded + 1) {
            snapshot.refuse("expected the end of turn " + std::to_string(lastEnded + 1) + ".");
        }
        ++lastEnded;
    }
    State state = readState(start.scenario, stored["status"]);
    if (state.phase == Phase::TurnEnd || state.turn < lastEnded ||
        (state.turn == lastEnded && state.phase != Phase::Over)) {
        stored["status"].refuse("turn " + std::to_string(state.turn) + " has already ended.");
    }
    return state;
}

} // namespace thorns
