#include "rules/proxy/play/phases/leaders.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/phases/movement.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// Puts a leader in play with some plain troops, or with the Templars instead. Returns those.
Troops takeTheField(State& state, LeaderId leader, AreaId area, int troops) {
    Troops given(static_cast<std::size_t>(troops));
    if (state.info(leader).templar) {
        given = std::exchange(state.templarsHaveCome, true) ? Troops{} : Troops{{Kind::Templar}};
    }
    arrive(state, leader, area);
    return state[leader].troops = given;
}

void launchFirstFleets(State& state, AreaId area) {
    for (int left = state.info(area).fleetAtStart; left > 0; left -= 2) {
        const Unit fleet{Kind::Fleet, area, std::min(left, 2)};
        Troops* holder = &state[area].unassigned;
        for (const LeaderId leader : state.scenario->allLeaders()) {
            if (state[leader].fate == Fate::InPlay && state[leader].at == area &&
                !whyNotLead(state, leader, fleet)) {
                holder = &state[leader].troops;
                break;
            }
        }
        addUnit(*holder, fleet);
    }
}

Leaders mortals(const State& state) {
    Leaders found = state.scenario->allLeaders();
    std::erase_if(found, [&](LeaderId leader) {
        return state[leader].fate == Fate::Waiting || state[leader].fate == Fate::Dead ||
               deadlyFaces(state, leader) == 0;
    });
    return found;
}

std::string diesOn(int faces) {
    return faces == 1 ? "dies on 1" : "dies on " + std::to_string(faces) + " or less";
}

} // namespace

State openingState(std::shared_ptr<const Scenario> scenario) {
    State state{std::move(scenario)};
    const Scenario& board = *state.scenario;
    for (const AreaId id : board.allAreas()) {
        state.areas.push_back(
            {board[id].firstControl, std::nullopt,
             Troops(static_cast<std::size_t>(board[id].mercenaries), {Kind::Mercenary, id})});
    }
    for (const IndependentInfo& force : board.independents) {
        state.independents.push_back({force.fullStrength()});
    }
    for (const LeaderInfo& leader : board.leaders) {
        state.leaders.push_back({Fate::Waiting, leader.side});
    }
    for (const LeaderId id : board.allLeaders()) {
        if (const LeaderInfo& info = board[id]; info.side && info.arrives == 0) {
            takeTheField(state, id, info.home, info.troops);
            state.king[*info.side] = info.king ? id : state.king[*info.side];
        }
    }
    for (const AreaId id : board.allAreas()) {
        launchFirstFleets(state, id);
    }
    return state;
}

void takeOffBoard(State& state, LeaderId leader, Fate fate) {
    leaveBehind(state, leader, false);
    state[leader] = {fate, state[leader].side};
    if (fate == Fate::Dead && state.isKing(leader)) {
        state.king[*state[leader].side].reset();
    }
}

int deadlyFaces(const State& state, LeaderId leader) {
    return std::clamp(state.turn - state.info(leader).arrives, 0, dieSides);
}

std::vector<Throw> deathThrows(const State& state) {
    std::vector<Throw> throws;
    for (const LeaderId leader : mortals(state)) {
        if (deadlyFaces(state, leader) < dieSides) {
            throws.push_back({state.name(leader), 1, diesOn(deadlyFaces(state, leader))});
        }
    }
    return throws;
}

void rollForDeaths(State& state, Faces& faces, Log& log) {
    Leaders dead;
    for (const LeaderId leader : mortals(state)) {
        const int deadly = deadlyFaces(state, leader);
        const int face = deadly < dieSides ? faces.next() : 0;
        log.add(state.name(leader) +
                (face == 0 ? " has lived six turns"
                           : " rolls " + std::to_string(face) + " (" + diesOn(deadly) + ")") +
                (face <= deadly ? ", and dies." : ", and lives."));
        if (face <= deadly) {
            dead.push_back(leader);
            takeOffBoard(state, leader, Fate::Dead);
        }
    }
    log.headline = dead.empty()
                       ? "Nobody dies."
                       : inWords(state.names(dead)) + (dead.size() == 1 ? " dies." : " die.");
    clearIdleMarkers(state);
    state.enter(Phase::Picking);
}

