#include "rules/proxy/chronicle.hpp"

#include "core/scenario_reading.hpp"
#include "core/text.hpp"
#include "rules/proxy/codec.hpp"
#include "rules/proxy/explain.hpp"
#include "rules/proxy/map.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns::proxy {
namespace {

std::string scoreChapter() {
    return trackNames.back();
}

Json logJson(const std::vector<Chapter>& chapters, int turn) {
    Json log = Json::array();
    for (const Chapter& chapter : chapters) {
        if (chapter.entry().turn == turn) {
            Json& json = log.emplace_back(Json{{"title", chapter.entry().chapter}});
            json["battle"] = chapter.entry().isBattle;
            json["headline"] = chapter.headline();
            json["lines"] = chapter.lines();
        }
    }
    return log;
}

ProxyGame::Pointer withLog(ProxyGame::Pointer game, const State& state, const JsonReader& json) {
    constexpr std::size_t longestLine = 20'000;
    for (const JsonReader& chapter : json.itemsOf("log")) {
        Entry entry{state.turn, chapter["title"].line(longestScenarioSentence),
                    readFlag(chapter, "battle")};
        entry.isOrder = true;
        entry.log.headline = chapter["headline"].line(longestLine);
        for (const JsonReader& line : chapter["lines"].items(1, limits::jsonValues)) {
            entry.log.add(line.line(longestLine));
        }
        game = std::make_shared<const ProxyGame>(state, std::move(entry), std::move(game));
    }
    return game;
}

} // namespace

bool Chapter::endsTurn() const {
    return entry().chapter == scoreChapter() && state().phase >= Phase::TurnEnd;
}

std::string Chapter::headline() const {
    const auto found = std::find_if(steps.rbegin(), steps.rend(), [](const ProxyGame* step) {
        return !step->entry().log.headline.empty();
    });
    return found == steps.rend() ? entry().log.lines.back() : (*found)->entry().log.headline;
}

std::vector<std::string> Chapter::lines() const {
    std::vector<std::string> all;
    for (const ProxyGame* step : steps) {
        all.insert(all.end(), step->entry().log.lines.begin(), step->entry().log.lines.end());
    }
    return all;
}

std::vector<Chapter> chaptersOf(const ProxyGame& game) {
    std::vector<Chapter> chapters;
    for (const ProxyGame* step : game.moments()) {
        const Entry& entry = step->entry();
        if (entry.log.lines.empty()) {
            continue;
        }
        if (chapters.empty() || chapters.back().entry().turn != entry.turn ||
            chapters.back().entry().chapter != entry.chapter) {
            chapters.emplace_back();
        }
        chapters.back().steps.push_back(step);
    }
    return chapters;
}

std::vector<std::string> latestLines(const ProxyGame& game) {
    std::vector<std::string> lines;
    for (const ProxyGame* step = &game; step != nullptr; step = step->before()) {
        lines.insert(lines.begin(), step->entry().log.lines.begin(), step->entry().log.lines.end());
        if (step->entry().isOrder && !lines.empty()) {
            break;
        }
    }
    return lines;
}

std::vector<HistoryEntry> historyOf(const ProxyGame& game) {
    using enum HistoryEntry::Kind;
    const ProxyGame& start = *game.moments().front();
    std::vector<HistoryEntry> history{{Start, start.state().turn, "The start",
                                       turnText(start.state()), "The start", start.self()}};
    for (const Chapter& chapter : chaptersOf(game)) {
        const Entry& entry = chapter.entry();
        const std::string turn = std::to_string(entry.turn);
        history.push_back(
            {chapter.endsTurn() ? YearEnd : Event, entry.turn, entry.chapter, chapter.headline(),
             chapter.endsTurn() ? "The end of turn " + turn
                                : "Turn " + turn + ", " + uncapitalised(entry.chapter),
             chapter.steps.back()->self()});
    }
    return history;
}

Chart chartOf(const ProxyGame& game) {
    const State& start = game.moments().front()->state();
    Chart chart{"Victory points after each turn", {}, {}, 10};
    for (const Side side : sides) {
        chart.series.push_back({realm(side), emblemOf(side), {start.points[side]}});
    }
    for (const Chapter& chapter : chaptersOf(game)) {
        if (chapter.endsTurn()) {
            chart.years.push_back({chapter.entry().turn, chart.years.size() + 1});
            for (const Side side : sides) {
                chart.series[indexOf(side)].values.push_back(chapter.state().points[side]);
            }
        }
    }
    for (const Chart::Series& series : chart.series) {
        chart.most = std::max(chart.most, (std::ranges::max(series.values) + 9) / 10 * 10);
    }
    return chart;
}

Json snapshotsOf(const ProxyGame& game) {
    const std::vector<Chapter> chapters = chaptersOf(game);
    Json snapshots = Json::array();
    for (const Chapter& chapter : chapters) {
        if (chapter.endsTurn()) {
            Json& snapshot = snapshots.emplace_back(statusJson(chapter.state()));
            snapshot["log"] = logJson(chapters, chapter.entry().turn);
        }
    }
    return snapshots;
}

Json thisTurnOf(const ProxyGame& game) {
    const int turn = game.state().turn;
    return game.state().phase == Phase::Over
               ? Json()
               : Json{{"turn", turn}, {"log", logJson(chaptersOf(game), turn)}};
}

GamePtr recalled(const ProxyGame& start, const JsonReader& stored) {
    const std::shared_ptr<const Scenario>& scenario = start.state().scenario;
    ProxyGame::Pointer game = start.self();
    int lastEnded = start.state().turn - 1;
    for (const JsonReader& snapshot : stored["snapshots"].items(0, mostTurns)) {
        const State state = readState(scenario, snapshot);
        if (state.turn != ++lastEnded || state.phase < Phase::TurnEnd) {
            snapshot.refuse("expected the end of turn " + std::to_string(lastEnded) + ".");
        }
        game = withLog(std::move(game), state, snapshot);
    }
    State state = readState(scenario, stored["status"]);
    const int turn = state.turn;
    if (turn < lastEnded || (turn == lastEnded && state.phase != Phase::Over)) {
        stored["status"].refuse("turn " + std::to_string(turn) + " has already ended.");
    }
    if (const auto thisTurn = stored.find("this_year")) {
        game = withLog(std::move(game), state, *thisTurn);
    }
    return ProxyGame::settled(std::move(state), Entry{turn}, std::move(game));
}

} // namespace thorns::proxy
