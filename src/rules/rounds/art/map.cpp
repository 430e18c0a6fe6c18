#include "rules/rounds/art/map.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "rules/rounds/record/words.hpp"

namespace thorns::rounds {

MapModel mapOf(const State& state) {
    const Board& board = *state.board;
    const std::optional<Faction> toAct = state.toAct();
    MapModel map = boardMap(board, state.held, toAct.value_or(Faction::First));
    map.moment = momentOf(state) + (toAct ? ", " + board[*toAct].name + " to attack" : "");
    for (const auto& battle : state.battles) {
        MapArrow& arrow = map.arrows.emplace_back(
            arrowFor(board, battle->sides[attacking].faction, battle->attack));
        arrow.number = battle->number;
        arrow.isSettled = battle->result.has_value();
        map.places[arrow.to].details.push_back("Battle " + std::to_string(battle->number) + ": " +
                                               logLine(state, *battle).plain());
    }
    if (std::ranges::any_of(map.arrows, &MapArrow::isSettled)) {
        map.legend.push_back(
            {drawn([](const Canvas& canvas) { drawNumber(canvas, 1, true); }), "Its result is in"});
    }
    for (const Standing& standing : rankingOf(state)) {
        // The legend begins with the factions.
        map.legend[indexOf(standing.faction)].text =
            board[standing.faction].name + ": " + counted(standing.points, "point");
        map.standings.push_back(
            {board[standing.faction].emblem,
             withPlayers(state, standing.faction).plain(),
             {counted(standing.points, "point") + ": " + figuresOf(state, standing)}});
    }
    return map;
}

} // namespace thorns::rounds
