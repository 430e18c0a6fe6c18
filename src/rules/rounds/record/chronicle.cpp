#include "rules/rounds/record/chronicle.hpp"

#include "core/campaign/turn_record.hpp"
#include "core/text/wording.hpp"
#include "rules/rounds/model/standings.hpp"
#include "rules/rounds/record/words.hpp"

#include <utility>

namespace thorns::rounds {

std::vector<const State*> Chronicle::rounds() const {
    std::vector<const State*> all;
    for (const RoundRecord& round : closed) {
        all.push_back(&round.state());
    }
    if (now->state().phase < Phase::Closed) {
        all.push_back(&now->state());
    }
    return all;
}

std::multimap<BattleKey, const Remark*> Chronicle::remarksByPlace() const {
    std::multimap<BattleKey, const Remark*> all;
    const auto add = [&](const std::vector<const Remark*>& remarks) {
        for (const Remark* remark : remarks) {
            all.emplace(remark->place, remark);
        }
    };
    std::ranges::for_each(closed, add, &RoundRecord::written);
    add(sinceLastClose);
    return all;
}

Chronicle chronicleOf(const RoundsGame& game) {
    const std::vector<const RoundsGame*> moments = game.moments();
    Chronicle chronicle{moments.front(), &game, {}, {}};
    for (const RoundsGame* moment : moments) {
        if (moment->remark()) {
            chronicle.sinceLastClose.push_back(&*moment->remark());
        }
        if (moment->state().phase == Phase::Closed) {
            chronicle.closed.push_back({moment, std::exchange(chronicle.sinceLastClose, {})});
        }
    }
    return chronicle;
}

std::vector<HistoryEntry> historyOf(const Chronicle& chronicle) {
    using enum HistoryEntry::Kind;
    const State& start = chronicle.start->state();
    std::vector<HistoryEntry> entries{
        startEntry(start.round, counted(static_cast<int>(factionsIn(start).size()), "faction"),
                   chronicle.start->self())};
    const auto battles = [](const State& state) {
        return counted(static_cast<int>(state.battles.size()), "battle");
    };
    for (const RoundRecord& round : chronicle.closed) {
        const State& state = round.state();
        const auto captures = std::ranges::count_if(state.battles, &Battle::isCapture);
        entries.push_back({PeriodEnd, state.round,
                           battles(state) + ", " + counted(static_cast<int>(captures), "capture"),
                           leadText(state).plain(), momentOf(state), round.moment->self()});
    }
    if (const State& now = chronicle.now->state(); now.phase == Phase::Over) {
        entries.push_back({Event, now.round, "The end", whatComesNext(now).plain(), momentOf(now),
                           chronicle.now->self()});
    } else if (now.phase < Phase::Closed && !now.battles.empty()) {
        entries.push_back({EventUnderWay, now.round, "Now",
                           battles(now) + ", " + std::to_string(now.openBattles().size()) + " open",
                           momentOf(now), chronicle.now->self()});
    }
    return entries;
}

Chart chartOf(const Chronicle& chronicle) {
    Chart chart{"Points, round by round", {}, {}, 0};
    const Board& board = *chronicle.now->state().board;
    for (const Faction faction : board.factions()) {
        chart.series.push_back({board[faction].name, board[faction].emblem, {}});
    }
    const auto add = [&](const State& state, std::optional<int> round) {
        std::vector<int> points;
        for (const Standing& standing : standingsOf(state)) {
            points.push_back(standing.points);
        }
        addToChart(chart, round, points);
    };
    add(chronicle.start->state(), std::nullopt);
    for (const RoundRecord& round : chronicle.closed) {
        add(round.state(), round.state().round);
    }
    return chart;
}

BattleKey placeInLog(const RoundsGame& game, std::optional<BattleKey> named, bool needsBattle) {
    for (const RoundsGame* moment = &game; moment != nullptr; moment = moment->before()) {
        const State& state = moment->state();
        const BattleKey latest{state.round, static_cast<int>(state.battles.size())};
        if (named
                ? named->year == latest.year && named->number >= 1 && named->number <= latest.number
                : latest.number > 0 || !needsBattle) {
            return named.value_or(latest);
        }
    }
    throw Refusal(named ? "The log has no battle " + std::to_string(named->number) + " in round " +
                              std::to_string(named->year) + "."
                        : "There is no battle yet to link a report to.");
}

} // namespace thorns::rounds
