#include "rules/field_of_glory/art/board_map.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"
#include "core/drawing/regions.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"

namespace thorns::field_of_glory {
namespace {

MapPlace placeFor(const Board& board, const Owners& held, StrongholdId id) {
    const Stronghold& stronghold = board[id];
    const Faction holder = ownerOf(held, id);
    MapPlace place{
        stronghold.name,
        stronghold.at,
        stronghold.label,
        stronghold.shields.count,
        board[holder].emblem,
        std::nullopt,
        {},
        {inShields(stronghold.shields) +
         (holder == Faction::Neutral ? ", neutral" : ", held by " + board[holder].name)}};
    if (stronghold.region) {
        place.details.push_back("In " + board.scenario().regions[*stronghold.region].name);
    }
    if (holder == Faction::Neutral && !stronghold.army.empty()) {
        place.details.push_back("Defended by " + stronghold.army);
    }
    if (holder != stronghold.firstOwner && !board.scenario().rounds) {
        place.firstOwner = board[stronghold.firstOwner].emblem;
        place.details.push_back("Conquered from " + board[stronghold.firstOwner].name);
    }
    if (board[stronghold.firstOwner].capital == id) {
        place.isCapital = true;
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
    if (!stronghold.terrain.empty()) {
        place.details.push_back("Map type: " + stronghold.terrain);
    }
    const StrongholdSet neighbours = board.neighbours(id);
    if (!neighbours.empty()) {
        place.details.push_back((neighbours.size() == 1 ? "Road to " : "Roads to ") +
                                inWords(board.names(neighbours)));
    }
    return place;
}

std::vector<LegendRow> legendFor(const Board& board, const Owners& held, Faction attacker) {
    std::vector<LegendRow> rows;
    for (const Faction faction : board.factions()) {
        rows.push_back(
            legendRow(board[faction].emblem,
                      board[faction].name + ": " + inShields(board.shields(held[faction]))));
    }
    const auto add = [&](std::string text, const auto& draw) {
        rows.push_back({drawn(draw), std::move(text)});
    };
    if (!held[Faction::Neutral].empty()) {
        rows.push_back(legendRow(board[Faction::Neutral].emblem, board[Faction::Neutral].name));
    }
    if (!board.scenario().regions.empty()) {
        add("Region, with its bonus", drawRegionSample);
    }
    if (!board.scenario().rounds) {
        add("Badge: first owner", [&](const Canvas& canvas) {
            const Canvas small = canvas.at({}, 0.8);
            drawMarker(small, board[Faction::First].emblem);
            drawBadge(small.at(polar(markerRadius(0) + 2, -30)), board[Faction::Second].emblem);
        });
        add("Capital", [](const Canvas& canvas) { drawCrown(canvas.at({0, 7})); });
    }
    add("One Shield", drawShield);
    for (const Ally& ally : board.scenario().allies) {
        add(ally.name + " ally ring", [&](const Canvas& canvas) {
            drawMarker(canvas.at({}, 0.6), std::nullopt, {&ally.ring, 1});
        });
    }
    add("Road", [](const Canvas& canvas) { drawRoads(canvas, {{{-12, 0}, {12, 0}}}); });
    if (std::ranges::any_of(board.scenario().roads, &Road::isBySea)) {
        add("Sea route", [](const Canvas& canvas) {
            drawSeaRoutes(canvas, {{{-18, 0}, {18, 0}}});
        });
    }
    add("Attack", [&](const Canvas& canvas) {
        drawArrow(canvas.at({}, 0.7), {{-20, 0}, {-10, 0}, {1, 0}, {21, 0}},
                  board[attacker].emblem.colour);
    });
    return rows;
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
    return road.isBySea ? "A sea route" : "Added by the organiser";
}

MapArrow arrowFor(const Board& board, Faction attacker, Attack attack) {
    return {indexOf(attack.source), indexOf(attack.target), board[attacker].emblem.colour};
}

MapModel boardMap(const Board& board, const Owners& held, Faction attacker) {
    MapModel map;
    map.sheet = board.scenario().sheet;
    map.title = board.scenario().name;
    for (const StrongholdId id : board.all()) {
        map.places.push_back(placeFor(board, held, id));
    }
    for (const Road& road : board.scenario().roads) {
        map.roads.push_back(
            {indexOf(road.from),
             indexOf(road.to),
             {board.scenario().rounds && !road.isBySea ? "A Road" : evidenceFor(road)},
             {},
             road.isBySea});
    }
    for (std::size_t index = 0; index < board.scenario().regions.size(); ++index) {
        const Region& region = board.scenario().regions[index];
        if (const StrongholdSet members = board.inRegion(index); !members.empty()) {
            map.regions.push_back({region.name + " " + withSign(region.bonus), placesOf(members)});
        }
    }
    map.legend = legendFor(board, held, attacker);
    map.footnote = board.scenario().mapNote;
    return map;
}

} // namespace thorns::field_of_glory
