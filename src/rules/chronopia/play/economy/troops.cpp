#include "rules/chronopia/play/economy/troops.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

/// Being over a limit takes nothing away. It only stops more being bought.
Objection whyOverLimit(const State& state, PlayerId player, const Allowance& had,
                       const Allowance& added) {
    const Allowance allowed = allowanceOf(state, player);
    const auto over = [&](int have, int more, int most, const char* what) {
        return more > 0 && have + more > most
                   ? Objection("The improvements of " + state.the(player) + " allow " +
                               counted(most, what) + ", and this would make " +
                               std::to_string(have + more) + ".")
                   : std::nullopt;
    };
    Objection objection =
        over(had.individuals, added.individuals, allowed.individuals, "individual");
    for (const Bearer bearer : bearers) {
        objection = objection ? objection
                              : over(had.bearers[bearer], added.bearers[bearer],
                                     allowed.bearers[bearer], bearerWords[indexOf(bearer)]);
    }
    return objection;
}

Objection whyNotBuy(const Roster& units) {
    for (const Unit& unit : units) {
        if (unit.spells.size() > 1) {
            return unit.name +
                   " can be bought with one spell. More are learnt at a magic university.";
        }
        if (unit.models != unit.fullModels) {
            return unit.name + " must be bought at full strength.";
        }
    }
    return units.empty() ? Objection("Name at least one unit.") : std::nullopt;
}

/// For something that the unit's player buys where it stands.
HexId placeOfPurchase(const State& state, const UnitId& id) {
    const HexId hex = state.armyOf(id).hex;
    checkServes(state, id.player, hex);
    return hex;
}

} // namespace

Objection whyNotStartWith(const State& state, PlayerId player, const Roster& units) {
    if (const int points = pointsOf(*state.scenario, units); points > state[Number::StartingArmy]) {
        return "A starting army has " + std::to_string(state[Number::StartingArmy]) +
               " points at most, and this has " + std::to_string(points) + ".";
    }
    if (std::ranges::count(units, Unit::Kind::Spellcaster, &Unit::kind) >
        state[Number::StartingSpellcasters]) {
        return "A starting army can have " +
               counted(state[Number::StartingSpellcasters], "spellcaster") + " at most.";
    }
    for (const Objection& objection : {whyNotBuy(units), whyIllegal(*state.scenario, units),
                                       whyOverLimit(state, player, {}, limitedIn(units))}) {
        if (objection) {
            return objection;
        }
    }
    return std::nullopt;
}

void muster(State& state, const MusterOrder& order, Log& log) {
    refuseIfAny(whyNotStartWith(state, order.player, order.units));
    const int had = state.points(order.player);
    std::erase_if(state.armies, [&](const Army& it) { return it.id.player == order.player; });
    const Army& army = state.addArmy(order.player, state.scenario->world.homeOf(order.player),
                                     namedApart(order.units, {}));
    state.edit(order.player).mustered = true;
    log.book(order.player, "Their own starting army, in place of the last", 0,
             state.points(army) - had);
    log.tell({order.player}, "The " + state.name(order.player) + " muster " +
                                 counted(state.points(army), "point") + ": " +
                                 namesOf(*army.units) + ".");
    if (const std::string warning = shortfallText(state, state.points(army)); !warning.empty()) {
        log.tell({order.player}, warning);
    }
}

void recruit(State& state, const RecruitOrder& order, Log& log) {
    const auto* id = std::get_if<ArmyId>(&order.where);
    const HexId hex = id != nullptr ? state[*id].hex : std::get<HexId>(order.where);
    const PlayerId player = id != nullptr ? id->player : holderOf(state, hex);
    checkServes(state, player, hex);
    refuseIfAny(whyNotBuy(order.units));
    const Roster had = state.unitsOf(player);
    const Roster units = namedApart(order.units, had);
    const Roster whole = id != nullptr ? together(*state[*id].units, units) : units;
    // Warbands bring an illegal army nearer to being legal, so they are always welcome there.
    if (id == nullptr || whole.size() > mostUnits ||
        !std::ranges::all_of(units, &Unit::isWarband)) {
        refuseIfAny(whyIllegal(*state.scenario, whole));
    }
    if (id == nullptr && state.hasEnemyIn(hex, player)) {
        throw Refusal("An enemy army stands in " + state.name(hex) +
                      ", so no army can be raised there.");
    }
    refuseIfAny(whyOverLimit(state, player, limitedIn(had), limitedIn(units)));
    const int cost = pointsOf(*state.scenario, units);
    pay(state, player, hex, cost, "That");
    Army& army = id != nullptr ? state[*id] : state.addArmy(player, hex, {});
    army.units = whole;
    log.book(player, "Recruited " + namesOf(units), -cost, cost);
    log.tell({player}, "The " + state.name(player) + " recruit " + namesOf(units) + " for " +
                           counted(cost, "point") + (id != nullptr ? ", into " : ", as ") +
                           state.name(army.id) + " in " + state.name(hex) + ".");
}

int replacementCost(const Unit& unit) {
    return unit.cost * (unit.visits + 1);
}

