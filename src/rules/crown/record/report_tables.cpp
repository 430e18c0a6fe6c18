#include "rules/crown/record/report_tables.hpp"

#include "core/text/strings.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/report_log.hpp"

namespace thorns::crown {
namespace {

std::string withChange(int now, int before) {
    return std::to_string(now) +
           (now == before ? ""
                          : (now > before ? " (+" : " (") + std::to_string(now - before) + ")");
}

Line allyCell(const Board& board, std::optional<AllyId> ally, const char* none) {
    return ally ? typed(board[*ally].name) : none;
}

/// The cells from the scores up to the Shields afterwards.
std::vector<Line> resultCells(const State& state) {
    const Board& board = *state.board;
    const std::optional<BattleResult>& result = state.battle->result;
    if (!result) {
        return std::vector<Line>(8);
    }
    std::vector<Line> cells;
    for (const Faction faction : bothSides) {
        cells.emplace_back(result->score ? std::to_string(result->score->inflicted[faction]) : "");
    }
    cells.push_back(result->verdict.victor ? typed(board[*result->verdict.victor].name) : "Draw");
    cells.emplace_back(result->prize ? std::to_string(result->prize->lead) : "");
    cells.emplace_back(result->prize ? std::to_string(result->prize->total().count) : "");
    cells.push_back(typed(joined(board.names(result->gains), ", ")));
    for (const Faction faction : bothSides) {
        cells.emplace_back(std::to_string(board.shields(state.position.held[faction]).count));
    }
    return cells;
}

} // namespace

Post::Table standingsTable(const State& state, const Holdings& before) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    Post::Table table{
        {{"Faction"}, {"Strongholds", true}, {"Shields", true}, {"Conquered", true}, {"Ally"}}, {}};
    for (const Faction faction : bothSides) {
        Line ally = allyCell(board, allyOf(board, held[faction]), "None");
        if (allyOf(board, held[faction]) != allyOf(board, before[faction])) {
            ally += " (was " + allyCell(board, allyOf(board, before[faction]), "none") + ")";
        }
        table.rows.push_back(
            {typed(board[faction].name), withChange(held[faction].size(), before[faction].size()),
             withChange(board.shields(held[faction]).count, board.shields(before[faction]).count),
             withChange(conqueredShields(board, held, faction).count,
                        conqueredShields(board, before, faction).count),
             ally});
    }
    return table;
}

Post::Table battlesTable(const Chronicle& chronicle, std::span<const YearRecord> years) {
    const Board& board = *chronicle.start->state().board;
    const Line first = typed(board[Faction::First].name);
    const Line second = typed(board[Faction::Second].name);
    Post::Table table{{{"Year", true},
                       {"Battle", true},
                       {"Attacker"},
                       {"Attacking player"},
                       {"Defender"},
                       {"Defending player"},
                       {"Target"},
                       {"From"},
                       {"Attacker's ally"},
                       {"Defender's ally"},
                       {"Map type"},
                       {"Inflicted by " + first, true},
                       {"Inflicted by " + second, true},
                       {"Victor"},
                       {"Margin", true},
                       {"Prize", true},
                       {"Gains"},
                       {"Shields of " + first, true},
                       {"Shields of " + second, true},
                       {"Remarks"}},
                      {}};
    for (const YearRecord& year : years) {
        for (const CrownGame* moment : year.battles) {
            const Battle& battle = *moment->state().battle;
            const Faction defender = enemyOf(battle.attacker);
            std::vector<Line> row{std::to_string(battle.year),
                                  std::to_string(battle.number),
                                  typed(board[battle.attacker].name),
                                  typed(battle.players[battle.attacker]),
                                  typed(board[defender].name),
                                  typed(battle.players[defender]),
                                  typed(board[battle.attack.target].name),
                                  typed(board[battle.attack.source].name),
                                  allyCell(board, alliesOf(board, battle)[battle.attacker], ""),
                                  allyCell(board, alliesOf(board, battle)[defender], ""),
                                  !battle.field.name.empty() ? mapTypeName(battle.field) : ""};
            const std::vector<Line> result = resultCells(moment->state());
            row.insert(row.end(), result.begin(), result.end());
            Line& remarks = row.emplace_back();
            if (chronicle.spansDays && (battle.declared || battle.decided)) {
                remarks = datesLine(battle);
            }
            for (const Line& line : linesUnder(chronicle, year, battle)) {
                remarks += (remarks.empty() ? "" : " | ") + line;
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

} // namespace thorns::crown
