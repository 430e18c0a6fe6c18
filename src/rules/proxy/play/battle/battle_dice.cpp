#include "rules/proxy/play/battle/battle_dice.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/movement.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// The English first, or the attackers of independents.
std::vector<Side> sidesThatRoll(const State& state) {
    const Battle& battle = *state.battle;
    if (battle.stage == Battle::Stage::Pursuit) {
        return {enemyOf(battle.leaving.value())};
    }
    const Side first = battle.independents ? battle.aggressor : Side::English;
    return {first, enemyOf(first)};
}

bool isCertain(int goodFaces) {
    return goodFaces <= 0 || goodFaces >= dieSides;
}

void hitIndependents(State& state, Log& log) {
    Battle& battle = *state.battle;
    int& strength = state[*battle.independents].strength;
    const int lost = std::min(strength, std::exchange(battle.hits[enemyOf(battle.aggressor)], 0));
    const std::string name = state.name(*battle.independents);
    strength -= lost;
    if (lost > 0 && strength == 0) {
        state.earned.push_back({battle.aggressor, "The " + name + " eliminated", 1});
        log.add("The " + name + " lose their last SP: 1 VP to the " + adjective(battle.aggressor) +
                ".");
    } else if (lost > 0) {
        log.add("The " + name + " lose " + std::to_string(lost) + " SP, and have " +
                std::to_string(strength) + " left.");
    }
}

void fightRound(State& state, Faces& faces, Log& log) {
    Battle& battle = *state.battle;
    const bool pursuit = battle.stage == Battle::Stage::Pursuit;
    battle.rounds += pursuit ? 0 : 1;
    battle.crewIsOpen = {};
    for (const Side side : sidesThatRoll(state)) {
        const Volley volley = volleyOf(state, side, pursuit);
        std::vector<std::string> rolled;
        int& hits = battle.hits[enemyOf(side)] = 0;
        for (int die = 0; die < volley.dice(); ++die) {
            const int face = faces.next();
            hits += face >= volley.needs() ? 1 : 0;
            rolled.push_back(std::to_string(face));
        }
        log.add((pursuit ? "Pursuit" : "Round " + std::to_string(battle.rounds)) + ": the " +
                partyName(state, side) + " roll " + joined(rolled, " ") + " for " +
                (hits == 0 ? "no hit" : counted(hits, "hit")) + ", with " + volley.text() + ".");
    }
    battle.roundsWithoutHit = battle.hits == PerSide<int>{} ? battle.roundsWithoutHit + 1 : 0;
    if (battle.independents) {
        hitIndependents(state, log);
    }
    enterStage(state, Battle::Stage::Losses);
}

void besiege(State& state, Faces& faces, Log& log) {
    const SiegeOdds odds = siegeOdds(state);
    const bool certain = isCertain(odds.goodFaces());
    const int face = certain ? 1 : faces.next();
    const bool taken = face > odds.toBeat;
    log.add("The " + adjective(odds.besieger) + " need more than " + std::to_string(odds.toBeat) +
            " (" + odds.sum + "), " +
            (certain ? "so no die is rolled" : "and roll " + std::to_string(face)) +
            (taken ? ": the siege succeeds." : ": the siege fails."));
    if (taken) {
        for (const LeaderId leader : state.leadersIn(state.battle->area, enemyOf(odds.besieger))) {
            capture(state, leader, log);
        }
    } else {
        state.battle->leaving = odds.besieger;
    }
    enterStage(state, taken ? Battle::Stage::Fates : Battle::Stage::Retreat);
}

void pressOn(State& state, Faces& faces, Log& log) {
    const int bravery = braveryOf(state, state.battle->aggressor);
    const int face = faces.next();
    log.add("To press on, the commander rolls " + std::to_string(face) + " against bravery " +
            std::to_string(bravery) +
            (face <= bravery ? ": the fight goes on."
                             : ": the " + state.name(*state.battle->independents) + " slip away."));
    enterStage(state, face <= bravery ? Battle::Stage::Round : Battle::Stage::Fates);
}

