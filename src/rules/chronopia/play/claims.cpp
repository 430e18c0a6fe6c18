#include "rules/chronopia/play/claims.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/result.hpp"
#include "rules/chronopia/play/economy/building.hpp"
#include "rules/chronopia/play/strict.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

PlayerId soleOccupantOf(const State& state, HexId hex) {
    const std::vector<PlayerId> present = state.playersIn(hex);
    if (present.size() != 1) {
        throw Refusal(present.empty() ? "No army is in " + state.name(hex) + "."
                                      : "Enemies face each other in " + state.name(hex) +
                                            ". An army must be unopposed for that.");
    }
    return present.front();
}

Objection whyIdle(const State& state, const Army& army) {
    if (army.spent) {
        return state.name(army.id) +
               (army.fellBack ? " has fallen back"
                              : " has entered an unknown hex or sacked this one") +
               ", and does nothing more in this turn.";
    }
    return isLegal(state, army)
               ? std::nullopt
               : Objection(state.name(army.id) + " is an illegal army, and cannot do that.");
}

/// The largest army of the sole occupant that can still act.
const Army& strongestIn(const State& state, HexId hex) {
    const ArmyId best =
        std::ranges::max(state.armiesOf(soleOccupantOf(state, hex), hex), {}, [&](ArmyId it) {
            return std::pair{!whyIdle(state, state[it]), state.points(state[it])};
        });
    refuseIfAny(whyIdle(state, state[best]));
    return state[best];
}

std::string sufferCasualties(State& state, const Errand& errand, int models, Log& log) {
    const Roster units = state.unitsOf(errand.player, errand.hex);
    const Unit& largest = *std::ranges::max_element(units, {}, &Unit::models);
    const int points =
        suffer(state, {{errand.player, largest.name}, std::min(models, largest.models)}, log);
    log.book(errand.player, "Lost while exploring " + state.name(errand.hex), 0, -points);
    return "It costs them " + counted(points, "point") + " of troops.";
}

std::string openEntrance(State& state, const Errand& errand) {
    if (!state.uses(Option::Labyrinth)) {
        return "Nothing comes of it.";
    }
    const HexId other = state.grid().otherLevel(errand.hex);
    setEntrance(state, errand.hex, true);
    return "It is an entrance of the labyrinth, which joins " + state.name(errand.hex) + " to " +
           state.name(other) + ".";
}

std::string takeEffect(State& state, const Errand& errand, const Find& find, Log& log) {
    using enum Find::Effect;
    const PlayerId player = errand.player;
    if (find.effect == Treasure || find.effect == Expense) {
        const int gain = find.effect == Treasure
                             ? find.amount
                             : -std::min(find.amount, purseIn(state, player, errand.hex).points);
        pay(state, player, errand.hex, -gain, {});
        log.book(player, "Exploring " + state.name(errand.hex), gain, 0);
        return (find.effect == Treasure ? "They gain " : "They lose ") +
               counted(std::abs(gain), "point") + ".";
    }
    switch (find.effect) {
    case Income:
        state.edit(errand.hex).bonus = static_cast<std::int16_t>(find.amount);
        return "The hex yields " + std::to_string(find.amount) + " more a turn.";
    case Casualties:
        return sufferCasualties(state, errand, find.amount, log);
    case Entrance:
        return openEntrance(state, errand);
    case Item:
        state.errand = Errand{Errand::Stage::ItemRoll, player, errand.hex};
        return "It holds a magic item.";
    default:
        return "Nothing comes of it.";
    }
}

} // namespace

void setEntrance(State& state, HexId hex, bool isOpen) {
    const HexId other = state.grid().otherLevel(hex);
    if (state[other].terrain == Terrain::Rock && isOpen) {
        state.edit(other) = {Terrain::Tunnel};
    }
    state.edit(hex).entrance = state.edit(other).entrance = isOpen;
    state.supplyMayHaveChanged = true;
}

