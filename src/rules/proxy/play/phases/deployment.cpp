#include "rules/proxy/play/phases/deployment.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// Why a counter can join only the leaders in its own area.
Objection whyStuck(const State& state, const Unit& unit, AreaId from) {
    if (state.phase != Phase::Deploying) {
        return "Troops are now taken up only by leaders in their own area.";
    }
    if (unit.kind == Kind::Fleet && unit.origin != from) {
        return "A fleet that was left away from home stays there, until a leader comes for it.";
    }
    if (!state.leadersIn(from, enemyOf(state.actor)).empty()) {
        return "The " + adjective(enemyOf(state.actor)) + " occupy " + state.name(from) + ".";
    }
    if (state[from].control != state.actor &&
        (unit.kind != Kind::Mercenary || !state.info(from).isNeutral())) {
        return "The " + adjective(state.actor) + " do not control " + state.name(from) + ".";
    }
    return std::nullopt;
}

/// Where a counter can be sent from an area, that area included.
Areas reachOf(const State& state, const Unit& unit, AreaId from) {
    Areas reached{from};
    if (whyStuck(state, unit, from)) {
        return reached;
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Border& border : state.scenario->borders) {
            const AreaId here = reached[next];
            const AreaId there = border.from == here ? border.to : border.from;
            const bool open = border.kind != Border::Kind::Obstructed &&
                              (border.kind != Border::Kind::Sea || state.actor == Side::English);
            if ((border.from == here || border.to == here) && open &&
                state[there].control == state.actor &&
                (unit.kind != Kind::Fleet || state.info(there).coastal) &&
                std::ranges::count(reached, there) == 0) {
                reached.push_back(there);
            }
        }
    }
    return reached;
}

Objection whyOutOfReach(const State& state, const Transfer& transfer, AreaId to) {
    if (std::ranges::count(reachOf(state, transfer.unit, transfer.from), to) > 0) {
        return std::nullopt;
    }
    if (Objection objection = whyStuck(state, transfer.unit, transfer.from)) {
        return objection;
    }
    return "No chain of " + adjective(state.actor) + " areas leads from " +
           state.name(transfer.from) + " to " + state.name(to) +
           ". It cannot cross an obstructed border" +
           (state.actor == Side::French ? " or the sea" : "") +
           (transfer.unit.kind == Kind::Fleet ? ", and a fleet keeps to the coast." : ".");
}

void sortByDestination(std::vector<Transfer>& transfers) {
    std::ranges::sort(transfers, {},
                      [](const Transfer& it) { return std::tie(it.to, it.from, it.unit); });
}

} // namespace

Troops& troopsOf(State& state, const Holder& holder) {
    const auto* leader = std::get_if<LeaderId>(&holder);
    return leader != nullptr ? state[*leader].troops : state[std::get<AreaId>(holder)].unassigned;
}

const std::string& nameOf(const State& state, const Holder& holder) {
    return std::visit([&](auto id) -> const std::string& { return state.name(id); }, holder);
}

Objection whyNotTransfer(const State& state, const Transfer& transfer) {
    if (const auto* area = std::get_if<AreaId>(&transfer.to)) {
        if (transfer.unit.kind == Kind::Mercenary) {
            return "A mercenary must join a leader at once.";
        }
        return *area == transfer.from
                   ? Objection("Those troops are in " + state.name(*area) + " already.")
                   : whyOutOfReach(state, transfer, *area);
    }
    const LeaderId leader = std::get<LeaderId>(transfer.to);
    if (state[leader].fate != Fate::InPlay || state[leader].side != state.actor) {
        return state.name(leader) + " is not on the board for the " + adjective(state.actor) + ".";
    }
    Objection objection = whyOutOfReach(state, transfer, state[leader].at);
    return objection ? objection : whyNotLead(state, leader, transfer.unit);
}

