#include "rules/proxy/record/explain.hpp"

#include "core/overloaded.hpp"
#include "core/text/direction.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/battle/crew.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/score.hpp"

#include <cmath>

namespace thorns::proxy {
namespace {

std::string percentText(double chance) {
    const long rounded = std::lround(100 * chance);
    return rounded == 100 && chance < 1 ? "over 99%" : std::to_string(rounded) + "%";
}

std::string nextInBattle(const State& state, const std::string& who) {
    const Battle& battle = *state.battle;
    const std::string where = " in " + state.name(battle.area) + ".";
    switch (battle.stage) {
    case Battle::Stage::Command:
        return who + " name their commander" + where;
    case Battle::Stage::Embark:
        return who + " choose who goes aboard" + where;
    case Battle::Stage::SiegeOrField:
        return who + " choose between a siege and a field battle" + where;
    case Battle::Stage::Round:
        if (const std::optional<Side> side = sideWithOpenCrew(state)) {
            return "The " + adjective(*side) + " may change who is aboard, before round 1" + where;
        }
        return (battle.kind == Battle::Kind::Siege
                    ? "The die is due for the siege"
                    : "The dice are due for round " + std::to_string(battle.rounds + 1)) +
               where;
    case Battle::Stage::Losses:
        return who + " take " + counted(battle.hits[state.actor], "hit") + where;
    case Battle::Stage::PressOn:
        return who + (battle.pressesOn ? " roll to press on" : " roll to press on, or break off") +
               where;
    case Battle::Stage::StandOrRun:
        return who +
               (mayRepel(state) ? " stand, run away or force a retreat" : " stand or run away") +
               where;
    case Battle::Stage::Pursuit:
        return "The dice are due for the pursuit" + where;
    case Battle::Stage::Retreat:
        return who + " choose where to go from " + state.name(battle.area) + ".";
    case Battle::Stage::Fates:
        break;
    }
    return "The dice are due for the leaders who fell" + where;
}

} // namespace

std::optional<std::size_t> placeOnTrack(Phase phase) {
    constexpr std::array<std::size_t, phaseWords.size()> places{0, 0, 0, 1, 2, 3, 4,  5,  6, 6,
                                                                7, 8, 8, 8, 9, 9, 10, 10, 10};
    return phase < Phase::Initiative ? std::nullopt : std::optional(places[indexOf(phase)]);
}

std::string chapterOf(const State& state) {
    if (state.battle) {
        return state.battle->independents ? battleTitle(state)
                                          : "Battle in " + state.name(state.battle->area);
    }
    const std::optional<std::size_t> place = placeOnTrack(state.phase);
    return place ? trackNames[*place] : "Set-up";
}

std::string momentOf(const State& state) {
    const std::optional<std::size_t> place = placeOnTrack(state.phase);
    if (!place || state.phase == Phase::Over) {
        return place ? "The end" : "Set-up";
    }
    constexpr std::array<const char*, trackNames.size()> shortNames{
        "initiative", "impulses", "battles",  "control",    "raising", "deploying",
        "prisoners",  "deaths",   "arrivals", "unassigned", "score"};
    return "Turn " + std::to_string(state.turn) + ", " + shortNames[*place];
}

std::string turnText(const State& state) {
    const std::vector<std::string>& years = state.scenario->years;
    return "Turn " + std::to_string(state.turn) + " of " + std::to_string(state.scenario->turns) +
           (state.turn <= std::ssize(years) ? ", " + years[static_cast<std::size_t>(state.turn - 1)]
                                            : "");
}

std::string battleTitle(const State& state) {
    const Battle& battle = *state.battle;
    constexpr std::array openings{"", "Naval battle in ", "Battle in ", "Siege in "};
    return battle.independents ? "Attack on the " + state.name(*battle.independents)
                               : openings[indexOf(battle.kind)] + state.name(battle.area);
}

std::string whatComesNext(const State& state) {
    const std::string who = "The " + adjective(state.actor);
    switch (state.phase) {
    case Phase::Opening:
        return "The dice are due for the first pick of a non-aligned leader.";
    case Phase::OpeningPick:
    case Phase::Picking:
        return who + " pick a non-aligned leader.";
    case Phase::Initiative:
        return "The dice are due for the initiative.";
    case Phase::Impulses:
        return who + " play impulse " +
               std::to_string(state.impulsesInAll[state.actor] - state.impulses[state.actor] + 1) +
               " of " + std::to_string(state.impulsesInAll[state.actor]) + ".";
    case Phase::Battles:
        return state.battle ? nextInBattle(state, who) : who + " choose the next battle.";
    case Phase::Control:
        return "The dice are due for control.";
    case Phase::Raising:
        return who + " raise troops.";
    case Phase::Deploying:
        return who + " deploy troops.";
    case Phase::Exchanging:
        return who + " choose which prisoners are exchanged.";
    case Phase::Ransoming:
        return who + " may pay a ransom.";
    case Phase::Deaths:
        return "The dice are due for the leaders' lives.";
    case Phase::Placing:
        return who + " place leaders.";
    case Phase::Crowning:
        return who + " crown a king.";
    case Phase::Gathering:
        return who + " take up unassigned troops.";
    case Phase::Over:
        return outcomeText(state);
    default:
        return "Turn " + std::to_string(state.turn) + " has ended.";
    }
}

std::string diceText(const std::vector<Throw>& throws) {
    int dice = 0;
    std::vector<std::string> parts;
    for (const Throw& each : throws) {
        dice += each.dice;
        parts.push_back(each.who + (each.dice > 1 ? " " + std::to_string(each.dice) : ""));
    }
    return dice == 1 ? "1 die"
                     : std::to_string(dice) + " dice, in this order: " + joined(parts, ", ");
}

std::string stepName(const State& state, const Order& order) {
    const std::string whose = "the " + adjective(state.actor) + " ";
    return std::visit(
        Overloaded{
            [&](const RollOrder&) -> std::string { return "the roll"; },
            [&](const LeaderOrder& it) {
                constexpr std::array openings{"the pick of ", "the command of ", "the crowning of ",
                                              "the combining of fleets by ",
                                              "the splitting of a fleet by "};
                return openings[indexOf(it.verb)] + state.name(it.leader);
            },
            [&](Answer it) { return whose + (it <= Answer::PassAll ? "pass" : "decision"); },
            [&](const MoveOrder& it) { return "the move to " + state.name(it.march.to); },
            [&](const RemoveControlOrder& it) {
                return "the removal of control in " + state.name(it.area);
            },
            [&](const AttackOrder& it) {
                return "the attack on the " + state.name(it.independents);
            },
            [&](const FightOrder& it) {
                return "the choice of the battle in " + state.name(it.area);
            },
            [&](const EmbarkOrder&) -> std::string { return "the embarking"; },
            [&](const LoseOrder&) { return whose + "losses"; },
            [&](const RetreatOrder&) { return whose + "retreat"; },
            [&](const RaiseOrder&) { return whose + "raising of troops"; },
            [&](const DeployOrder&) { return whose + "deployment"; },
            [&](const ExchangeOrder&) -> std::string { return "the exchange of prisoners"; },
            [&](const RansomOrder& it) { return "the ransom of " + state.name(it.leader); },
            [&](const PlaceOrder&) { return whose + "placing of leaders"; },
            [&](const PlayerOrder& it) { return "the new " + adjective(it.side) + " player"; },
            [&](const StandingOrder& it) {
                return "the " + adjective(it.side) + " standing orders";
            },
            [&](const OutsideDiceOrder&) -> std::string { return "the choice of dice"; },
            [&](const NoteOrder&) -> std::string { return "the note"; },
            [&](const RulingOrder&) -> std::string { return "the ruling"; },
        },
        order);
}

std::string withPlayer(const State& state, Side side) {
    return realm(side) +
           (state.players[side].empty() ? "" : " (" + isolated(state.players[side]) + ")");
}

std::string ratingsText(const LeaderInfo& leader) {
    return counted(leader.rank, "star") + ", bravery " + std::to_string(leader.bravery) +
           ", battle rating " + std::to_string(leader.battleRating);
}

std::string traitsText(const State& state, LeaderId leader) {
    const LeaderInfo& info = state.info(leader);
    std::vector<std::string> traits;
    for (const auto& [has, trait] : {std::pair{state.isKing(leader), "King"},
                                     {info.admiral, "Admiral"},
                                     {info.longbow, "Longbow leader"},
                                     {info.templar, "Master of the Templars"},
                                     {info.frees.has_value(), "Braveheart"},
                                     {!info.side, "Non-aligned"},
                                     {state[leader].disgraced, "Disgraced"}}) {
        if (has) {
            traits.emplace_back(trait);
        }
    }
    return joined(traits, ", ");
}

std::string whereabouts(const State& state, LeaderId leader) {
    const int arrives = state.info(leader).arrives;
    switch (state[leader].fate) {
    case Fate::Waiting:
        return arrives == 0 ? "Comes at the set-up" : "Comes in turn " + std::to_string(arrives);
    case Fate::InPlay:
        return "In " + state.name(state[leader].at);
    case Fate::Fallen:
        return "Fallen in " + state.name(state[leader].at);
    case Fate::Routed:
        return "Routed";
    case Fate::Captive:
        return "A prisoner";
    case Fate::Dead:
        break;
    }
    return "Dead";
}

std::string ageText(const State& state, LeaderId leader) {
    const int age = std::max(state.turn - state.info(leader).arrives, 0);
    const bool rolled = state.phase > Phase::Deaths;
    std::string text = age == 0 ? "Newly arrived" : "Age " + counted(age, "turn");
    if (rolled && state.turn >= state.scenario->turns) {
        return text;
    }
    const int faces = std::min(age + (rolled ? 1 : 0), dieSides);
    return text + ", " + percentText(static_cast<double>(faces) / dieSides) + " chance of death " +
           (rolled ? "next turn" : "this turn");
}

std::string forceText(const State& state, AreaId area, Side side) {
    std::vector<std::string> parts;
    for (const LeaderId leader : state.leadersIn(area, side)) {
        const Troops& troops = state[leader].troops;
        parts.push_back(
            state.name(leader) +
            (troops.empty() ? " alone" : " with " + troopsText(*state.scenario, troops)));
    }
    return joined(parts, "; ");
}

std::string roundOddsText(const State& state, Side side, bool pursuing) {
    const Volley volley = volleyOf(state, side, pursuing);
    return volley.text() +
           ". Hits to expect: " + decimal(10 * std::llround(10 * volley.hitsToExpect())) +
           ". Chance of any: " + percentText(volley.chanceOfAHit()) + ".";
}

std::string longbowLeadersText(const State& state, Side side) {
    const Leaders leaders = volleyOf(state, side).longbowLeaders;
    return leaders.empty()
               ? ""
               : inWords(state.names(leaders)) +
                     (leaders.size() == 1
                          ? " is a longbow leader, and so rolls a longbow's extra die."
                          : " are longbow leaders, and so each rolls a longbow's extra die.");
}

bool hasRoundOdds(const State& state) {
    using enum Battle::Stage;
    return state.battle->kind != Battle::Kind::Siege &&
           (state.isAt(SiegeOrField) || state.isAt(Round) || state.isAt(PressOn) ||
            state.isAt(StandOrRun));
}

bool hasSiegeOdds(const State& state) {
    return state.isAt(Battle::Stage::SiegeOrField) ||
           (state.isAt(Battle::Stage::Round) && state.battle->kind == Battle::Kind::Siege);
}

std::string fallText(const State& state, LeaderId leader) {
    std::vector<std::string> parts;
    for (const auto& [fate, word] :
         {std::pair(Fate::Dead, "killed"), {Fate::Captive, "captured"}, {Fate::Routed, "routed"}}) {
        int faces = 0;
        for (int face = 1; face <= dieSides; ++face) {
            const Fate met = fateOn(face + state.info(leader).rank);
            faces +=
                (met == Fate::Captive && state.battle->independents ? Fate::Routed : met) == fate
                    ? 1
                    : 0;
        }
        if (faces > 0) {
            parts.push_back(percentText(static_cast<double>(faces) / dieSides) + " " + word);
        }
    }
    return state.name(leader) + " (" + ratingsText(state.info(leader)) +
           ") would fall: " + joined(parts, ", ") + ".";
}

std::string siegeOddsText(const State& state) {
    const SiegeOdds odds = siegeOdds(state);
    return "In a siege the " + adjective(odds.besieger) + " must roll above " +
           std::to_string(odds.toBeat) + " (" + odds.sum +
           "). Their chance: " + percentText(static_cast<double>(odds.goodFaces()) / dieSides) +
           ".";
}

} // namespace thorns::proxy