void claim(State& state, const ClaimOrder& order, Log& log) {
    for (const HexId hex : order.hexes) {
        const PlayerId player = soleOccupantOf(state, hex);
        const std::optional<PlayerId> holder = state[hex].holder;
        if (holder == player) {
            throw Refusal("The " + state.name(player) + " hold " + state.name(hex) + " already.");
        }
        const Army& army = strongestIn(state, hex);
        if (state.points(army) < state[Number::Claim]) {
            throw Refusal("A claim takes one army of " + std::to_string(state[Number::Claim]) +
                          " points, and " + state.name(army.id) + " has " +
                          std::to_string(state.points(army)) + ".");
        }
        state.handOver(hex, player);
        log.tell(everybody, "The " + state.name(player) + " claim " + state.name(hex) +
                                (holder ? " from " + state.the(*holder) : "") + ".");
    }
}

void sack(State& state, Improvement target, HexId hex, Log& log) {
    const PlayerId player = strongestIn(state, hex).id.player;
    if (state[hex].holder.value_or(player) == player) {
        throw Refusal("The " + state.name(player) +
                      " can destroy improvements only in an enemy's hex.");
    }
    checkTarget(state, hex, target);
    destroy(state, player, hex, target, log);
    for (const ArmyId id : state.armiesOf(player, hex)) {
        state[id].spent = true;
    }
    if (state.uses(Option::Strict)) {
        if (target == Improvement::Town || target == Improvement::City) {
            const Improvement smaller =
                target == Improvement::City ? Improvement::Town : Improvement::Village;
            erect(state.edit(hex), smaller);
            log.tell(everybody, "What is left of it counts as " + withArticle(smaller) + ".");
        }
        withdrawAfterSack(state, player, hex, log);
    }
}

int pairsFor(const State& state, PlayerId player, HexId hex) {
    constexpr int mostPairs = 50;
    int points = 0;
    for (const ArmyId id : state.armiesOf(player, hex)) {
        points += whyIdle(state, state[id]) ? 0 : state.points(state[id]);
    }
    return std::min(points / state[Number::Exploration], mostPairs);
}

void explore(State& state, const ExploreOrder& order) {
    if (state[order.hex].explored) {
        throw Refusal(state.name(order.hex) +
                      " has been explored, and a hex is explored only once.");
    }
    const PlayerId player = strongestIn(state, order.hex).id.player;
    if (pairsFor(state, player, order.hex) == 0) {
        throw Refusal("Each pair of dice takes a full " +
                      std::to_string(state[Number::Exploration]) + " points, and " +
                      state.the(player) + " have fewer that can act in " + state.name(order.hex) +
                      ".");
    }
    state.errand = Errand{Errand::Stage::Pairs, player, order.hex};
}

void rollPairs(State& state, const std::vector<int>& faces, Log& log) {
    Errand& errand = *state.errand;
    std::vector<std::string> pairs;
    for (std::size_t die = 0; die < faces.size(); die += 2) {
        if (const int total = faces[die] + faces[die + 1];
            std::ranges::count(errand.totals, total) == 0) {
            errand.totals.push_back(total);
        }
        pairs.push_back(std::to_string(faces[die]) + "+" + std::to_string(faces[die + 1]));
    }
    errand.stage = Errand::Stage::Keep;
    log.tell({errand.player}, "The " + state.name(errand.player) + " explore " +
                                  state.name(errand.hex) + ", and roll " + inWords(pairs) + ".");
    if (errand.totals.size() == 1) {
        keep(state, errand.totals.front(), log);
    }
}

void keep(State& state, int total, Log& log) {
    const Errand errand = *std::exchange(state.errand, std::nullopt);
    if (std::ranges::count(errand.totals, total) == 0) {
        throw Refusal("No pair of those dice makes " + std::to_string(total) + ".");
    }
    state.edit(errand.hex).explored = true;
    const Find& find = state.scenario->findOn(total);
    log.tell({errand.player},
             (errand.totals.size() > 1 ? "They keep the " + std::to_string(total) + ", and find: "
                                       : "They find: ") +
                 find.name + (find.name.ends_with('.') ? "" : "."));
    log.tell({errand.player}, takeEffect(state, errand, find, log));
}

void rollForItem(State& state, int face, Log& log) {
    const PlayerId player = std::exchange(state.errand, std::nullopt)->player;
    const MagicItem& item = state.scenario->items[static_cast<std::size_t>(face - 1)];
    state.edit(player).items.push_back(item.name);
    log.tell({player}, "On a " + std::to_string(face) + ", it is the " + item.name + " (" +
                           item.power + "). They can give it to a unit when they spend.");
}

} // namespace thorns::chronopia
