#include "rules/chronopia/record/chronicle.hpp"

#include "core/text.hpp"
#include "rules/chronopia/economy/treasury.hpp"
#include "rules/chronopia/explain.hpp"
#include "rules/chronopia/record/codec.hpp"
#include "rules/chronopia/secrets.hpp"
#include "rules/chronopia/sequence.hpp"

namespace thorns::chronopia {
namespace {

using Pointer = ChronopiaGame::Pointer;

/// Moments in a row that wrote into one chapter.
struct Run {
    const ChronopiaGame* last = nullptr;
    Chapter chapter;
    int orders = 0;
    const Told* headline = nullptr;
};

HistoryEntry entryOf(const Run& run) {
    using enum Chapter::Topic;
    const State& state = run.last->state();
    const Chapter::Topic topic = run.chapter.topic;
    const bool hasHeadline = run.headline != nullptr && (topic == Battle || topic >= Referee);
    return {topic == End ? HistoryEntry::Kind::YearEnd : HistoryEntry::Kind::Event,
            state.turn,
            titleOf(state.grid(), run.chapter),
            hasHeadline ? run.headline->text : counted(run.orders, "order"),
            topic == End ? "The end of turn " + std::to_string(state.turn) : momentOf(state),
            run.last->self()};
}

/// A moment for each chapter.
Pointer withLog(Pointer game, const State& state, Log log) {
    Log part{{}, {}, std::move(log.ledger)};
    for (Told& line : log.lines) {
        if (!part.lines.empty() && part.lines.back().chapter != line.chapter) {
            game = std::make_shared<const ChronopiaGame>(state, std::exchange(part, {}),
                                                         std::move(game));
        }
        part.lines.push_back(std::move(line));
    }
    return std::make_shared<const ChronopiaGame>(state, std::move(part), std::move(game));
}

} // namespace

Log logOfTurn(const ChronopiaGame& game) {
    std::vector<const Log*> logs{&game.log()};
    for (const ChronopiaGame* each = game.before(); each != nullptr && !each->endsTurn();
         each = each->before()) {
        logs.push_back(&each->log());
    }
    Log all;
    std::for_each(logs.rbegin(), logs.rend(), [&](const Log* log) {
        all.lines.insert(all.lines.end(), log->lines.begin(), log->lines.end());
        all.ledger.insert(all.ledger.end(), log->ledger.begin(), log->ledger.end());
    });
    return all;
}

std::vector<Passage> passagesOf(const ChronopiaGame& game, std::optional<PlayerId> reader,
                                std::optional<int> turn) {
    std::vector<Passage> passages;
    for (const ChronopiaGame* each : game.moments()) {
        const int now = each->state().turn;
        for (std::size_t index = 0; turn.value_or(now) == now && index < each->log().lines.size();
             ++index) {
            const Told& line = each->log().lines[index];
            if (!mayRead(reader, line)) {
                continue;
            }
            const auto same =
                std::find_if(passages.rbegin(), passages.rend(), [&](const Passage& it) {
                    return it.turn != now || it.chapter == line.chapter;
                });
            (same != passages.rend() && same->turn == now
                 ? *same
                 : passages.emplace_back(Passage{now, line.chapter}))
                .lines.push_back(line.text);
        }
    }
    return passages;
}

std::optional<Passage> latestPassage(const ChronopiaGame& game, std::optional<PlayerId> reader) {
    for (const ChronopiaGame* each = &game; each != nullptr; each = each->before()) {
        const std::vector<Told>& lines = each->log().lines;
        const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                       [&](const Told& it) { return mayRead(reader, it); });
        if (last != lines.rend()) {
            const std::vector<Passage> passages = passagesOf(*each, reader, each->state().turn);
            return *std::ranges::find(passages, last->chapter, &Passage::chapter);
        }
    }
    return std::nullopt;
}