void meetFate(State& state, LeaderId leader, int face, Log& log) {
    const LeaderInfo& info = state.info(leader);
    const Side enemy = enemyOf(*state[leader].side);
    Fate fate = fateOn(face + info.rank);
    std::string outcome = fate == Fate::Routed ? "routed." : "captured.";
    if (fate == Fate::Dead) {
        const int points = (info.rank == highestRank ? 2 : 1) + (state.isKing(leader) ? 1 : 0);
        state.earned.push_back({enemy, info.name + " killed", points});
        outcome = "killed, for " + std::to_string(points) + " VP to the " + adjective(enemy) + ".";
    } else if (fate == Fate::Captive && state.battle->independents) {
        fate = Fate::Routed;
        outcome = "routed, since independents keep no prisoners.";
    }
    log.add(info.name + " rolls " + std::to_string(face) + ", " + withSign(info.rank) +
            " for rank makes " + std::to_string(face + info.rank) + ": " + outcome);
    state[state[leader].at].leaderless += strengthOf(state[leader].troops, Kind::Mercenary);
    takeOffBoard(state, leader, fate);
}

std::string outcomeOf(const State& state) {
    const Battle& battle = *state.battle;
    if (battle.independents) {
        const int left = state[*battle.independents].strength;
        return "The " + state.name(*battle.independents) +
               (left == 0 ? " are eliminated." : " hold out with " + std::to_string(left) + " SP.");
    }
    if (state.isContested(battle.area)) {
        const auto fleets = [&](Side side) {
            return std::to_string(commandedStrength(state, battle.area, side, Kind::Fleet));
        };
        return "The naval battle leaves " + fleets(Side::English) + " English and " +
               fleets(Side::French) + " French fleet SP in command. The armies meet next.";
    }
    for (const Side side : sides) {
        if (!state.leadersIn(battle.area, side).empty()) {
            const bool siege = battle.kind == Battle::Kind::Siege;
            return "The " + adjective(side) +
                   (siege ? (battle.leaving ? " withstand the siege in " : " win the siege in ")
                          : " win the battle in ") +
                   state.name(battle.area) + ".";
        }
    }
    return "Neither side has a leader left in " + state.name(battle.area) + ".";
}

void conclude(State& state, Faces& faces, Log& log) {
    for (const LeaderId leader : state.leadersOfBoth(Fate::Fallen)) {
        meetFate(state, leader, faces.next(), log);
    }
    log.addHeadline(outcomeOf(state));
    const Battle ended = *state.battle;
    if (ended.independents) {
        state[*ended.independents].attacker.reset();
    }
    clearIdleMarkers(state);
    state.battle = nextFight(state, ended.area, ended.independents.has_value());
    if (state.battle) {
        enterStage(state, Battle::Stage::Command);
    } else {
        state.actor = state.initiative;
    }
}

} // namespace

std::optional<std::vector<Throw>> battleThrows(const State& state) {
    using enum Battle::Stage;
    const Battle& battle = *state.battle;
    std::vector<Throw> throws;
    if (battle.stage == Round && battle.kind == Battle::Kind::Siege) {
        if (const SiegeOdds odds = siegeOdds(state); !isCertain(odds.goodFaces())) {
            throws.push_back({adjective(odds.besieger), 1,
                              "needs " + std::to_string(odds.toBeat + 1) + " or more"});
        }
    } else if (battle.stage == Round || battle.stage == Pursuit) {
        for (const Side side : sidesThatRoll(state)) {
            const Volley volley = volleyOf(state, side, battle.stage == Pursuit);
            throws.push_back({partyName(state, side), volley.dice(), volley.text()});
        }
    } else if (battle.stage == PressOn) {
        throws.push_back({adjective(battle.aggressor), 1,
                          "go on with " + std::to_string(braveryOf(state, battle.aggressor)) +
                              " or less, the commander's bravery"});
    } else if (battle.stage == Fates) {
        for (const LeaderId leader : state.leadersOfBoth(Fate::Fallen)) {
            throws.push_back({state.name(leader), 1,
                              withSign(state.info(leader).rank) +
                                  " for rank. A total of 2 or 4 is killed, 7 or "
                                  "more routed, and any other captured"});
        }
    } else {
        return std::nullopt;
    }
    return throws;
}

void rollInBattle(State& state, Faces& faces, Log& log) {
    if (state.isAt(Battle::Stage::Fates)) {
        conclude(state, faces, log);
    } else if (state.isAt(Battle::Stage::PressOn)) {
        pressOn(state, faces, log);
    } else if (state.battle->kind == Battle::Kind::Siege) {
        besiege(state, faces, log);
    } else {
        fightRound(state, faces, log);
    }
}

} // namespace thorns::proxy
