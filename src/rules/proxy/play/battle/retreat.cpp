#include "rules/proxy/play/battle/retreat.hpp"

#include "core/text/wording.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/phases/movement.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// The order's march to an area, with one more leader.
March joining(const RetreatOrder& order, LeaderId leader, AreaId to) {
    const auto found = std::ranges::find(order.marches, to, &March::to);
    March march = found == order.marches.end() ? March{{}, to} : *found;
    march.leaders.push_back(leader);
    return march;
}

} // namespace

Objection whyNoRefuge(const State& state, Side side, AreaId area) {
    const bool controlled = state[area].control == enemyOf(side);
    if (controlled || !state.leadersIn(area, enemyOf(side)).empty()) {
        return "The " + adjective(enemyOf(side)) + (controlled ? " control " : " occupy ") +
               state.name(area) + ", so it is no refuge.";
    }
    return std::nullopt;
}

Areas refugesOf(const State& state, Side side) {
    const Leaders leaders = state.leadersIn(state.battle->area, side);
    Areas refuges = state.scenario->neighboursOf(state.battle->area);
    std::erase_if(refuges, [&](AreaId area) {
        return whyNoRefuge(state, side, area) || std::ranges::all_of(leaders, [&](LeaderId leader) {
                   return whyNotCross(state, {{leader}, area}).has_value();
               });
    });
    return refuges;
}

Leaders leftBehindBy(const State& state, const RetreatOrder& order) {
    Leaders left = state.leadersIn(state.battle->area, state.actor);
    for (const March& march : order.marches) {
        std::erase_if(
            left, [&](LeaderId leader) { return std::ranges::count(march.leaders, leader) > 0; });
    }
    return left;
}

RetreatOrder retreatTowards(const State& state, AreaId first) {
    Areas refuges = state.battle->running ? Areas{} : refugesOf(state, state.actor);
    std::erase(refuges, first);
    refuges.insert(refuges.begin(), first);
    RetreatOrder order;
    for (const AreaId area : refuges) {
        March march{{}, area};
        for (const LeaderId leader : leftBehindBy(state, order)) {
            march.leaders.push_back(leader);
            if (whyNotCross(state, march)) {
                march.leaders.pop_back();
            }
        }
        if (!march.leaders.empty()) {
            order.marches.push_back(std::move(march));
        }
    }
    return order;
}

RetreatOrder suggestedRetreat(const State& state) {
    const Areas refuges = refugesOf(state, state.actor);
    const auto cost = [&](AreaId area) {
        const RetreatOrder order = retreatTowards(state, area);
        return std::tuple(leftBehindBy(state, order).size(), order.marches.size(),
                          state[area].control != state.actor, -state.info(area).value);
    };
    return refuges.empty() ? RetreatOrder{}
                           : retreatTowards(state, std::ranges::min(refuges, {}, cost));
}

Objection whyNotRetreat(const State& state, const RetreatOrder& order) {
    const bool running = state.battle->running;
    if (running && order.marches.size() > 1) {
        return "Those who run away all go to the same area.";
    }
    Leaders left = state.leadersIn(state.battle->area, state.actor);
    for (const March& march : order.marches) {
        if (std::ranges::count(order.marches, march.to, &March::to) > 1) {
            return "Name all who go to " + state.name(march.to) + " together.";
        }
        for (const LeaderId leader : march.leaders) {
            if (std::erase(left, leader) == 0) {
                return state.name(leader) + " is not among those who must leave " +
                       state.name(state.battle->area) + ", or is named twice.";
            }
        }
        for (Objection objection :
             {whyNotCross(state, march), whyNoRefuge(state, state.actor, march.to)}) {
            if (objection) {
                return objection;
            }
        }
    }
    const Areas open = running && !order.marches.empty() ? Areas{order.marches.front().to}
                                                         : refugesOf(state, state.actor);
    for (const LeaderId leader : left) {
        for (const AreaId area : open) {
            if (!whyNotCross(state, joining(order, leader, area))) {
                return state.name(leader) + " can still go to " + state.name(area) +
                       ". Only those with nowhere to go are captured.";
            }
        }
    }
    return std::nullopt;
}

void retreat(State& state, const RetreatOrder& order, Log& log) {
    refuseIfAny(whyNotRetreat(state, order));
    const bool running = state.battle->running;
    for (const March& march : order.marches) {
        const std::string fleets = marchOff(state, {march});
        for (const LeaderId leader : march.leaders) {
            state[leader].disgraced = state[leader].disgraced || running;
        }
        log.add(inWords(state.names(march.leaders)) + (running ? " flee" : " withdraw") +
                (march.leaders.size() == 1 ? "s" : "") + " to " + state.name(march.to) +
                (running ? " in disgrace" : "") + fleets);
    }
    for (const LeaderId leader : state.leadersIn(state.battle->area, state.actor)) {
        log.add(state.name(leader) + " has no way out.");
        capture(state, leader, log);
    }
}

} // namespace thorns::proxy