std::vector<LedgerRow> ledgerOf(const ChronopiaGame& game, PlayerId player) {
    const std::vector<const ChronopiaGame*> moments = game.moments();
    const State& first = moments.front()->state();
    const Booking opening{player,
                          first.phase == Phase::Mustering ? "At the start" : "Brought forward",
                          pointsToSpend(first, player), first.points(player)};
    std::vector<LedgerRow> rows{{first.turn, opening, opening.treasury, opening.armies}};
    // A stored ledger could hold anything.
    const auto sum = [](int one, int other) {
        return std::clamp(one + other, -mostInTreasury, mostInTreasury);
    };
    for (const ChronopiaGame* each : moments) {
        for (const Booking& booking : each->log().ledger) {
            if (booking.player == player) {
                rows.push_back({each->state().turn, booking,
                                sum(rows.back().treasury, booking.treasury),
                                sum(rows.back().armies, booking.armies)});
            }
        }
    }
    return rows;
}

std::vector<HistoryEntry> historyOf(const ChronopiaGame& game) {
    const std::vector<const ChronopiaGame*> moments = game.moments();
    std::vector<Run> runs;
    for (const ChronopiaGame* each : moments) {
        const std::vector<Told>& lines = each->log().lines;
        // Income is left out, so that a turn counts as begun only once something is done in it.
        if (lines.empty() || lines.front().chapter.topic == Chapter::Topic::Income) {
            continue;
        }
        const Chapter chapter = (each->endsTurn() ? lines.back() : lines.front()).chapter;
        if (runs.empty() || runs.back().chapter != chapter ||
            chapter.topic == Chapter::Topic::Referee ||
            runs.back().last->state().turn != each->state().turn) {
            runs.push_back({each, chapter});
        }
        Run& run = runs.back();
        run.last = each;
        ++run.orders;
        for (const Told& line : lines) {
            // Of a meeting, what both sides were told.
            const bool isNews = chapter.topic != Chapter::Topic::Battle || line.audience.size() > 1;
            run.headline = line.chapter == chapter && isNews ? &line : run.headline;
        }
    }
    const State& first = moments.front()->state();
    std::vector<HistoryEntry> history{{HistoryEntry::Kind::Start, first.turn, "The start",
                                       counted(static_cast<int>(first.players.size()), "player") +
                                           " on " +
                                           hexCount(static_cast<std::size_t>(first.grid().size())),
                                       "The start", moments.front()->self()}};
    std::ranges::transform(runs, std::back_inserter(history), entryOf);
    return history;
}

Chart chartOf(const ChronopiaGame& game) {
    const Scenario& scenario = *game.state().scenario;
    Chart chart{"Hexes held after each turn", {}, {}, 10};
    for (const PlayerInfo& player : scenario.players) {
        chart.series.push_back({player.name, player.emblem, {}});
    }
    for (const ChronopiaGame* each : game.moments()) {
        if (each->endsTurn()) {
            chart.years.push_back({each->state().turn, chart.years.size() + 1});
        } else if (each->before() != nullptr) {
            continue;
        }
        std::array<int, mostPlayers + 1> held{};
        for (const Hex& hex : *each->state().hexes) {
            ++held[indexOf(hex.holder.value_or(thePublic))];
        }
        for (std::size_t player = 0; player < chart.series.size(); ++player) {
            chart.series[player].values.push_back(held[player]);
            chart.most = std::max(chart.most, (held[player] + 9) / 10 * 10);
        }
    }
    return chart;
}

GamePtr recalled(const ChronopiaGame& start, const JsonReader& stored) {
    const std::shared_ptr<const Scenario>& scenario = start.state().scenario;
    Pointer game = start.self();
    int lastEnded = start.state().turn - 1;
    for (const JsonReader& snapshot : stored["snapshots"].items(0, mostTurns)) {
        game =
            withLog(std::move(game), readState(scenario, snapshot), readLog(*scenario, snapshot));
        if (game->state().turn != ++lastEnded || !game->endsTurn()) {
            snapshot.refuse("expected the end of turn " + std::to_string(lastEnded) + ".");
        }
    }
    State state = readState(scenario, stored["status"]);
    if (state.phase == Phase::TurnEnd || state.turn < lastEnded ||
        (state.turn == lastEnded && state.phase != Phase::Over)) {
        stored["status"].refuse("turn " + std::to_string(state.turn) + " has already ended.");
    }
    const std::optional<JsonReader> thisTurn = stored.find("this_year");
    Log log = thisTurn ? readLog(*scenario, *thisTurn) : Log{};
    settle(state, log);
    return withLog(std::move(game), state, std::move(log));
}

} // namespace thorns::chronopia
