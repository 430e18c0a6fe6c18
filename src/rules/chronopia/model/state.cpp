#include "rules/chronopia/model/state.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <utility>

namespace thorns::chronopia {
namespace {

struct UnitPlace {
    std::size_t army = 0;
    std::size_t unit = 0;
};

UnitPlace placeOfUnit(const State& state, const UnitId& id) {
    // Saved orders have the exact name, which is much quicker to compare.
    const auto asItIs = [](std::string_view name) { return std::string(name); };
    for (const auto fold : {+asItIs, &foldedLatin, &folded}) {
        const std::string wanted = fold(id.name);
        for (std::size_t army = 0; army < state.armies.size(); ++army) {
            const Roster& units = *state.armies[army].units;
            for (std::size_t unit = 0;
                 state.armies[army].id.player == id.player && unit < units.size(); ++unit) {
                if (fold(units[unit].name) == wanted) {
                    return {army, unit};
                }
            }
        }
    }
    std::vector<std::string> names;
    for (const Unit& unit : state.unitsOf(id.player)) {
        names.push_back(unit.name);
    }
    const std::optional<std::size_t> nearest = nearestName(id.name, names);
    throw Refusal("The " + state.name(id.player) + " have no unit called " + inQuotes(id.name) +
                  "." + (nearest ? " Did you mean " + names[*nearest] + "?" : ""));
}

std::size_t placeOfArmy(const State& state, ArmyId id) {
    const auto army = std::ranges::find(state.armies, id, &Army::id);
    if (army == state.armies.end()) {
        throw Refusal("The " + state.name(id.player) + " have no army " +
                      std::to_string(id.number) + ".");
    }
    return static_cast<std::size_t>(army - state.armies.begin());
}

bool stands(const Army& army, PlayerId player, std::optional<HexId> hex) {
    return army.id.player == player && hex.value_or(army.hex) == army.hex;
}

} // namespace

std::optional<Improvement> Hex::oneOf(std::span<const Improvement> kinds) const {
    const auto kind =
        std::ranges::find_if(kinds, [this](Improvement it) { return built.contains(it); });
    return kind == kinds.end() ? std::nullopt : std::optional(*kind);
}

const Army& State::operator[](ArmyId id) const {
    return armies[placeOfArmy(*this, id)];
}

Army& State::operator[](ArmyId id) {
    return armies[placeOfArmy(*this, id)];
}

const Army& State::armyOf(const UnitId& id) const {
    return armies[placeOfUnit(*this, id).army];
}

const Unit& State::operator[](const UnitId& id) const {
    const UnitPlace place = placeOfUnit(*this, id);
    return (*armies[place.army].units)[place.unit];
}

Unit& State::edit(const UnitId& id) {
    const UnitPlace place = placeOfUnit(*this, id);
    return armies[place.army].units.edit()[place.unit];
}

std::string State::name(ArmyId id) const {
    return name(id.player) + " " + std::to_string(id.number);
}

Hexes State::hexesOf(PlayerId player) const {
    Hexes held;
    for (std::size_t index = 0; index < hexes->size(); ++index) {
        if ((*hexes)[index].holder == player) {
            held.push_back(static_cast<HexId>(index));
        }
    }
    return held;
}

std::vector<ArmyId> State::armiesOf(PlayerId player, std::optional<HexId> hex) const {
    std::vector<ArmyId> ids;
    for (const Army& army : armies) {
        if (stands(army, player, hex)) {
            ids.push_back(army.id);
        }
    }
    return ids;
}

std::vector<PlayerId> State::playersIn(HexId hex) const {
    std::vector<PlayerId> present;
    for (const Army& army : armies) {
        if (army.hex == hex && (present.empty() || present.back() != army.id.player)) {
            present.push_back(army.id.player);
        }
    }
    return present;
}

bool State::hasEnemyIn(HexId hex, PlayerId player) const {
    return std::ranges::any_of(
        armies, [&](const Army& it) { return it.hex == hex && it.id.player != player; });
}

Roster State::unitsOf(PlayerId player, std::optional<HexId> hex) const {
    Roster units;
    for (const Army& army : armies) {
        if (stands(army, player, hex)) {
            units.insert(units.end(), army.units->begin(), army.units->end());
        }
    }
    return units;
}

int State::points(PlayerId player, std::optional<HexId> hex) const {
    int total = 0;
    for (const Army& army : armies) {
        total += stands(army, player, hex) ? points(army) : 0;
    }
    return total;
}

bool State::isOut(PlayerId player) const {
    return armiesOf(player).empty() &&
           std::ranges::count(*hexes, std::optional(player), &Hex::holder) == 0;
}

Audience State::watchersOf(HexId hex) const {
    if (!uses(Option::Strict) || (*this)[hex].knownTo == everybody) {
        return (*this)[hex].knownTo;
    }
    Audience watchers;
    for (const Army& army : armies) {
        if ((phase == Phase::Movement ? army.start : army.hex) == hex) {
            watchers.set(army.id.player);
        }
    }
    return watchers;
}

const Agents* State::agentsOf(PlayerId player, HexId hex) const {
    const auto found = std::ranges::find_if(
        agents, [&](const Agents& it) { return it.owner == player && it.hex == hex; });
    return found == agents.end() ? nullptr : &*found;
}

const Meeting* State::meetingIn(HexId hex) const {
    const auto found = std::ranges::find(meetings, hex, &Meeting::hex);
    return found == meetings.end() ? nullptr : &*found;
}

Army& State::addArmy(PlayerId player, HexId hex, Roster units) {
    ArmyId id{player, 1};
    auto place = std::ranges::lower_bound(armies, id, {}, &Army::id);
    for (; place != armies.end() && place->id == id; ++place) {
        ++id.number;
    }
    if (id.number > mostArmies) {
        throw Refusal("A player can have " + std::to_string(mostArmies) + " armies at most.");
    }
    return *armies.insert(place, {id, hex, std::move(units), hex});
}

void State::removeUnit(const UnitId& id) {
    const UnitPlace place = placeOfUnit(*this, id);
    Roster& units = armies[place.army].units.edit();
    units.erase(units.begin() + static_cast<std::ptrdiff_t>(place.unit));
    std::erase_if(armies, [](const Army& it) { return it.units->empty(); });
}

void State::handOver(HexId hex, std::optional<PlayerId> holder) {
    Hex& changed = edit(hex);
    if (std::exchange(changed.holder, holder) != holder) {
        supplyMayHaveChanged = true;
        changed.heldFromStart = false;
        changed.contested = false;
        changed.knownTo = everybody;
    }
}

std::vector<std::string> OrderSheet::linesLeft() const {
    std::vector<std::string> left;
    for (std::size_t place = 0; place < received->lines.size(); ++place) {
        if (!done[place]) {
            left.push_back(received->lines[place]);
        }
    }
    return left;
}

void checkInPlay(const State& state, HexId hex) {
    if (state.grid().isBelow(hex) && !state.uses(Option::Labyrinth)) {
        throw Refusal(state.name(hex) +
                      " would be in the labyrinth, and that optional rule is off.");
    }
}

} // namespace thorns::chronopia
