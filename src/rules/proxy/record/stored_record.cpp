#include "rules/proxy/record/stored_record.hpp"

#include "core/campaign/turn_record.hpp"
#include "core/json/scenario_reading.hpp"
#include "rules/proxy/record/codec.hpp"

namespace thorns::proxy {
namespace {

ProxyGame::Pointer withLog(ProxyGame::Pointer game, const State& state, const JsonReader& json) {
    constexpr std::size_t longestLine = 20'000;
    for (const JsonReader& chapter : json.itemsOf("log")) {
        Entry entry{state.turn, chapter["title"].line(longestScenarioSentence),
                    readFlag(chapter, "battle")};
        entry.isOrder = true;
        // The first release wrote no such flag, and always gave that chapter this title.
        entry.scoresTurn =
            chapter.find("score") ? readFlag(chapter, "score") : entry.chapter == "Score";
        entry.log.headline = chapter["headline"].line(longestLine);
        for (const JsonReader& line : chapter["lines"].items(1, limits::jsonValues)) {
            entry.log.add(line.line(longestLine));
        }
        game = std::make_shared<const ProxyGame>(state, std::move(entry), std::move(game));
    }
    return game;
}

} // namespace

GamePtr resumedFromRecord(const ProxyGame& start, const JsonReader& stored) {
    ProxyGame::Pointer game = start.self();
    State state = readStoredTurns(stored, start.state(), mostTurns, readState,
                                  [&](const State& end, const JsonReader& snapshot) {
                                      game = withLog(std::move(game), end, snapshot);
                                      return end.phase >= Phase::TurnEnd;
                                  });
    if (const auto thisTurn = stored.find("this_year")) {
        game = withLog(std::move(game), state, *thisTurn);
    }
    Entry entry{state.turn};
    return ProxyGame::settled(std::move(state), std::move(entry), std::move(game));
}

} // namespace thorns::proxy