void replace(State& state, const ReplaceOrder& order, Log& log) {
    const PlayerId player = order.unit.player;
    const HexId hex = placeOfPurchase(state, order.unit);
    const Allowance had = limitedIn(state.unitsOf(player));
    Unit& unit = state.edit(order.unit);
    if (const int missing = unit.fullModels - unit.models; order.models > missing) {
        throw Refusal(unit.name + (missing == 0
                                       ? " is at full strength."
                                       : " lacks only " + counted(missing, "model") + "."));
    }
    Allowance added;
    int forBearers = 0;
    std::vector<std::string> parts;
    if (order.models > 0) {
        parts.push_back(
            counted(order.models, "model") +
            (unit.visits > 0 ? " at " + std::to_string(unit.visits + 1) + " times the cost" : ""));
    }
    for (const Bearer bearer : bearers) {
        if (!order.bearers.contains(bearer)) {
            continue;
        }
        if (!unit.mayHaveBearers || unit.bearers.contains(bearer)) {
            throw Refusal(
                unit.name +
                (unit.mayHaveBearers ? " already has a " : " is not normally allowed a ") +
                wordFor(bearer, bearerWords) + ".");
        }
        unit.bearers.set(bearer);
        added.bearers[bearer] = 1;
        forBearers += priceOf(*state.scenario, bearer);
        parts.push_back("a " + wordFor(bearer, bearerWords));
    }
    refuseIfAny(whyOverLimit(state, player, had, added));
    const int cost = order.models * replacementCost(unit) + forBearers;
    pay(state, player, hex, cost, "That");
    unit.models += order.models;
    log.book(player, "For " + unit.name + ": " + inWords(parts), -cost,
             order.models * unit.cost + forBearers);
    log.tell({player}, "The " + state.name(player) + " pay " + counted(cost, "point") + " for " +
                           unit.name + ": " + inWords(parts) + ".");
}

int templeBearersOf(const State& state, PlayerId player) {
    const Player& it = state[player];
    return it.freeBearers + it.spareBearers[Bearer::Standard] + it.spareBearers[Bearer::Musician] +
           static_cast<int>(std::ranges::count_if(state.unitsOf(player), [](const Unit& unit) {
               return unit.templeBearer.has_value();
           }));
}

int templeBearerCost(const State& state, PlayerId player, Bearer bearer) {
    return state[player].spareBearers[bearer] > 0 || state[player].freeBearers > 0
               ? 0
               : priceOf(*state.scenario, bearer);
}

void addTempleBearer(State& state, const TempleOrder& order, Log& log) {
    const PlayerId player = order.unit.player;
    Unit unit = state[order.unit];
    if (unit.templeBearer) {
        throw Refusal(unit.name + " already has a temple " +
                      wordFor(*unit.templeBearer, bearerWords) + ".");
    }
    unit.templeBearer = order.bearer;
    checkUnit(unit);
    const int cost = templeBearerCost(state, player, order.bearer);
    const bool survivor = state[player].spareBearers[order.bearer] > 0;
    if (survivor) {
        --state.edit(player).spareBearers[order.bearer];
    } else if (state[player].freeBearers > 0) {
        --state.edit(player).freeBearers;
    } else if (const int temples = templesOf(state, player);
               templeBearersOf(state, player) >= temples) {
        throw Refusal("Each temple allows one temple standard or musician. The " +
                      state.name(player) + " have " +
                      std::to_string(templeBearersOf(state, player)) + ", and " +
                      counted(temples, "temple") + ".");
    } else {
        pay(state, player, placeOfPurchase(state, order.unit), cost, "That");
    }
    const std::string what = std::string(survivor    ? "surviving"
                                         : cost == 0 ? "free"
                                                     : "new") +
                             " temple " + wordFor(order.bearer, bearerWords);
    log.book(player, "A " + what + " for " + unit.name, -cost,
             priceOf(*state.scenario, order.bearer));
    log.tell({player}, "The " + state.name(player) + " give " + unit.name + " a " + what + ".");
    state.edit(order.unit) = std::move(unit);
}

void give(State& state, const GiveOrder& order, Log& log) {
    const PlayerId player = order.unit.player;
    const std::string taker = state[order.unit].name;
    const auto takeFrom = [&](std::vector<std::string>& items) {
        std::optional<std::string> taken;
        if (const auto item = findByName(items, order.item, std::identity{}); item != items.end()) {
            taken = *item;
            items.erase(item);
        }
        return taken;
    };
    std::optional<std::string> item = takeFrom(state.edit(player).items);
    for (const Unit& other : state.unitsOf(player, state.armyOf(order.unit).hex)) {
        if (!item && other.name != taker && !other.items.empty()) {
            item = takeFrom(state.edit(UnitId{player, other.name}).items);
        }
    }
    if (!item) {
        throw Refusal("The " + state.name(player) + " have no " + inQuotes(order.item) +
                      " in store, nor with another unit in that hex.");
    }
    state.edit(order.unit).items.push_back(*item);
    log.tell({player}, "The " + state.name(player) + " give " + taker + " the " + *item + ".");
}

} // namespace thorns::chronopia
