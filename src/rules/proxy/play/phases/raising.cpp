#include "rules/proxy/play/phases/raising.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/phases/deployment.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

using Arm = Levy::Arm;

Unit unitOf(const Levy& levy) {
    constexpr std::array kindOfArm{Kind::Knight, Kind::Longbow, Kind::Gunner, Kind::Fleet,
                                   Kind::Fleet};
    const Kind kind = kindOfArm[indexOf(levy.arm)];
    return {kind, hasOrigin(kind) ? std::optional(levy.area) : std::nullopt};
}

/// Who holds a fleet of 1 SP that is at home, and has room for a second SP.
std::optional<Holder> fleetToEnlarge(const State& state, AreaId area) {
    const Unit small{Kind::Fleet, area};
    for (const LeaderId leader : state.leadersIn(area, state.actor)) {
        if (std::ranges::count(state[leader].troops, small) > 0 &&
            !whyNotLead(state, leader, small)) {
            return leader;
        }
    }
    return std::ranges::count(state[area].unassigned, small) > 0 ? std::optional<Holder>(area)
                                                                 : std::nullopt;
}

/// More than 2 SP add nothing to a siege, and seldom to a crossing.
bool hasFleetsEnough(const State& state) {
    int strength = 0;
    for (const LeaderId leader : state.leadersOf(state.actor)) {
        strength += strengthOf(state[leader].troops, Kind::Fleet);
    }
    return strength >= 2;
}

Objection whyNoCounter(const State& state, const RaiseOrder& order, const Levy& levy) {
    const AreaInfo& area = state.info(levy.area);
    const std::string arm = wordFor(levy.arm, armWords) + "s";
    if (levy.arm == Arm::Gunner && area.value < 3) {
        return "Gunners come only from areas of value 3, and " + area.name + " has " +
               std::to_string(area.value) + ".";
    }
    if (const std::array counters{area.knights, area.longbows, 1, area.fleets, area.fleets};
        counters[indexOf(levy.arm)] == 0) {
        return area.name + " raises no " + arm + ".";
    }
    if (levy.arm == Arm::LargerFleet) {
        return fleetToEnlarge(state, levy.area)
                   ? std::nullopt
                   : Objection("A fleet grows only at home, from 1 SP to 2, and within its "
                               "leader's limit. " +
                               area.name + " has no such fleet.");
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (levy.arm == Arm::Longbow && state.info(id).area == levy.area &&
            state.info(id).longbow && state[id].strength > 0) {
            return area.name + " raises longbows only once the " + state.name(id) +
                   " are eliminated.";
        }
    }
    const Unit unit = unitOf(levy);
    const int spare = spareCounters(state, unit);
    if (std::ranges::count(order.levies, unit, unitOf) > spare) {
        return "Too few counters are left for " + (unit.origin ? area.name + "'s " : "") + arm +
               ": " +
               (spare == 0 ? "all are on the board." : "only " + std::to_string(spare) + ".");
    }
    return std::nullopt;
}

} // namespace

void sendMercenariesHome(State& state) {
    for (Area& area : state.areas) {
        std::erase_if(area.unassigned,
                      [](const Unit& unit) { return unit.kind == Kind::Mercenary; });
    }
    for (const AreaId area : state.scenario->allAreas()) {
        const Unit mercenary{Kind::Mercenary, area};
        for (int spare = state.info(area).mercenaries > 0 ? spareCounters(state, mercenary) : 0;
             spare > 0; --spare) {
            addUnit(state[area].unassigned, mercenary);
        }
    }
}

Objection whyNotRaise(const State& state, const RaiseOrder& order) {
    for (const Levy& levy : order.levies) {
        const AreaInfo& area = state.info(levy.area);
        if (state[levy.area].control != state.actor) {
            return "The " + adjective(state.actor) + " do not control " + area.name +
                   ", and so raise nothing there.";
        }
        if (std::ranges::count(order.levies, levy.area, &Levy::area) > area.value) {
            return area.name + " raises " + std::to_string(area.value) + " SP in all.";
        }
        const Kind kind = unitOf(levy).kind;
        if (kind != Kind::Longbow && std::ranges::count_if(order.levies, [&](const Levy& it) {
                                         return it.area == levy.area && unitOf(it).kind == kind;
                                     }) > 1) {
            return area.name + " raises at most 1 SP of " + wordFor(kind, kindWords) +
                   "s in a turn.";
        }
        if (Objection objection = whyNoCounter(state, order, levy)) {
            return objection;
        }
    }
    return std::nullopt;
}

std::vector<Levy> levyChoices(const State& state) {
    std::vector<Levy> choices;
    for (const AreaId area : state.areasOf(state.actor)) {
        for (const Arm arm : arms) {
            if (!whyNotRaise(state, {{{area, arm}}})) {
                choices.push_back({area, arm});
            }
        }
    }
    return choices;
}

RaiseOrder suggestedLevies(const State& state) {
    // On a copy in which each levy goes to a leader, so that no leader's room is counted twice.
    State trial = state;
    trial.phase = Phase::Deploying;
    RaiseOrder order;
    for (const Arm arm :
         {Arm::Knight, Arm::LargerFleet, Arm::Fleet, Arm::Longbow, Arm::Longbow, Arm::Longbow}) {
        for (const AreaId area : state.areasOf(state.actor)) {
            const Unit unit = unitOf(order.levies.emplace_back(Levy{area, arm}));
            const bool isWanted =
                !whyNotRaise(state, order) && (unit.kind != Kind::Fleet || !hasFleetsEnough(trial));
            const Leaders takers = isWanted ? takersOf(trial, unit, area) : Leaders{};
            if (takers.empty()) {
                order.levies.pop_back();
            } else {
                addUnit(trial[takers.front()].troops, unit);
            }
        }
    }
    std::ranges::sort(order.levies);
    return order;
}

void raise(State& state, const RaiseOrder& order, Log& log) {
    refuseIfAny(whyNotRaise(state, order));
    int total = 0;
    std::vector<std::string> parts;
    for (const AreaId area : state.areasOf(state.actor)) {
        Troops raised;
        for (const Levy& levy : order.levies) {
            if (levy.area == area && levy.arm != Arm::LargerFleet) {
                raised.push_back(unitOf(levy));
            }
        }
        const bool enlarges = std::ranges::count(order.levies, Levy{area, Arm::LargerFleet}) > 0;
        if (enlarges) {
            Troops& holder = troopsOf(state, *fleetToEnlarge(state, area));
            removeUnit(holder, {Kind::Fleet, area});
            addUnit(holder, {Kind::Fleet, area, 2});
        }
        total += state.info(area).value;
        raised.resize(static_cast<std::size_t>(state.info(area).value - (enlarges ? 1 : 0)));
        for (const Unit& unit : raised) {
            addUnit(state[area].unassigned, unit);
        }
        parts.push_back(state.name(area) + " gives " +
                        replaced(troopsText(*state.scenario, raised), state.name(area) + " ", "") +
                        (enlarges ? ", and its fleet grows to 2 SP." : "."));
    }
    if (total > 0) {
        log.add("The " + adjective(state.actor) + " raise " + std::to_string(total) + " SP. " +
                joined(parts, " "));
    }
}

} // namespace thorns::proxy
