#include "rules/proxy/record/chronicle.hpp"

#include "core/campaign/turn_record.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/record/codec.hpp"
#include "rules/proxy/record/explain.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace thorns::proxy {
namespace {

Json logJson(const std::vector<Chapter>& chapters, int turn) {
    Json log = Json::array();
    for (const Chapter& chapter : chapters) {
        if (chapter.entry().turn == turn) {
            Json& json = log.emplace_back(Json{{"title", chapter.entry().chapter}});
            json["battle"] = chapter.entry().isBattle;
            if (chapter.entry().scoresTurn) {
                json["score"] = true;
            }
            json["headline"] = chapter.headline();
            json["lines"] = chapter.lines();
        }
    }
    return log;
}

/// After a correction, that is all from the corrected step on.
std::vector<const ProxyGame*> momentsSince(const ProxyGame& game, const ProxyGame& earlier) {
    std::vector<const ProxyGame*> all = game.moments();
    all.erase(all.begin(), std::ranges::mismatch(all, earlier.moments(), {}, &ProxyGame::original,
                                                 &ProxyGame::original)
                               .in1);
    return all;
}

/// An impulse has a title of its own.
std::string titleOfMove(const ProxyGame& step) {
    const State& state = step.before()->state();
    if (state.phase != Phase::Impulses || step.entry().chapter != chapterOf(state)) {
        return step.entry().chapter;
    }
    const Side side = state.impulses[state.actor] > 0 ? state.actor : enemyOf(state.actor);
    return adjective(side) + " impulse " +
           std::to_string(state.impulsesInAll[side] - state.impulses[side] + 1) + " of " +
           std::to_string(state.impulsesInAll[side]);
}

} // namespace

bool Chapter::endsTurn() const {
    return entry().scoresTurn && state().phase >= Phase::TurnEnd;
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

std::vector<Chapter> latestChapters(const ProxyGame& game, const Game* since) {
    std::set<const ProxyGame*> recent;
    if (since != nullptr) {
        const std::vector<const ProxyGame*> later = momentsSince(game, asProxy(*since));
        recent.insert(later.begin(), later.end());
    }
    bool hasWritten = false;
    for (const ProxyGame* step = &game; step != nullptr && since == nullptr;
         step = step->before()) {
        recent.insert(step);
        hasWritten = hasWritten || !step->entry().log.lines.empty();
        if (hasWritten && step->entry().isOrder && !step->entry().isRoll) {
            break;
        }
    }
    std::vector<Chapter> chapters = chaptersOf(game);
    std::erase_if(chapters, [&](const Chapter& it) { return !recent.contains(it.steps.back()); });
    if (since != nullptr && !chapters.empty()) {
        std::erase_if(chapters.front().steps,
                      [&](const ProxyGame* it) { return !recent.contains(it); });
    }
    return chapters;
}

std::vector<HistoryEntry> movesSince(const ProxyGame& game, const ProxyGame& earlier) {
    std::vector<HistoryEntry> moves;
    for (const ProxyGame* step : momentsSince(game, earlier)) {
        const Entry& entry = step->entry();
        if (entry.log.lines.empty()) {
            continue;
        }
        const std::string title = titleOfMove(*step);
        if (moves.empty() || moves.back().title != title || moves.back().period != entry.turn) {
            moves.push_back(
                {HistoryEntry::Kind::Event,
                 entry.turn,
                 title,
                 {},
                 "Turn " + std::to_string(entry.turn) + ", " + uncapitalised(entry.chapter),
                 nullptr});
        }
        HistoryEntry& move = moves.back();
        move.detail += (move.detail.empty() ? "" : "\n") + joined(entry.log.lines, "\n");
        move.game = step->self();
    }
    return moves;
}

std::vector<HistoryEntry> historyOf(const ProxyGame& game) {
    using enum HistoryEntry::Kind;
    const ProxyGame& start = *game.moments().front();
    std::vector history{startEntry(start.state().turn, turnText(start.state()), start.self())};
    for (const Chapter& chapter : chaptersOf(game)) {
        const Entry& entry = chapter.entry();
        history.push_back(
            {chapter.endsTurn() ? PeriodEnd : Event, entry.turn, entry.chapter, chapter.headline(),
             chapter.endsTurn()
                 ? endOfTurnText(entry.turn)
                 : "Turn " + std::to_string(entry.turn) + ", " + uncapitalised(entry.chapter),
             chapter.steps.back()->self()});
    }
    return history;
}

Chart chartOf(const ProxyGame& game) {
    Chart chart{"Victory points after each turn", {}, {}, 0};
    for (const Side side : sides) {
        chart.series.push_back({realm(side), emblemOf(side), {}});
    }
    const auto pointsIn = [](const State& state) {
        return std::vector{state.points[sides[0]], state.points[sides[1]]};
    };
    addToChart(chart, std::nullopt, pointsIn(game.moments().front()->state()));
    for (const Chapter& chapter : chaptersOf(game)) {
        if (chapter.endsTurn()) {
            addToChart(chart, chapter.entry().turn, pointsIn(chapter.state()));
        }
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

} // namespace thorns::proxy
