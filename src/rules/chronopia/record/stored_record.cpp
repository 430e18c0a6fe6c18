#include "rules/chronopia/record/stored_record.hpp"

#include "core/campaign/turn_record.hpp"
#include "rules/chronopia/play/sequence.hpp"
#include "rules/chronopia/record/codec.hpp"

namespace thorns::chronopia {
namespace {

using Pointer = ChronopiaGame::Pointer;

/// A moment for each chapter.
Pointer withLog(Pointer game, const State& state, Log log) {
    Log part{{}, {}, std::move(log.ledger)};
    for (LogLine& line : log.lines) {
        if (!part.lines.empty() && part.lines.back().chapter != line.chapter) {
            game = std::make_shared<const ChronopiaGame>(state, std::exchange(part, {}),
                                                         std::move(game));
        }
        part.lines.push_back(std::move(line));
    }
    return std::make_shared<const ChronopiaGame>(state, std::move(part), std::move(game));
}

} // namespace

GamePtr resumedFromRecord(const ChronopiaGame& start, const JsonReader& stored) {
    Pointer game = start.self();
    State state =
        readStoredTurns(stored, start.state(), mostTurns, readState,
                        [&](const State& end, const JsonReader& snapshot) {
                            game = withLog(std::move(game), end, readLog(*end.scenario, snapshot));
                            return game->endsTurn();
                        });
    const std::optional<JsonReader> thisTurn = stored.find("this_year");
    Log log = thisTurn ? readLog(*state.scenario, *thisTurn) : Log{};
    settle(state, log);
    return withLog(std::move(game), state, std::move(log));
}

} // namespace thorns::chronopia
