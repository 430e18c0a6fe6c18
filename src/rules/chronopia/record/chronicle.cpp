#include "rules/chronopia/record/chronicle.hpp"

#include "core/campaign/turn_record.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "rules/chronopia/record/secrets.hpp"

namespace thorns::chronopia {
namespace {

/// Moments in a row that wrote into one chapter.
struct Run {
    const ChronopiaGame* last = nullptr;
    Chapter chapter;
    int orders = 0;
    const LogLine* headline = nullptr;
};

HistoryEntry entryOf(const Run& run) {
    using enum Chapter::Topic;
    const State& state = run.last->state();
    const Chapter::Topic topic = run.chapter.topic;
    const bool hasHeadline = run.headline != nullptr && (topic == Battle || topic >= Referee);
    // One step plays all that the sheets hold for a phase, so steps are no count of orders.
    const std::string orders =
        hasSheets(state) ? "From the order sheets" : counted(run.orders, "order");
    return {topic == End ? HistoryEntry::Kind::PeriodEnd : HistoryEntry::Kind::Event,
            state.turn,
            titleOf(state.grid(), run.chapter),
            hasHeadline ? run.headline->text : orders,
            topic == End ? endOfTurnText(state.turn) : momentOf(state),
            nullptr};
}

} // namespace

Log logOfTurn(const ChronopiaGame& game) {
    Log all;
    for (const ChronopiaGame* each : game.momentsOfTurn()) {
        all.lines.insert(all.lines.end(), each->log().lines.begin(), each->log().lines.end());
        all.ledger.insert(all.ledger.end(), each->log().ledger.begin(), each->log().ledger.end());
    }
    return all;
}

std::vector<Passage> passagesOf(const ChronopiaGame& game, std::optional<PlayerId> reader,
                                std::optional<int> turn) {
    std::vector<Passage> passages;
    for (const ChronopiaGame* last : game.turns()) {
        const int now = last->state().turn;
        for (const LogLine& line :
             turn.value_or(now) == now ? logOfTurn(*last).lines : std::vector<LogLine>{}) {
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

std::vector<Passage> latestPassages(const ChronopiaGame& game, std::optional<PlayerId> reader,
                                    const Game* since) {
    if (since != nullptr) {
        std::vector<Passage> passages = passagesOf(game, reader, std::nullopt);
        for (const Passage& told : passagesOf(asChronopia(*since), reader, std::nullopt)) {
            const auto same = std::ranges::find_if(passages, [&](const Passage& it) {
                return it.turn == told.turn && it.chapter == told.chapter;
            });
            if (same != passages.end()) {
                same->lines.erase(same->lines.begin(),
                                  std::ranges::mismatch(same->lines, told.lines).in1);
            }
        }
        std::erase_if(passages, [](const Passage& it) { return it.lines.empty(); });
        return passages;
    }
    for (const ChronopiaGame* each = &game; each != nullptr; each = each->before()) {
        const std::vector<LogLine>& lines = each->log().lines;
        const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                       [&](const LogLine& it) { return mayRead(reader, it); });
        if (last != lines.rend()) {
            const std::vector<Passage> passages = passagesOf(*each, reader, each->state().turn);
            return {*std::ranges::find(passages, last->chapter, &Passage::chapter)};
        }
    }
    return {};
}

std::vector<LedgerRow> ledgerOf(const ChronopiaGame& game, PlayerId player) {
    const std::vector<const ChronopiaGame*> moments = game.moments();
    const State& first = moments.front()->state();
    std::vector<LedgerRow> rows{{first.turn, {player, "Before entering"}, 0, 0}};
    if (indexOf(player) < first.players.size()) {
        const Booking opening{player,
                              first.phase == Phase::Mustering ? "At the start" : "Brought forward",
                              pointsToSpend(first, player), first.points(player)};
        rows = {{first.turn, opening, opening.treasury, opening.armies}};
    }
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

TurnDigest digestOf(const ChronopiaGame& game) {
    std::vector<Run> runs;
    for (const ChronopiaGame* each : game.momentsOfTurn()) {
        const std::vector<LogLine>& lines = each->log().lines;
        // Income is left out, so that a turn counts as begun only once something is done in it.
        if (lines.empty() || lines.front().chapter.topic == Chapter::Topic::Income) {
            continue;
        }
        const Chapter chapter = (each->endsTurn() ? lines.back() : lines.front()).chapter;
        if (runs.empty() || runs.back().chapter != chapter ||
            chapter.topic == Chapter::Topic::Referee) {
            runs.push_back({each, chapter});
        }
        Run& run = runs.back();
        run.last = each;
        ++run.orders;
        for (const LogLine& line : lines) {
            // Of a meeting, what both sides were told.
            const bool isNews = chapter.topic != Chapter::Topic::Battle || line.audience.size() > 1;
            run.headline = line.chapter == chapter && isNews ? &line : run.headline;
        }
    }
    TurnDigest digest{{}, std::vector<int>(game.state().players.size())};
    for (const Run& run : runs) {
        digest.entries.emplace_back(entryOf(run), run.last);
    }
    for (const Hex& hex : *game.state().hexes) {
        if (hex.holder) {
            ++digest.hexesHeld[indexOf(*hex.holder)];
        }
    }
    return digest;
}

std::vector<HistoryEntry> historyOf(const ChronopiaGame& game) {
    const State& first = game.start().state();
    std::vector history{startEntry(first.turn,
                                   counted(static_cast<int>(first.players.size()), "player") +
                                       " on " +
                                       hexCount(static_cast<std::size_t>(first.grid().size())),
                                   game.start().self())};
    for (const ChronopiaGame* last : game.turns()) {
        for (const auto digest = last->digest(); const auto& [entry, moment] : digest->entries) {
            history.emplace_back(entry).game = moment->self();
        }
    }
    return history;
}

Chart chartOf(const ChronopiaGame& game) {
    const Scenario& scenario = *game.state().scenario;
    Chart chart{"Hexes held after each turn", {}, {}, 0};
    for (const PlayerInfo& player : scenario.players) {
        chart.series.push_back({player.name, player.emblem, {}});
    }
    // A player who entered later held nothing before.
    const auto heldAt = [&](const ChronopiaGame& moment) {
        std::vector<int> held = moment.digest()->hexesHeld;
        held.resize(scenario.players.size());
        return held;
    };
    addToChart(chart, std::nullopt, heldAt(game.start()));
    for (const ChronopiaGame* last : game.turns()) {
        if (last->endsTurn()) {
            addToChart(chart, last->state().turn, heldAt(*last));
        }
    }
    return chart;
}

} // namespace thorns::chronopia