Leaders leadersToPick(const State& state) {
    const int due = state.phase <= Phase::OpeningPick ? 0 : state.turn;
    Leaders found = state.scenario->allLeaders();
    std::erase_if(found, [&](LeaderId leader) {
        return state[leader].side || state[leader].fate != Fate::Waiting ||
               state.info(leader).arrives > due;
    });
    return found;
}

void rollForFirstPick(State& state, Faces& faces, Log& log) {
    const int english = faces.next();
    const int french = faces.next();
    state.phase = Phase::OpeningPick;
    state.actor = english >= french ? Side::English : Side::French;
    log.addHeadline("The English roll " + std::to_string(english) + " and the French " +
                    std::to_string(french) + ": the " + adjective(state.actor) + " pick first" +
                    (english == french ? ", on a tie." : "."));
}

void pick(State& state, LeaderId leader, Log& log) {
    const Leaders choices = leadersToPick(state);
    if (std::ranges::count(choices, leader) == 0) {
        throw Refusal(state.name(leader) + " cannot be picked now. It can be " +
                      inWords(state.names(choices), "or") + ".");
    }
    state[leader].side = state.actor;
    std::string ending = ".";
    if (state.phase == Phase::OpeningPick) {
        const LeaderInfo& info = state.info(leader);
        const bool wasContested = state.isContested(info.home);
        const Troops troops = takeTheField(state, leader, info.home, info.troops);
        ending = ", in " + state.name(info.home) + " with " + troopsText(*state.scenario, troops) +
                 "." + aggressorRemark(state, info.home, wasContested);
    }
    log.addHeadline(state.name(leader) + " joins the " + adjective(state.actor) + ending);
    state.actor = enemyOf(state.actor);
}

Leaders leadersToPlace(const State& state) {
    Leaders found = state.scenario->allLeaders();
    std::erase_if(found, [&](LeaderId id) {
        const bool arrives =
            state[id].fate == Fate::Waiting && state.info(id).arrives <= state.turn;
        return state[id].side != state.actor || (!arrives && state[id].fate != Fate::Routed);
    });
    return found;
}

Objection whyNotPlace(const State& state, LeaderId leader, AreaId area) {
    const Leaders waiting = leadersToPlace(state);
    if (std::ranges::count(waiting, leader) == 0) {
        return state.name(leader) + " is not waiting to be placed by the " +
               adjective(state.actor) + ".";
    }
    const AreaId home = state.info(leader).home;
    if (area == home || state.info(area).isNeutral() || state[area].control == state.actor) {
        return std::nullopt;
    }
    return state.name(leader) + " can go home to " + state.name(home) +
           ", to a neutral area, or to one that the " + adjective(state.actor) + " control. " +
           state.name(area) + " is none of these.";
}

PlaceOrder suggestedPlaces(const State& state) {
    PlaceOrder order;
    for (const LeaderId leader : leadersToPlace(state)) {
        order.placings.push_back({{leader}, state.info(leader).home});
    }
    return order;
}

void place(State& state, const PlaceOrder& order, Log& log) {
    for (const March& placing : order.placings) {
        for (const LeaderId leader : placing.leaders) {
            refuseIfAny(whyNotPlace(state, leader, placing.to));
            const LeaderInfo& info = state.info(leader);
            const bool routed = state[leader].fate == Fate::Routed;
            const bool wasContested = state.isContested(placing.to);
            const Troops troops =
                takeTheField(state, leader, placing.to, placing.to == info.home ? info.rank : 0);
            log.addHeadline(
                info.name + (routed ? " returns in " : " arrives in ") + state.name(placing.to) +
                (troops.empty() ? "." : " with " + troopsText(*state.scenario, troops) + ".") +
                aggressorRemark(state, placing.to, wasContested));
        }
    }
}

Leaders heirs(const State& state) {
    Leaders found = state.king[state.actor] ? Leaders{} : state.leadersOf(state.actor);
    std::erase_if(found, [&](LeaderId leader) { return state.info(leader).rank < highestRank; });
    return found;
}

void crown(State& state, LeaderId leader, Log& log) {
    const Leaders choices = heirs(state);
    if (std::ranges::count(choices, leader) == 0) {
        throw Refusal("The " + adjective(state.actor) +
                      " must crown one of their 3-star leaders: " +
                      inWords(state.names(choices), "or") + ".");
    }
    state.king[state.actor] = leader;
    log.addHeadline(state.name(leader) + " is crowned.");
}

} // namespace thorns::proxy
