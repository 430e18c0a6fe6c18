#include "rules/chronopia/play/economy/treasury.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

Hexes regionOf(const State& state, PlayerId player, HexId start) {
    std::vector<bool> seen(state.hexes->size());
    seen[indexOf(start)] = true;
    Hexes region{start};
    for (std::size_t next = 0; next < region.size(); ++next) {
        forEachWay(state, region[next], [&](HexId hex) {
            if (!seen[indexOf(hex)] && state[hex].serves(player)) {
                seen[indexOf(hex)] = true;
                region.push_back(hex);
            }
        });
    }
    std::ranges::sort(region);
    return region;
}

/// The hexes that draw on the treasury: those joined to the home or, without it, the most.
Hexes heartlandOf(const State& state, PlayerId player) {
    if (const HexId home = state.scenario->world.homeOf(player); state[home].serves(player)) {
        return regionOf(state, player, home);
    }
    Hexes largest;
    for (const HexId hex : state.hexesOf(player)) {
        if (state[hex].serves(player) && !std::ranges::binary_search(largest, hex)) {
            if (Hexes region = regionOf(state, player, hex); region.size() > largest.size()) {
                largest = std::move(region);
            }
        }
    }
    return largest;
}

std::string incomeText(const Income& income, std::size_t hexes) {
    std::vector<std::string> parts;
    for (const auto& [points, cause] : {std::pair{income.terrain, "terrain "},
                                        {income.homeTerrain, "home terrain "},
                                        {income.improvements, "improvements "},
                                        {income.found, "finds "}}) {
        if (points > 0) {
            parts.push_back(cause + std::to_string(points));
        }
    }
    return "Income from " + hexCount(hexes) + (parts.empty() ? "" : ": " + joined(parts, ", "));
}

void collectFor(State& state, PlayerId player, Log& log) {
    const Hexes cutOff = pocketsOf(state, player);
    Income sum;
    std::size_t counting = 0;
    for (const HexId hex : state.hexesOf(player)) {
        if (whyNoIncome(state, hex)) {
            continue;
        }
        const Income yield = yieldOf(state, hex);
        sum = {sum.terrain + yield.terrain, sum.homeTerrain + yield.homeTerrain,
               sum.improvements + yield.improvements, sum.found + yield.found};
        ++counting;
        if (!std::ranges::binary_search(cutOff, hex)) {
            state.edit(player).treasury += yield.total();
        } else if (yield.total() > 0) {
            state.edit(player).pockets[hex] += yield.total();
        }
    }
    if (pointsToSpend(state, player) > mostInTreasury / 2) {
        throw Refusal("The " + state.name(player) +
                      " have more points than can be counted. Take some by a ruling.");
    }
    if (counting > 0) {
        log.book(player, incomeText(sum, counting), sum.total(), 0);
        log.tell({player}, "The " + state.name(player) + " collect " +
                               counted(sum.total(), "point") + ", and have " +
                               spendingText(state, player) + ".");
    }
}

} // namespace

Income yieldOf(const State& state, HexId hex) {
    const Hex& it = state[hex];
    const Scenario& scenario = *state.scenario;
    Income income{scenario.terrain[it.terrain].income, 0, 0, it.bonus};
    if (state.uses(Option::HomeTerrain) && it.holder &&
        scenario[*it.holder].homeTerrain == it.terrain) {
        income.homeTerrain = state[Number::HomeTerrain];
    }
    for (const Improvement improvement : improvements) {
        income.improvements +=
            it.built.contains(improvement) ? scenario.improvements[improvement].income : 0;
    }
    return income;
}

Objection whyNoIncome(const State& state, HexId hex) {
    if (state[hex].contested) {
        return "It is contested.";
    }
    return state[hex].heldFromStart ? std::nullopt
                                    : Objection("It was not held as the turn opened.");
}

int incomeDue(const State& state, PlayerId player) {
    int total = 0;
    for (const HexId hex : state.hexesOf(player)) {
        total += whyNoIncome(state, hex) ? 0 : yieldOf(state, hex).total();
    }
    return total;
}

void collectIncome(State& state, Log& log) {
    for (const PlayerId player : state.scenario->allPlayers()) {
        collectFor(state, player, log);
    }
}

int pointsToSpend(const State& state, PlayerId player) {
    int points = state[player].treasury;
    for (const auto& [hex, stock] : state[player].pockets) {
        points += stock;
    }
    return points;
}

Hexes pocketsOf(const State& state, PlayerId player) {
    if (!state.uses(Option::Supply)) {
        return {};
    }
    const Hexes heartland = heartlandOf(state, player);
    Hexes held = state.hexesOf(player);
    std::erase_if(held, [&](HexId it) {
        return state[it].contested || std::ranges::binary_search(heartland, it);
    });
    return held;
}

Purse purseIn(const State& state, PlayerId player, HexId hex) {
    if (!state.uses(Option::Supply) || !state[hex].serves(player) ||
        std::ranges::binary_search(heartlandOf(state, player), hex)) {
        return {state[player].treasury};
    }
    Purse purse{0, regionOf(state, player, hex)};
    for (const auto& [where, stock] : state[player].pockets) {
        purse.points += std::ranges::binary_search(purse.pocket, where) ? stock : 0;
    }
    return purse;
}

void pay(State& state, PlayerId player, HexId hex, int cost, const std::string& what) {
    const Purse purse = purseIn(state, player, hex);
    if (cost > purse.points) {
        throw Refusal(what + " would cost " + counted(cost, "point") + ", and " +
                      (purse.pocket.empty()
                           ? state.the(player) + " have "
                           : state.name(hex) + " is in a supply pocket that has ") +
                      std::to_string(purse.points) + ".");
    }
    Player& payer = state.edit(player);
    payer.treasury -= purse.pocket.empty() ? cost : 0;
    for (const HexId each : purse.pocket) {
        const int part = std::min(cost, payer.pockets[each]);
        payer.pockets[each] -= part;
        cost -= part;
    }
    std::erase_if(payer.pockets, [](const auto& it) { return it.second == 0; });
}

void poolSupplies(State& state, Log& log) {
    if (!std::exchange(state.supplyMayHaveChanged, false)) {
        return;
    }
    for (std::size_t index = 0; index < state.players.size(); ++index) {
        const auto player = static_cast<PlayerId>(index);
        if (state[player].pockets.empty()) {
            continue;
        }
        const Hexes heartland = heartlandOf(state, player);
        for (const auto& [hex, stock] : std::map(state[player].pockets)) {
            if (state[hex].holder != player) {
                log.book(player, "Supplies lost with " + state.name(hex), -stock, 0);
                log.tell({player}, "The " + state.name(player) + " lose the " +
                                       counted(stock, "point") + " that lay in " + state.name(hex) +
                                       ".");
                state.edit(player).pockets.erase(hex);
            } else if (std::ranges::binary_search(heartland, hex)) {
                state.edit(player).treasury += stock;
                state.edit(player).pockets.erase(hex);
            }
        }
    }
}

void checkServes(const State& state, PlayerId player, HexId hex) {
    if (state[hex].holder != player) {
        throw Refusal("The " + state.name(player) + " do not hold " + state.name(hex) +
                      ", and can spend nothing there.");
    }
    if (state[hex].contested) {
        throw Refusal(state.name(hex) + " is contested, so no supply reaches it.");
    }
}

} // namespace thorns::chronopia
