#include "rules/chronopia/play/economy/schools.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

HexId schoolOf(const State& state, const UnitId& id, Improvement school) {
    const HexId hex = state.armyOf(id).hex;
    if (!state[hex].built.contains(school)) {
        throw Refusal(state[id].name + " is in " + state.name(hex) + ", which has no " +
                      nameOf(school) + ".");
    }
    checkServes(state, id.player, hex);
    return hex;
}

/// Returns what was gained, in words.
std::string applyTraining(Unit& unit, const TrainOrder& order) {
    int total = 0;
    std::vector<std::string> parts;
    for (const StatGain& gain : order.gains) {
        if (unit.gainIn(gain.stat) + gain.points > mostGain) {
            throw Refusal("No stat can be raised by more than 3, and " + gain.stat + " of " +
                          unit.name + " would be " +
                          withSign(unit.gainIn(gain.stat) + gain.points) + ".");
        }
        if (unit.gainIn(gain.stat) == 0) {
            unit.gains.push_back({gain.stat, 0});
        }
        std::ranges::find(unit.gains, gain.stat, &StatGain::stat)->points += gain.points;
        total += gain.points;
        parts.push_back(withSign(gain.points) + " " + gain.stat);
    }
    if (total != (order.ability.empty() ? pointsAVisit : 0)) {
        throw Refusal("A visit gives either 3 stat points or one special ability.");
    }
    if (order.ability.empty()) {
        return inWords(parts);
    }
    if (std::ranges::count(unit.abilities, foldedLatin(order.ability), foldedLatin) > 0) {
        throw Refusal(unit.name + " already has " + order.ability + ".");
    }
    return unit.abilities.emplace_back(order.ability);
}

bool isStudying(const Army& army) {
    return std::ranges::any_of(*army.units, [](const Unit& it) { return it.study.has_value(); });
}

void endStudies(State& state, Army& army, bool succeed, Log& log) {
    const PlayerId player = army.id.player;
    for (Unit& unit : army.units.edit()) {
        if (const std::optional<Spell> spell = std::exchange(unit.study, std::nullopt);
            spell && succeed) {
            unit.spells.push_back(*spell);
            log.book(player, unit.name + " has learnt " + spell->name, 0, spell->cost);
            log.tell({player},
                     unit.name + " of " + state.the(player) + " has learnt " + spell->name + ".");
        } else if (spell) {
            log.tell({player},
                     unit.name + " of " + state.the(player) + " does not learn " + spell->name +
                         ", which takes a whole turn at a working university. The fee is lost.");
        }
    }
}

} // namespace

int nextVisitCost(const State& state, const Unit& unit) {
    return (unit.visits + 1) *
           state[unit.isWarband() ? Number::WarbandVisit : Number::IndividualVisit];
}

void train(State& state, const TrainOrder& order, Log& log) {
    const PlayerId player = order.unit.player;
    const HexId hex = schoolOf(state, order.unit, Improvement::Academy);
    Unit& unit = state.edit(order.unit);
    if (unit.visits == mostVisits || unit.lastVisit == state.turn) {
        throw Refusal(unit.name + (unit.visits == mostVisits
                                       ? " has been to an academy three times, which is the most."
                                       : " has been to the academy in this turn."));
    }
    const std::string gained = applyTraining(unit, order);
    const int cost = nextVisitCost(state, unit);
    pay(state, player, hex, cost, "This visit");
    ++unit.visits;
    unit.lastVisit = state.turn;
    unit.trainingPoints += cost;
    log.book(player, "The academy, for " + unit.name, -cost, cost);
    log.tell({player}, "The " + state.name(player) + " train " + unit.name + " for " +
                           counted(cost, "point") + ": " + gained + ". " +
                           (unit.isWarband()
                                ? "This elite warband now pays " + std::to_string(unit.visits + 1) +
                                      " times the cost for replacements."
                                : "That makes a hero."));
}

void study(State& state, const StudyOrder& order, Log& log) {
    const PlayerId player = order.unit.player;
    Unit& unit = state.edit(order.unit);
    if (unit.study) {
        throw Refusal(unit.name + " is already studying " + unit.study->name +
                      ", and can learn one spell a turn.");
    }
    unit.study = order.spell;
    checkUnit(unit);
    if (std::ranges::any_of(unit.spells, [&](const Spell& it) {
            return foldedLatin(it.name) == foldedLatin(order.spell.name);
        })) {
        throw Refusal(unit.name + " already knows " + order.spell.name + ".");
    }
    const HexId hex = schoolOf(state, order.unit, Improvement::University);
    pay(state, player, hex, order.spell.cost, order.spell.name);
    log.book(player, "The university, for " + unit.name, -order.spell.cost, 0);
    log.tell({player}, unit.name + " of " + state.the(player) + " begins to study " +
                           order.spell.name + ", and must stay in " + state.name(hex) +
                           " for the whole of the next turn.");
}

void breakOffStudies(State& state, ArmyId army, Log& log) {
    if (isStudying(state[army])) {
        endStudies(state, state[army], false, log);
    }
}

void finishStudies(State& state, Log& log) {
    for (Army& army : state.armies) {
        if (const Hex& hex = state[army.hex]; isStudying(army)) {
            endStudies(state, army,
                       hex.serves(army.id.player) && hex.built.contains(Improvement::University),
                       log);
        }
    }
}

} // namespace thorns::chronopia
