#include "rules/crown/record/chronicle.hpp"

#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"

#include <algorithm>
#include <set>

namespace thorns::crown {
namespace {

/// Naming a player for the first time, or before any battle, is no news.
bool isAside(const State& before, const Order& order) {
    if (const auto* player = std::get_if<PlayerOrder>(&order)) {
        const std::string& leaving = before.players[player->faction];
        return before.battle && !leaving.empty() && leaving != player->name;
    }
    return isOneOf<NoteOrder, LinkOrder, RoadOrder, GiveOrder, PassOrder, StrongholdOrder,
                   StartOrder>(order);
}

/// A note or a link stands under the battle that it names or else the latest, in whatever year.
std::optional<BattleKey> battleAttachedTo(const State& before, const Order& order) {
    const auto* note = std::get_if<NoteOrder>(&order);
    const auto* link = std::get_if<LinkOrder>(&order);
    if (!before.battle || (note == nullptr && link == nullptr)) {
        return std::nullopt;
    }
    return (note != nullptr ? note->battle : link->battle).value_or(before.battle->key());
}

void addAside(std::vector<YearRecord>& years, const CrownGame& moment) {
    const CrownGame::Move& move = *moment.lastMove();
    if (const std::optional<BattleKey> battle = battleAttachedTo(move.from->state(), move.order)) {
        // A correction may have withdrawn it.
        if (const auto year = std::ranges::find(years, battle->year, &YearRecord::year);
            year != years.end() && battle->number <= std::ssize(year->battles)) {
            year->asides.push_back({&moment, battle->number});
            return;
        }
    }
    years.back().asides.push_back({&moment, static_cast<int>(years.back().battles.size())});
}

void record(std::vector<YearRecord>& years, const CrownGame& moment) {
    const State& before = moment.lastMove()->from->state();
    const Order& order = moment.lastMove()->order;
    const Position& position = moment.state().position;

    if (isAside(before, order)) {
        addAside(years, moment);
    }
    if (isOneOf<StartOrder>(order)) {
        years.back().year = position.year;
        years.back().opening = position.held;
    } else if (const auto* first = std::get_if<FirstOrder>(&order)) {
        years.back().tie = {*factionToAct(position), !first->faction || first->wonLot,
                            years.back().asides.size()};
    } else if (std::holds_alternative<AttackOrder>(order)) {
        years.back().battles.push_back(&moment);
    } else if (before.battleUnderWay()) {
        years.back().battles.back() = &moment;
    }
    // A year without a possible attack passes at once, so one step can close several.
    while (years.back().year < position.year) {
        years.back().end = &moment;
        years.push_back({years.back().year + 1, position.held, std::nullopt, {}, nullptr, {}});
    }
    if (position.in<OverPhase>() != nullptr && before.position.in<OverPhase>() == nullptr) {
        years.back().end = &moment;
    }
}

std::string shieldsOfBoth(const State& state) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    return board[Faction::First].name + " " + inShields(board.shields(held[Faction::First])) +
           ", " + board[Faction::Second].name + " " +
           std::to_string(board.shields(held[Faction::Second]).count);
}

HistoryEntry battleEntry(const CrownGame& moment) {
    const State& state = moment.state();
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    const std::string number = std::to_string(battle.number);
    std::string detail = "Awaiting the result";
    if (battle.result) {
        detail = verdictHeadline(duelOf(board, battle), *battle.result).plain() +
                 (battle.result->ruling.empty() ? "" : " by ruling");
        if (state.battleUnderWay()) {
            detail += " and is choosing";
        } else if (!battle.result->gains.empty()) {
            detail += ", gains " + inWords(board.names(battle.result->gains));
        }
    }
    return {state.battleUnderWay() ? HistoryEntry::Kind::EventUnderWay : HistoryEntry::Kind::Event,
            battle.year,
            number + ". " + board[battle.attacker].name + ": " +
                attackRoute(board, battle.attack).plain(),
            detail,
            std::to_string(battle.year) +
                (state.battleUnderWay() ? ", battle " : ", after battle ") + number,
            moment.shared_from_this()};
}

/// Says that the log has more under a battle: " (corrected, note)".
std::string marksOf(const Chronicle& chronicle, const YearRecord& year, BattleKey battle) {
    std::vector<std::string> marks;
    const auto mark = [&](const char* word) {
        if (std::ranges::find(marks, word) == marks.end()) {
            marks.emplace_back(word);
        }
    };
    for (const CrownGame* marker : chronicle.corrections) {
        if (std::get<CorrectOrder>(marker->lastMove()->order).battle == battle) {
            mark("corrected");
        }
    }
    for (const YearRecord::Aside& aside : year.asides) {
        if (const Order& order = aside.moment->lastMove()->order; aside.battle == battle.number) {
            mark(std::visit(
                Overloaded{[](const NoteOrder& /*it*/) { return "note"; },
                           [](const LinkOrder& /*it*/) { return "report"; },
                           [](const GiveOrder& /*it*/) { return "a gift"; },
                           [](const RoadOrder& /*it*/) { return "Road changed"; },
                           [](const StrongholdOrder& /*it*/) { return "Stronghold changed"; },
                           [](const StartOrder& /*it*/) { return "taken over"; },
                           [](const PassOrder& /*it*/) { return "then a pass"; },
                           [](const auto& /*it*/) { return "new player"; }},
                order));
        }
    }
    return marks.empty() ? "" : " (" + joined(marks, ", ") + ")";
}

} // namespace