Leaders takersOf(const State& state, const Unit& unit, AreaId from) {
    const Areas reach = reachOf(state, unit, from);
    Leaders takers = state.leadersOf(state.actor);
    std::erase_if(takers, [&](LeaderId leader) {
        return std::ranges::count(reach, state[leader].at) == 0 || whyNotLead(state, leader, unit);
    });
    return takers;
}

std::vector<Transfer> transferChoices(const State& state) {
    std::vector<Transfer> choices;
    for (const AreaId from : state.scenario->allAreas()) {
        for (const auto& [unit, count] : runsOf(state[from].unassigned)) {
            for (const LeaderId leader : takersOf(state, unit, from)) {
                choices.push_back({unit, from, leader});
            }
            for (const AreaId to : reachOf(state, unit, from)) {
                if (to != from && unit.kind != Kind::Mercenary) {
                    choices.push_back({unit, from, to});
                }
            }
        }
    }
    return choices;
}

DeployOrder suggestedDeployment(const State& state) {
    State trial = state;
    DeployOrder order{{}, true};
    for (const Kind kind :
         {Kind::Templar, Kind::Fleet, Kind::Knight, Kind::Longbow, Kind::Gunner, Kind::Troop}) {
        for (const AreaId from : state.scenario->allAreas()) {
            for (const Unit& unit : state[from].unassigned) {
                const Leaders takers = unit.kind == kind ? takersOf(trial, unit, from) : Leaders{};
                if (takers.empty()) {
                    continue;
                }
                // SP beyond the battle rating add no dice.
                const LeaderId taker = std::ranges::min(takers, {}, [&](LeaderId it) {
                    return std::pair(strengthOf(trial[it].troops) - state.info(it).battleRating,
                                     state[it].at != from);
                });
                addUnit(trial[taker].troops, unit);
                order.transfers.push_back({unit, from, taker});
            }
        }
    }
    sortByDestination(order.transfers);
    return order;
}

void deploy(State& state, const std::vector<Transfer>& transfers, Log& log) {
    std::vector<Transfer> made;
    for (Transfer transfer : transfers) {
        const std::optional<Unit> unit = findUnit(state[transfer.from].unassigned, transfer.unit);
        if (!unit) {
            throw Refusal(state.name(transfer.from) +
                          " has too few unassigned troops for that. It lacks " +
                          unitText(*state.scenario, transfer.unit) + ".");
        }
        transfer.unit = *unit;
        refuseIfAny(whyNotTransfer(state, transfer));
        removeUnit(state[transfer.from].unassigned, *unit);
        addUnit(troopsOf(state, transfer.to), *unit);
        made.push_back(transfer);
    }
    sortByDestination(made);
    const auto runs = runsOf(made);
    std::vector<std::string> parts;
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        const Transfer& it = run->first;
        parts.push_back(unitText(*state.scenario, it.unit, run->second) +
                        (it.unit.origin == it.from ? "" : " from " + state.name(it.from)));
        if (run + 1 == runs.end() || (run + 1)->first.to != it.to) {
            log.add(nameOf(state, it.to) +
                    (std::holds_alternative<LeaderId>(it.to) ? " takes up " : " receives ") +
                    inWords(std::exchange(parts, {})) + ".");
        }
    }
}

void replaceIndependents(State& state, Log& log) {
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (int& strength = state[id].strength;
            strength > 0 && strength < state.info(id).fullStrength()) {
            log.add("The " + state.name(id) + " replace 1 SP, and have " +
                    std::to_string(++strength) + ".");
        }
    }
}

void disbandUnassigned(State& state, Log& log) {
    std::vector<std::string> parts;
    for (const AreaId area : state.scenario->allAreas()) {
        const std::size_t gone = std::erase_if(state[area].unassigned, [](const Unit& unit) {
            return unit.kind != Kind::Fleet && unit.kind != Kind::Mercenary;
        });
        if (gone > 0) {
            parts.push_back(std::to_string(gone) + " SP in " + state.name(area));
        }
    }
    if (!parts.empty()) {
        log.addHeadline("Unassigned troops are removed: " + inWords(parts) + ".");
    }
}

} // namespace thorns::proxy
