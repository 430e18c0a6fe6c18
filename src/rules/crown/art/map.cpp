#include "rules/crown/art/map.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"
#include "core/drawing/map_drawing.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"

namespace thorns::crown {
namespace {

MapPlace placeFor(const Board& board, const Holdings& held, StrongholdId id) {
    const Stronghold& stronghold = board[id];
    const Faction holder = holderOf(held, id);
    MapPlace place{stronghold.name,
                   stronghold.at,
                   stronghold.label,
                   stronghold.shields.count,
                   board[holder].emblem,
                   std::nullopt,
                   {},
                   {inShields(stronghold.shields) + ", held by " + board[holder].name}};
    if (holder != stronghold.firstOwner) {
        place.firstOwner = board[stronghold.firstOwner].emblem;
        place.details.push_back("Conquered from " + board[stronghold.firstOwner].name);
    }
    if (board[stronghold.firstOwner].capital == id) {
        place.details.push_back(board[stronghold.firstOwner].name + "'s capital");
    }
    for (std::size_t index = 0; index < stronghold.allyWeights.size(); ++index) {
        if (const int weight = stronghold.allyWeights[index]; weight > 0) {
            const Ally& ally = board.scenario().allies[index];
            place.rings.push_back(ally.ring);
            place.details.push_back("Counts " + std::to_string(weight) + " for " + ally.name +
                                    " allies");
        }
    }
    const StrongholdSet neighbours = board.neighbours(id);
    if (!neighbours.empty()) {
        place.details.push_back((neighbours.size() == 1 ? "Road to " : "Roads to ") +
                                inWords(board.names(neighbours)));
    }
    return place;
}

std::vector<LegendRow> legendFor(const State& state) {
    const Board& board = *state.board;
    std::vector<LegendRow> rows;
    for (const Faction faction : factions) {
        rows.push_back(legendRow(board[faction].emblem,
                                 board[faction].name + ": " +
                                     inShields(board.shields(state.position.held[faction]))));
    }
    const auto add = [&](std::string text, const auto& draw) {
        rows.push_back({drawn(draw), std::move(text)});
    };
    add("Badge: first owner", [&](const Canvas& canvas) {
        const Canvas small = canvas.at({}, 0.8);
        drawMarker(small, board[Faction::First].emblem);
        drawBadge(small.at(polar(markerRadius(0) + 2, -30)), board[Faction::Second].emblem);
    });
    add("One Shield", drawShield);
    for (const Ally& ally : board.scenario().allies) {
        add(ally.name + " ally ring", [&](const Canvas& canvas) {
            drawMarker(canvas.at({}, 0.6), std::nullopt, {&ally.ring, 1});
        });
    }
    add("Road", [](const Canvas& canvas) { drawRoads(canvas, {{{-12, 0}, {12, 0}}}); });
    const Faction attacker = state.battleUnderWay() ? state.battle->attacker : Faction::First;
    add("Attack", [&](const Canvas& canvas) {
        drawArrow(canvas.at({}, 0.7), {{-20, 0}, {-10, 0}, {1, 0}, {21, 0}},
                  board[attacker].emblem.colour);
    });
    return rows;
}

MapStanding standingOf(const State& state, Faction faction) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const std::optional<AllyId> ally = allyOf(board, held[faction]);
    const auto* over = state.position.in<OverPhase>();
    MapStanding standing{board[faction].emblem,
                         withPlayers(state, faction).plain(),
                         {counted(held[faction].size(), "Stronghold") + ", " +
                              inShields(board.shields(held[faction])),
                          inShields(conqueredShields(board, held, faction)) + " conquered"}};
    if (over == nullptr) {
        standing.figures.back() += ally ? ", " + board[*ally].name + " allies" : ", no allies";
    } else if (over->outcome.winner != enemyOf(faction)) {
        standing.figures.push_back(outcomeHeadline(board, over->outcome).plain());
    }
    return standing;
}

} // namespace

std::string evidenceFor(const Road& road) {
    switch (road.evidence) {
    case Road::Evidence::Played:
        return "Used by an attack in the author's own campaign";
    case Road::Evidence::Board:
        return "Reconstructed: a direct road on the Crusader Rex board";
    case Road::Evidence::Inferred:
        return "Reconstructed: on the Crusader Rex board it runs through " +
               (road.via.empty() ? "another town" : road.via);
    case Road::Evidence::Organiser:
        break;
    }
    return "Added by the organiser";
}

MapArrow arrowFor(const Board& board, Faction attacker, Attack attack) {
    return {indexOf(attack.source), indexOf(attack.target), board[attacker].emblem.colour};
}

MapModel mapOf(const State& state) {
    const Board& board = *state.board;
    MapModel map;
    map.sheet = board.scenario().sheet;
    map.title = board.scenario().name;
    map.moment = momentOf(state);
    for (const StrongholdId id : board.all()) {
        map.places.push_back(placeFor(board, state.position.held, id));
    }
    for (const Road& road : board.scenario().roads) {
        map.roads.push_back({indexOf(road.from), indexOf(road.to), {evidenceFor(road)}});
    }
    if (const auto* battle = state.position.in<BattlePhase>()) {
        map.arrow = arrowFor(board, battle->attacker, battle->attack);
    }
    map.legend = legendFor(state);
    map.standings = {standingOf(state, Faction::First), standingOf(state, Faction::Second)};
    map.footnote = board.scenario().mapNote;
    return map;
}

MapModel mapWithHalos(const State& state) {
    const Board& board = *state.board;
    const Position& position = state.position;
    MapModel map = mapOf(state);
    const auto add = [&](Faction faction, StrongholdSet places, const std::string& meaning) {
        const Colour colour = board[faction].emblem.colour;
        for (const StrongholdId id : places) {
            map.halos.push_back({indexOf(id), colour});
        }
        map.legend.push_back(
            {drawn([&](const Canvas& canvas) { drawHalo(canvas, 10, colour); }), meaning});
    };
    if (const auto* turn = position.in<AttackPhase>()) {
        add(turn->attacker, targetsOf(board, position.held, turn->attacker), "Can be attacked");
    } else if (const auto* prize = position.in<PrizePhase>()) {
        add(prize->victor, prizeChoices(board, position), "Can be taken next");
    } else if (const auto* battle = position.in<BattlePhase>()) {
        const int lead = board.scenario().rout.lead;
        for (const Faction faction : factions) {
            add(faction, stakeOf(board, position.held, battle->attack, faction, lead).reach,
                "At stake, if won by " + std::to_string(lead));
        }
    }
    return map;
}

} // namespace thorns::crown
