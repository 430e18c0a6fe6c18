#include "rules/rounds/record/report_tables.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/field_of_glory/record/honours.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/record/words.hpp"

namespace thorns::rounds {

Post::Table standingsTable(const State& state, const State* before) {
    const Scenario& scenario = state.board->scenario();
    Post::Table table{{{"Faction"}, {"Points", true}, {"Shields", true}}, {}};
    for (const std::string& counter : scenario.counters) {
        table.columns.push_back({typed(counter), true});
    }
    const std::vector<Standing> ranking = rankingOf(state);
    const bool hasRegions =
        std::ranges::any_of(ranking, [](const Standing& it) { return !it.regions.empty(); });
    if (hasRegions) {
        table.columns.push_back({"Regions"});
    }
    const std::vector<Standing> earlier = standingsOf(before != nullptr ? *before : state);
    for (const Standing& standing : ranking) {
        const int gain = standing.points - earlier[indexOf(standing.faction)].points;
        std::vector<Line>& row = table.rows.emplace_back();
        row = {typed(scenario.factions[standing.faction].name) +
                   (standing.shields.count == 0 ? " (out)" : ""),
               std::to_string(standing.points) + (gain == 0 ? "" : " (" + withSign(gain) + ")"),
               std::to_string(standing.shields.count)};
        for (std::size_t place = 0; place < scenario.counters.size(); ++place) {
            row.emplace_back(std::to_string(state.counters[standing.faction][place]));
        }
        if (hasRegions) {
            row.push_back(typed(joined(standing.regions, ", ")));
        }
    }
    return table;
}

Post::List holdingsList(const State& state) {
    const Board& board = *state.board;
    Post::List list;
    for (const Standing& standing : rankingOf(state)) {
        const StrongholdSet held = state.held[standing.faction];
        list.items.emplace_back(
            withPlayers(state, standing.faction) +
            (held.empty() ? " is out." : " holds " + typed(inWords(board.names(held))) + "."));
    }
    if (const StrongholdSet neutral = state.held[Faction::Neutral]; !neutral.empty()) {
        list.items.emplace_back(bold("Neutral:") + " " + typed(inWords(board.names(neutral))) +
                                ".");
    }
    return list;
}

Post::Table battlesTable(const std::vector<const State*>& rounds) {
    Post::Table table{{{"Round", true}, {"Battle", true}}, {}};
    for (const char* heading :
         {"Target", "Source", "Map type", "Attacker", "Attacking player", "Attacking army",
          "Defender", "Defending player", "Defending army"}) {
        table.columns.push_back({heading});
    }
    table.columns.insert(table.columns.end(), {{"Attacker inflicted", true},
                                               {"Defender inflicted", true},
                                               {"Victor"},
                                               {"Ruling"},
                                               {"Declared"},
                                               {"Decided"}});
    for (const State* state : rounds) {
        const Board& board = *state->board;
        for (const auto& battle : state->battles) {
            std::vector<Line>& row = table.rows.emplace_back();
            row = {std::to_string(state->round), std::to_string(battle->number),
                   typed(board[battle->attack.target].name),
                   typed(board[battle->attack.source].name), mapTypeName(battle->field)};
            for (const Faction side : bothSides) {
                row.insert(row.end(), {typed(board[battle->sides[side].faction].name),
                                       typed(battle->sides[side].player),
                                       typed(armyOf(board, *battle, side))});
            }
            const std::optional<Decision>& result = battle->result;
            for (const Faction side : bothSides) {
                row.emplace_back(
                    result && result->score ? std::to_string(result->score->inflicted[side]) : "");
            }
            row.insert(row.end(), {battle->victor() ? typed(board[*battle->victor()].name)
                                                    : (result ? "Draw" : ""),
                                   typed(result ? result->ruling : ""),
                                   battle->declared ? isoDate(*battle->declared) : "",
                                   battle->decided ? isoDate(*battle->decided) : ""});
        }
    }
    return table;
}

std::vector<PlayerRecord> recordsOf(const State& state) {
    return RecordBook(state.arranged().earlierRecords).withTeams(state.arranged());
}

} // namespace thorns::rounds
