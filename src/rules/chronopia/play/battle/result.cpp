#include "rules/chronopia/play/battle/result.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/economy/building.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>
#include <set>

namespace thorns::chronopia {
namespace {

void checkLosses(const State& state, const Meeting& meeting, const std::vector<Loss>& losses) {
    std::set<const Unit*> listed;
    for (const Loss& loss : losses) {
        const Unit& unit = state[loss.unit];
        if (!meeting.parties().contains(loss.unit.player) ||
            state.armyOf(loss.unit).hex != meeting.hex) {
            throw Refusal(unit.name + " of " + state.the(loss.unit.player) +
                          " is not in this battle.");
        }
        if (!listed.insert(&unit).second) {
            throw Refusal(unit.name + " is listed twice.");
        }
        if (loss.routedOnTwenty && !state.uses(Option::Deserters)) {
            throw Refusal(
                "A rout on a 20 matters only with deserters, and that optional rule is off.");
        }
        if (loss.routedOnTwenty && (!unit.isWarband() || loss.models >= unit.models)) {
            throw Refusal("Only a warband with survivors can desert, and " + unit.name +
                          " is none.");
        }
    }
}

void takeLosses(State& state, Meeting& meeting, const std::vector<Loss>& losses, Log& log) {
    checkLosses(state, meeting, losses);
    std::vector<std::string> sums;
    for (const PlayerId player : {meeting.attacker, meeting.defender}) {
        int points = 0;
        for (const Loss& loss : losses) {
            if (loss.unit.player == player && loss.routedOnTwenty) {
                meeting.routed.push_back({player, state[loss.unit].name});
            }
            points += loss.unit.player == player ? suffer(state, loss, log) : 0;
        }
        log.book(player, "Losses in " + state.name(meeting.hex), 0, -points);
        sums.push_back(state.name(player) + " " + std::to_string(points));
    }
    log.tell(meeting.parties(), "Points lost: " + joined(sums, ", ") + ".");
}

void win(State& state, Meeting& meeting, PlayerId victor, const std::string& how, Log& log) {
    const HexId hex = meeting.hex;
    const PlayerId loser = meeting.foeOf(victor);
    if (state.armiesOf(victor, hex).empty()) {
        throw Refusal("The " + state.name(victor) +
                      " have nobody left, and so cannot hold the field.");
    }
    meeting.leaving = loser;
    for (const ArmyId id : state.armiesOf(victor, hex)) {
        state[id].victorious = true;
    }
    // With a third army still there, the hex goes to whoever stands last.
    const bool takes =
        state[hex].holder != victor && std::ranges::all_of(state.playersIn(hex), [&](PlayerId it) {
            return meeting.parties().contains(it);
        });
    const std::optional<Improvement> walls = state[hex].oneOf(defences);
    if (walls && meeting.kind == Meeting::Kind::Assault && victor == meeting.aggressor) {
        destroy(state, victor, hex, *walls, log);
    }
    if (takes) {
        state.handOver(hex, victor);
    }
    log.tell(witnessesOf(state, meeting), how +
                                              (takes                         ? ", and take "
                                               : state[hex].holder == victor ? ", and keep "
                                                                             : " in ") +
                                              state.name(hex) + ".");
}

void endRaid(State& state, Meeting& meeting, int through, int needed, Log& log) {
    const PlayerId raider = *meeting.aggressor;
    if (const int left = state.points(raider, meeting.hex); through > left) {
        throw Refusal("Only " + counted(left, "point") + " of the raiders are left, so " +
                      std::to_string(through) + " cannot have got through.");
    }
    log.tell({raider}, "The raiders get " + counted(through, "point") + " through, and needed " +
                           std::to_string(needed) + ".");
    if (through >= needed) {
        destroy(state, raider, meeting.hex, *meeting.target, log);
    } else {
        log.tell(witnessesOf(state, meeting), "The raid of " + state.the(raider) + " fails.");
    }
    meeting.leaving = raider;
}

void decide(State& state, Meeting& meeting, ResultOrder::Outcome outcome, int needed, Log& log) {
    using enum ResultOrder::Outcome::Kind;
    if ((outcome.kind == Through) != (meeting.kind == Meeting::Kind::Raid)) {
        throw Refusal(
            outcome.kind == Through
                ? "This is no raid. Say who won or broke off, or that it was a draw."
                : "This is a raid. Give the points that got through, as in: 350 through.");
    }
    if ((outcome.kind == Wins || outcome.kind == BreaksOff) &&
        !meeting.parties().contains(outcome.player)) {
        throw Refusal("The " + state.name(outcome.player) + " are not in this battle.");
    }
    const PlayerId other = meeting.foeOf(outcome.player);
    switch (outcome.kind) {
    case Wins:
        return win(state, meeting, outcome.player,
                   "The " + state.name(outcome.player) + " defeat " + state.the(other), log);
    case BreaksOff:
        return win(state, meeting, other,
                   "The " + state.name(outcome.player) + " break off. The " + state.name(other) +
                       " win",
                   log);
    case Through:
        return endRaid(state, meeting, outcome.points, needed, log);
    case Draw:
        meeting.leaving =
            meeting.kind == Meeting::Kind::Assault ? *meeting.aggressor : meeting.attacker;
        if (state.armiesOf(meeting.attacker, meeting.hex).empty() !=
            state.armiesOf(meeting.defender, meeting.hex).empty()) {
            throw Refusal("Only one side has anybody left, so that side has won.");
        }
        log.tell(witnessesOf(state, meeting),
                 "The battle is drawn, and " + state.name(meeting.hex) + " does not change hands.");
    }
}

} // namespace

int pointsToGetThrough(const State& state, const Meeting& meeting) {
    return (state.points(*meeting.aggressor, meeting.hex) + 2) / 3;
}

int suffer(State& state, const Loss& loss, Log& log) {
    const PlayerId player = loss.unit.player;
    Unit& unit = state.edit(loss.unit);
    if (loss.models > unit.models) {
        throw Refusal(unit.name + " has " + counted(unit.models, "model") + ", and cannot lose " +
                      std::to_string(loss.models) + ".");
    }
    if (loss.templeSurvives && !unit.templeBearer) {
        throw Refusal(unit.name + " has no temple standard or musician.");
    }
    const bool destroyed = loss.models == unit.models;
    int points = destroyed ? pointsOf(*state.scenario, unit) : loss.models * unit.cost;
    std::vector<std::string> parts;
    if (loss.models > 0) {
        parts.push_back(std::to_string(loss.models) + " of " + counted(unit.models, "model"));
    }
    for (const Bearer bearer : bearers) {
        const bool fromTemple =
            unit.templeBearer == bearer && !loss.templeSurvives.value_or(!destroyed);
        if (loss.bearers.contains(bearer) && !unit.bearers.contains(bearer)) {
            throw Refusal(unit.name + " has no " + wordFor(bearer, bearerWords) +
                          " of its own to lose.");
        }
        if (loss.bearers.contains(bearer) || fromTemple) {
            points += destroyed ? 0 : priceOf(*state.scenario, bearer);
            parts.push_back((fromTemple ? "the temple " : "the ") + wordFor(bearer, bearerWords));
            unit.bearers.set(bearer, false);
            unit.templeBearer = fromTemple ? std::nullopt : unit.templeBearer;
        }
    }
    unit.models -= loss.models;
    const std::string who = unit.name + " of " + state.the(player);
    if (!destroyed && !parts.empty()) {
        log.tell({player}, who + ": lost " + inWords(parts) + ".");
    } else if (destroyed) {
        log.tell({player}, who + (unit.isWarband() ? ": destroyed" : ": killed") +
                               (unit.items.empty() ? "" : ", with the " + inWords(unit.items)) +
                               (unit.templeBearer
                                    ? ". The temple " + wordFor(*unit.templeBearer, bearerWords) +
                                          " survives, and can be reassigned."
                                    : "."));
        if (unit.templeBearer) {
            ++state.edit(player).spareBearers[*unit.templeBearer];
        }
        state.removeUnit(loss.unit);
    }
    return points;
}

void recordResult(State& state, const ResultOrder& order, Log& log) {
    Meeting& meeting = meetingFor(state, order.hex, log);
    checkStage(state, meeting, {Meeting::Stage::Table});
    const int needed = meeting.kind == Meeting::Kind::Raid ? pointsToGetThrough(state, meeting) : 0;
    takeLosses(state, meeting, order.losses, log);
    decide(state, meeting, order.outcome, needed, log);
    // Raiders who leave no defender alive have nobody to run from.
    if (state.armiesOf(meeting.foeOf(*meeting.leaving), order.hex).empty()) {
        meeting.leaving.reset();
    }
    if (meeting.routed.empty()) {
        fallBack(state, meeting, log);
    } else {
        meeting.stage = Meeting::Stage::Desertion;
    }
}

void rollForDesertion(State& state, Meeting& meeting, const std::vector<int>& faces, Log& log) {
    auto face = faces.begin();
    for (const UnitId& id : std::exchange(meeting.routed, {})) {
        const Unit unit = state[id];
        const int leadership = leadershipOf(*state.scenario, unit);
        const bool deserts = *face > leadership;
        log.tell({id.player}, unit.name + " of " + state.the(id.player) +
                                  " routed on a 20, and now roll " + std::to_string(*face++) +
                                  " against leadership " + std::to_string(leadership) +
                                  (deserts ? ". They desert." : ". They stay."));
        if (deserts) {
            log.book(id.player, unit.name + " deserted", 0, -pointsOf(*state.scenario, unit));
            state.removeUnit(id);
        }
    }
    fallBack(state, meeting, log);
}

} // namespace thorns::chronopia
