#include "rules/proxy/art/map.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/art/areas.hpp"
#include "rules/proxy/art/borders.hpp"
#include "rules/proxy/art/counters.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "rules/proxy/record/explain.hpp"

namespace thorns::proxy {
namespace {

constexpr Colour independentGreen{0x2F6B3A};
constexpr Colour idleBrown{0x7A6540};

Counter::Corners cornersOf(Side side) {
    return side == Side::English ? Counter::Corners::Square : Counter::Corners::Round;
}

bool isFoughtOver(const State& state, AreaId id) {
    return nextFight(state, id, false) || (state.battle && state.battle->area == id);
}

MapPlace placeOfArea(const State& state, AreaId id) {
    const AreaInfo& info = state.info(id);
    const std::optional<Side> control = state[id].control;
    MapPlace place{info.name,    info.at, {}, info.value,  std::nullopt,
                   std::nullopt, {},      {}, info.outline};
    if (control) {
        place.owner = emblemOf(*control);
        const ScoreItem worth = worthOf(state, id, *control);
        place.details = {
            "Value " + std::to_string(info.value) + ", under " + adjective(*control) + " control",
            std::to_string(worth.points) + " VP a turn" + worth.cause.substr(info.name.size())};
    } else {
        place.details = {info.isNeutral()
                             ? "Neutral, and never controlled"
                             : "Value " + std::to_string(info.value) + ", uncontrolled"};
    }
    place.details.emplace_back(info.coastal ? "On the coast" : "Inland");
    if (const std::optional<Side> aggressor = state[id].aggressor) {
        place.details.push_back("The " + adjective(*aggressor) + " are the aggressor here");
    }
    place.nameBounds = boundsOfName(place, isFoughtOver(state, id));
    return place;
}

MapRoad roadOfBorder(const State& state, const Border& border) {
    MapRoad road{indexOf(border.from),
                 indexOf(border.to),
                 {},

                 border.course};
    if (border.kind == Border::Kind::Sea) {
        for (const Side side : sides) {
            road.details.push_back("For the " + adjective(side) + ", " +
                                   crossingOf(state, side, border).why);
        }
    } else {
        road.details.push_back(capitalised(crossingOf(state, Side::English, border).why));
    }
    if (border.landFor) {
        road.details.push_back("Leaders from " + state.name(*border.landFor) +
                               " cross as if by land");
    }
    return road;
}

Counter counterOfLeader(const State& state, LeaderId id) {
    const Leader& leader = state[id];
    const int fleets = strengthOf(leader.troops, Kind::Fleet);
    const Colour colour = emblemOf(*leader.side).colour;
    return {indexOf(leader.at),
            state.info(id).shortName,
            leader.disgraced ? shaded(colour, 0.55) : colour,
            cornersOf(*leader.side),
            state.info(id).rank,
            state.isKing(id),
            strengthOf(leader.troops) - fleets,
            fleets,
            state.name(id),
            leaderDetails(state, id),
            shortRatings(state.info(id))};
}

/// Where each piece that could have a counter has one: the leaders, the independents, and then each
/// area's unassigned troops.
std::vector<std::optional<AreaId>> whereCountersStand(const State& state) {
    std::vector<std::optional<AreaId>> areas;
    const auto add = [&](bool isThere, AreaId area) {
        areas.push_back(isThere ? std::optional(area) : std::nullopt);
    };
    for (const Leader& leader : state.leaders) {
        add(leader.fate == Fate::InPlay, leader.at);
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        add(state[id].strength > 0, state.info(id).area);
    }
    for (const AreaId id : state.scenario->allAreas()) {
        add(!state[id].unassigned.empty(), id);
    }
    return areas;
}

/// In the same order. A counter takes the first free spot of its area, and keeps it while it stays.
std::vector<std::size_t> spotsAfter(const std::vector<const State*>& states) {
    std::vector<std::optional<AreaId>> was;
    std::vector<std::size_t> spots;
    for (const State* state : states) {
        const std::vector<std::optional<AreaId>> now = whereCountersStand(*state);
        was.resize(now.size());
        spots.resize(now.size());
        std::set<std::pair<AreaId, std::size_t>> taken;
        for (std::size_t piece = 0; piece < now.size(); ++piece) {
            if (now[piece] && now[piece] == was[piece]) {
                taken.emplace(*now[piece], spots[piece]);
            }
        }
        for (std::size_t piece = 0; piece < now.size(); ++piece) {
            if (now[piece] && now[piece] != was[piece]) {
                spots[piece] = 0;
                while (!taken.emplace(*now[piece], spots[piece]).second) {
                    ++spots[piece];
                }
            }
        }
        was = now;
    }
    return spots;
}

std::vector<Counter> countersOf(const State& state, const std::vector<std::size_t>& spots) {
    using enum Counter::Corners;
    std::vector<Counter> counters;
    for (const LeaderId id : leadersOnMap(state)) {
        counters.emplace_back(counterOfLeader(state, id)).spot = spots[indexOf(id)];
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (const Independent& force = state[id]; force.strength > 0) {
            std::vector<std::string> details{
                "Independent: " + std::to_string(force.strength) + " SP of " +
                    std::to_string(state.info(id).fullStrength()) + ", bravery " +
                    std::to_string(independentBravery(state, id)) +
                    (state.info(id).longbow ? ", longbows" : ""),
                "They cost " + state.name(state.info(id).area) +
                    " 1 VP, and eliminating them wins 1"};
            if (force.attacker) {
                details.push_back("The " + adjective(*force.attacker) +
                                  " attack them in this turn");
            }
            counters.push_back({indexOf(state.info(id).area),
                                state.name(id),
                                independentGreen,
                                Cut,
                                0,
                                false,
                                force.strength,
                                0,
                                state.name(id),
                                std::move(details),
                                {},
                                spots[state.leaders.size() + indexOf(id)]});
        }
    }
    for (const AreaId id : state.scenario->allAreas()) {
        if (const Troops& idle = state[id].unassigned; !idle.empty()) {
            const int fleets = strengthOf(idle, Kind::Fleet);
            const int troops = strengthOf(idle) - fleets;
            const bool forHire = strengthOf(idle, Kind::Mercenary) == strengthOf(idle);
            counters.push_back({indexOf(id),
                                forHire ? "For hire" : "Unassigned",
                                idleBrown,
                                Cut,
                                0,
                                false,
                                troops > 0 ? std::optional(troops) : std::nullopt,
                                fleets,
                                "Unassigned in " + state.name(id),
                                {troopsText(*state.scenario, idle)},
                                {},
                                spots[spots.size() - state.areas.size() + indexOf(id)]});
        }
    }
    return counters;
}

std::vector<LegendRow> legendOfWar(const State& state) {
    std::vector<LegendRow> rows;
    for (const Side side : sides) {
        rows.push_back(legendRow(emblemOf(side),
                                 realm(side) + ": " + std::to_string(state.points[side]) + " VP"));
    }
    rows.push_back({drawn(drawShield), "Area value"});
    rows.push_back({drawn([](const Canvas& canvas) { drawSwords(canvas.at({}, 0.7)); }), "Battle"});
    constexpr std::array texts{"Clear: 2 leaders", "River: 3 leaders", "Obstructed: 1 leader",
                               "Sea: 0 to 2 leaders"};
    for (std::size_t kind = 0; kind < texts.size(); ++kind) {
        rows.push_back(
            {drawn([kind](const Canvas& canvas) {
                 drawBorders(canvas, {{{-12, 0}, {12, 0}}}, static_cast<Border::Kind>(kind));
             }),
             texts[kind]});
    }
    return rows;
}

} // namespace

Emblem emblemOf(Side side) {
    return side == Side::English ? Emblem{Emblem::Shape::GeorgeCross, Colour{0xB81F24}}
                                 : Emblem{Emblem::Shape::FleurDeLis, Colour{0x2450A8}};
}

Leaders leadersOnMap(const State& state) {
    return state.leadersOfBoth(Fate::InPlay);
}

std::vector<std::string> leaderDetails(const State& state, LeaderId leader) {
    const LeaderInfo& info = state.info(leader);
    const Fate fate = state[leader].fate;
    std::vector<std::string> lines{ratingsText(info)};
    const std::string traits = traitsText(state, leader);
    lines.push_back((traits.empty() ? "" : traits + ". ") + "Home: " + state.name(info.home));
    if (fate == Fate::InPlay) {
        lines.push_back("Leads " + troopsText(*state.scenario, state[leader].troops) + " (limit " +
                        std::to_string(commandLimit(info)) + ")");
    }
    if (fate != Fate::Waiting && fate != Fate::Dead) {
        lines.push_back(ageText(state, leader));
    }
    if (!info.assumed.empty()) {
        lines.push_back("Assumed: " + replaced(joined(info.assumed, ", "), "_", " "));
    }
    return lines;
}

std::string shortRatings(const LeaderInfo& leader) {
    return std::to_string(leader.bravery) + "-" + std::to_string(leader.battleRating);
}

MapModel mapOf(const State& state) {
    return mapOf(std::vector{&state});
}

MapModel mapOf(const std::vector<const State*>& states) {
    const State& state = *states.back();
    MapModel map;
    map.sheet = state.scenario->sheet;
    map.title = state.scenario->name;
    map.moment = momentOf(state);
    for (const AreaId id : state.scenario->allAreas()) {
        map.places.push_back(placeOfArea(state, id));
    }
    for (const Border& border : state.scenario->borders) {
        map.roads.push_back(roadOfBorder(state, border));
    }
    map.ground = groundOfAreas(map, state.scenario->borders);
    map.pieces = drawn([&](const Canvas& canvas) {
        placeCounters(canvas, map, countersOf(state, spotsAfter(states)));
        for (const AreaId id : state.scenario->allAreas()) {
            drawAreaName(canvas, map.places[indexOf(id)], isFoughtOver(state, id));
        }
    });
    map.legend = legendOfWar(state);
    map.footnote = "A counter shows rank, bravery-battle rating, troops and fleet SP.";
    for (const Side side : sides) {
        map.standings.push_back(
            {emblemOf(side),
             withPlayer(state, side),
             {std::to_string(state.points[side]) + " VP, " +
              counted(static_cast<int>(state.areasOf(side).size()), "area") + ", " +
              counted(static_cast<int>(state.leadersOf(side).size()), "leader")}});
        if (sideAhead(state) == side) {
            map.standings.back().figures.push_back(state.phase == Phase::Over ? outcomeText(state)
                                                                              : leadText(state));
        }
    }
    return map;
}

} // namespace thorns::proxy
