#include "rules/proxy/play/battle/battle.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/battle/retreat.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

using Stage = Battle::Stage;

bool isASideGone(const State& state) {
    return std::ranges::any_of(sides,
                               [&](Side side) { return strengthInBattle(state, side) == 0; });
}

void afterCommanders(State& state) {
    const Battle& battle = *state.battle;
    const std::optional<Side> control = state[battle.area].control;
    if (battle.kind == Battle::Kind::Naval) {
        enterStage(state, Stage::Embark);
    } else if (battle.kind == Battle::Kind::Field && control) {
        enterStage(state, Stage::SiegeOrField);
        state.actor = *control;
    } else {
        enterStage(state, Stage::Round);
    }
}

void afterLosses(State& state, Log& log) {
    Battle& battle = *state.battle;
    battle.hits = {};
    const bool lastRound =
        battle.kind != Battle::Kind::Field && battle.rounds >= roundsAtSeaOrInTheHills;
    if (isASideGone(state) || lastRound) {
        if (battle.independents && !isASideGone(state)) {
            log.add("After three rounds, the " + state.name(*battle.independents) + " slip away.");
        }
        enterStage(state, Stage::Fates);
    } else if (battle.leaving) {
        enterStage(state, Stage::Retreat);
    } else if (battle.kind == Battle::Kind::Naval) {
        enterStage(state, Stage::Round);
    } else {
        enterStage(state, battle.independents ? Stage::PressOn : Stage::StandOrRun);
    }
}

bool advanceLosses(State& state, Log& log) {
    if (lossChoices(state).empty()) {
        finishStage(state, log);
        return true;
    }
    const LoseOrder forced = forcedLosses(state);
    if (!forced.pieces.empty()) {
        lose(state, forced, log);
    }
    return !forced.pieces.empty();
}

bool advanceRetreat(State& state, Log& log) {
    const RetreatOrder order = suggestedRetreat(state);
    const std::size_t refuges = refugesOf(state, state.actor).size();
    if (refuges > 1 || (refuges == 1 && !leftBehindBy(state, order).empty())) {
        return false;
    }
    retreat(state, order, log);
    finishStage(state, log);
    return true;
}

} // namespace

std::optional<Battle> nextFight(const State& state, AreaId area, bool maySail) {
    std::vector<IndependentId> attacked = state.scenario->allIndependents();
    std::erase_if(attacked, [&](IndependentId id) {
        return state.info(id).area != area || !state[id].attacker;
    });
    if (!attacked.empty()) {
        const IndependentId first =
            std::ranges::min(attacked, {}, [&](IndependentId id) { return state[id].declared; });
        return Battle{area, Battle::Kind::Independents, *state[first].attacker, first};
    }
    if (!state.isContested(area)) {
        return std::nullopt;
    }
    const bool atSea = maySail && std::ranges::all_of(sides, [&](Side side) {
                           return commandedStrength(state, area, side, Kind::Fleet) > 0;
                       });
    return Battle{area, atSea ? Battle::Kind::Naval : Battle::Kind::Field,
                  state[area].aggressor.value_or(state.initiative)};
}

Areas battlefields(const State& state) {
    Areas areas = state.scenario->allAreas();
    std::erase_if(areas, [&](AreaId area) { return !nextFight(state, area, false); });
    return areas;
}

void beginBattle(State& state, AreaId area) {
    state.battle = nextFight(state, area, true);
    if (!state.battle) {
        throw Refusal("There is no battle to fight in " + state.name(area) + ". It can be " +
                      inWords(state.names(battlefields(state)), "or") + ".");
    }
    enterStage(state, Stage::Command);
}

void enterStage(State& state, Stage stage) {
    Battle& battle = *state.battle;
    battle.stage = stage;
    battle.pressesOn = false;
    state.actor =
        battle.independents ? battle.aggressor : battle.leaving.value_or(enemyOf(state.initiative));
}

void nameCommander(State& state, LeaderId leader, Log& log) {
    const Leaders choices = commanderChoices(state, state.actor);
    if (std::ranges::count(choices, leader) == 0) {
        throw Refusal(state.name(leader) + " cannot command the " + adjective(state.actor) +
                      " here. By rank it must be " + inWords(state.names(choices), "or") + ".");
    }
    Battle& battle = *state.battle;
    battle.commander[state.actor] = leader;
    const LeaderInfo& info = state.info(leader);
    const std::string bravery = " (bravery " + std::to_string(info.bravery);
    if (battle.kind == Battle::Kind::Naval) {
        log.add(info.name + bravery + ") commands the " + adjective(state.actor) + " at sea.");
    } else {
        const Side enemy = enemyOf(state.actor);
        log.add(info.name + bravery + ", battle rating " + std::to_string(info.battleRating) +
                ") commands " + std::to_string(strengthInBattle(state, state.actor)) + " " +
                adjective(state.actor) + " SP" +
                (battle.independents
                     ? ", against " + std::to_string(strengthInBattle(state, enemy)) + " SP of " +
                           partyName(state, enemy) + " (bravery " +
                           std::to_string(braveryOf(state, enemy)) + ")."
                     : "."));
    }
    finishStage(state, log);
}