BattleTally tallyOf(std::span<const YearRecord> years) {
    BattleTally tally;
    for (const YearRecord& year : years) {
        for (const CrownGame* moment : year.battles) {
            const Battle& battle = *moment->state().battle;
            if (battle.result && battle.result->prize) {
                ++tally.victories[*battle.result->verdict.victor];
                if (tally.widest == nullptr ||
                    battle.result->prize->lead > tally.widest->result->prize->lead) {
                    tally.widest = &battle;
                }
            }
        }
    }
    return tally;
}

Chronicle chronicleOf(const CrownGame& game) {
    const std::vector<const CrownGame*> moments = game.moments();
    Position opening = moments.front()->state().position;
    Chronicle chronicle{
        moments.front(), {{opening.year, opening.held, std::nullopt, {}, nullptr, {}}}, {}};
    for (const CrownGame* moment : moments) {
        if (moment->lastMove()) {
            record(chronicle.years, *moment);
            opening =
                isOneOf<StartOrder>(moment->lastMove()->order) ? moment->state().position : opening;
            if (moment->lastMove()->correction) {
                chronicle.corrections.push_back(moment);
            }
        }
        // Nothing has happened while the position is the opening one.
        if (!moment->state().battle && moment->state().position.mayAttack == opening.mayAttack &&
            moment->state().position.year == opening.year) {
            chronicle.start = moment;
        }
    }
    std::set<Date> days;
    for (const CrownGame* moment : battlesOf(chronicle)) {
        for (const auto& day :
             {moment->state().battle->declared, moment->state().battle->decided}) {
            if (day) {
                days.insert(*day);
            }
        }
    }
    chronicle.spansDays = days.size() > 1;
    chronicle.hasHadTeams = game.state().arranged().hasHadTeams;
    return chronicle;
}

std::vector<const CrownGame*> battlesOf(const Chronicle& chronicle) {
    std::vector<const CrownGame*> battles;
    for (const YearRecord& year : chronicle.years) {
        battles.insert(battles.end(), year.battles.begin(), year.battles.end());
    }
    return battles;
}

Chart chartOf(const Chronicle& chronicle) {
    const Board& board = *chronicle.start->state().board;
    Chart chart{"Shields, battle by battle", {}, {}, board.shields(board.all()).count};
    for (const Faction faction : bothSides) {
        chart.series.push_back({board[faction].name, board[faction].emblem, {}});
    }
    const auto plot = [&](const Board& then, const Holdings& held) {
        chart.most = std::max(chart.most, then.shields(then.all()).count);
        for (const Faction faction : bothSides) {
            chart.series[static_cast<std::size_t>(faction)].values.push_back(
                then.shields(held[faction]).count);
        }
    };
    plot(board, chronicle.years.front().opening);
    for (const YearRecord& year : chronicle.years) {
        if (!year.battles.empty() || year.end == nullptr) {
            chart.periods.push_back({year.year, chart.series.front().values.size() - 1});
        }
        for (const CrownGame* battle : year.battles) {
            if (battle->state().battle->result) {
                plot(*battle->state().board, battle->state().position.held);
            }
        }
    }
    return chart;
}

std::vector<HistoryEntry> historyOf(const Chronicle& chronicle) {
    const int firstYear = chronicle.years.front().year;
    const State& start = chronicle.start->state();
    const bool over = start.position.in<OverPhase>() != nullptr;
    const std::string opening = (over ? "End of " : "Start of ") + std::to_string(firstYear);
    std::vector<HistoryEntry> history{{HistoryEntry::Kind::Start, firstYear, opening,
                                       shieldsOfBoth(start), opening,
                                       chronicle.start->shared_from_this()}};
    for (const YearRecord& year : chronicle.years) {
        history.back().detail += marksOf(chronicle, year, {year.year, 0});
        for (const CrownGame* battle : year.battles) {
            history.push_back(battleEntry(*battle));
            const Battle& fought = *battle->state().battle;
            if (const std::optional<Date> day = fought.result ? fought.decided : fought.declared;
                day && chronicle.spansDays) {
                history.back().detail += (fought.result ? ", on " : " since ") + dateInWords(*day);
            }
            history.back().detail += marksOf(chronicle, year, fought.key());
        }
        if (year.end != nullptr) {
            const State& state = year.end->state();
            const bool last =
                state.position.in<OverPhase>() != nullptr && year.year == state.position.year;
            const std::string title = "End of " + std::to_string(year.year);
            history.push_back({HistoryEntry::Kind::PeriodEnd, year.year, title,
                               last ? whatComesNext(state).plain() : shieldsOfBoth(state), title,
                               year.end->shared_from_this()});
        }
    }
    return history;
}

} // namespace thorns::crown