void finishStage(State& state, Log& log) {
    const Battle& battle = *state.battle;
    if (!battle.independents && !battle.leaving && state.actor != state.initiative) {
        state.actor = state.initiative;
    } else if (battle.stage == Stage::Command) {
        afterCommanders(state);
    } else if (battle.stage == Stage::Losses) {
        afterLosses(state, log);
    } else {
        enterStage(state, battle.stage == Stage::Retreat ? Stage::Fates : Stage::Round);
    }
}

bool mayRepel(const State& state) {
    return state.isAt(Stage::StandOrRun) && state.actor != state.battle->aggressor &&
           state.battle->roundsWithoutHit >= quietRoundsForRetreat;
}

void answerInBattle(State& state, Answer answer, Log& log) {
    Battle& battle = *state.battle;
    const std::string who = "The " + adjective(state.actor);
    if (answer == Answer::Siege) {
        battle.kind = Battle::Kind::Siege;
        log.add(who + " stand a siege.");
        enterStage(state, Stage::Round);
    } else if (answer == Answer::Field) {
        log.add(who + " come out to fight in the field.");
        enterStage(state, Stage::Round);
    } else if (answer == Answer::Stand) {
        finishStage(state, log);
    } else if (answer == Answer::FightOn) {
        finishStage(state, log);
        // A retreat that can now be forced is too large a choice to be made for the other side.
        if (state.isAt(Stage::StandOrRun) && !mayRepel(state)) {
            finishStage(state, log);
        }
    } else if (answer == Answer::Run) {
        battle.leaving = state.actor;
        battle.running = true;
        log.add(who + " run away.");
        enterStage(state, Stage::Pursuit);
    } else if (answer == Answer::Repel) {
        if (!mayRepel(state)) {
            throw Refusal("Only the defender can force a retreat, and only after three rounds "
                          "running without a hit.");
        }
        battle.leaving = battle.aggressor;
        log.add("After three rounds without a hit, the " + adjective(battle.aggressor) +
                " are made to retreat.");
        enterStage(state, Stage::Retreat);
    } else if (answer == Answer::PressOn) {
        log.add(who + " try to press on.");
        battle.pressesOn = true;
    } else {
        log.add(who + " break off the attack.");
        enterStage(state, Stage::Fates);
    }
}

bool advanceBattle(State& state, Log& log) {
    if (!state.isAt(Stage::Losses) && !state.isAt(Stage::Fates) && isASideGone(state)) {
        enterStage(state, Stage::Fates);
        return true;
    }
    switch (state.battle->stage) {
    case Stage::Command: {
        const Leaders choices = commanderChoices(state, state.actor);
        if (choices.size() == 1) {
            nameCommander(state, choices.front(), log);
        } else if (choices.empty()) {
            finishStage(state, log);
        }
        return choices.size() <= 1;
    }
    case Stage::Embark:
        if (berths(state) > 0 && !ashore(state).empty()) {
            return false;
        }
        embark(state, {}, log);
        state.battle->crewIsOpen[state.actor] = !ashore(state).empty();
        finishStage(state, log);
        return true;
    case Stage::Losses:
        return advanceLosses(state, log);
    case Stage::Retreat:
        return advanceRetreat(state, log);
    default:
        return false;
    }
}

Orders battleOrders(const State& state) {
    Orders orders;
    switch (state.battle->stage) {
    case Stage::Command:
        for (const LeaderId leader : commanderChoices(state, state.actor)) {
            orders.emplace_back(LeaderOrder{LeaderOrder::Verb::Command, leader});
        }
        return orders;
    case Stage::Embark:
        return {suggestedCrew(state), troopsFirstCrew(state, state.actor), EmbarkOrder{},
                EmbarkOrder{{ashore(state).back()}}};
    case Stage::Round:
        if (const std::optional<Side> side = sideWithOpenCrew(state)) {
            orders = {troopsFirstCrew(state, *side), EmbarkOrder{}};
        }
        return orders;
    case Stage::SiegeOrField:
        return {Answer::Siege, Answer::Field};
    case Stage::Losses:
        orders.emplace_back(suggestedLosses(state));
        for (const Piece& piece : lossChoices(state)) {
            orders.emplace_back(LoseOrder{{piece}});
        }
        return orders;
    case Stage::PressOn:
        return state.battle->pressesOn ? orders : Orders{Answer::BreakOff};
    case Stage::StandOrRun:
        return mayRepel(state) ? Orders{Answer::Stand, Answer::Run, Answer::Repel}
                               : Orders{Answer::Stand, Answer::Run};
    case Stage::Retreat:
        orders.emplace_back(suggestedRetreat(state));
        for (const AreaId area : refugesOf(state, state.actor)) {
            orders.emplace_back(retreatTowards(state, area));
        }
        return orders;
    default:
        return orders;
    }
}

} // namespace thorns::proxy
