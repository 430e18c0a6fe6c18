#include "support/warlords.hpp"

#include "rules/chronopia/chronopia_game.hpp"
#include "rules/chronopia/editing/draft.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/play/referee.hpp"
#include "storage/campaign_file.hpp"

#include <nlohmann/json.hpp>

namespace thorns::chronopia {
namespace {

template <class Item>
Item anyOf(const std::vector<Item>& items, Chance& chance) {
    return items[static_cast<std::size_t>(chance.below(static_cast<int>(items.size())))];
}

/// Toward the nearest hex that its player does not hold, unless it can claim its own. A weak army
/// goes home, and each first army hunts the enemy.
std::optional<Order> marchOf(const State& state, const Army& army, Chance& chance) {
    const PlayerId player = army.id.player;
    const bool isStrong = state.points(army) >= state[Number::Claim];
    Hexes reach = reachOf(state, army);
    if (reach.empty() ||
        (!mustMove(state, army) && isStrong != (state[army.hex].holder == player))) {
        return std::nullopt;
    }
    Hexes goals = state.allHexes();
    std::erase_if(goals, [&](HexId it) {
        return isStrong == (state[it].holder == player) || state[it].terrain == Terrain::Rock;
    });
    if (isStrong && army.id.number == 1 && state.turn > 3) {
        std::erase_if(goals, [&](HexId it) { return !state.hasEnemyIn(it, player); });
    }
    const Distances toGo(state, goals);
    const int least = toGo[std::ranges::min(reach, {}, [&](HexId it) { return toGo[it]; })];
    std::erase_if(reach, [&](HexId it) { return toGo[it] > least; });
    return MoveOrder{army.id, anyOf(reach, chance)};
}

std::optional<Order> purchaseOf(const State& state, PlayerId player, Chance& chance) {
    constexpr std::size_t enoughArmies = 6;
    const Hexes held = state.hexesOf(player);
    const int points = pointsToSpend(state, player);
    if (held.empty()) {
        return std::nullopt;
    }
    Orders wishes;
    for (const Unit& unit : state.unitsOf(player)) {
        if (unit.models < unit.fullModels) {
            wishes.emplace_back(ReplaceOrder{{player, unit.name}, unit.fullModels - unit.models});
        }
    }
    const Roster levy = parseRoster("Pikemen, 10 models, cost 25; Guards, 10 models, cost 40; "
                                    "Bowmen, 10 models, cost 20; Knights, 4 models, cost 60");
    const bool wantsArmy = state.armiesOf(player).size() < enoughArmies;
    for (const ArmyId army : state.armiesOf(player)) {
        if (state.points(state[army]) < state[Number::Claim]) {
            wishes.emplace_back(RecruitOrder{army, {levy.front()}});
        }
    }
    if (wantsArmy && points >= pointsOf(*state.scenario, levy)) {
        wishes.emplace_back(RecruitOrder{anyOf(held, chance), levy});
    }
    if (chance.below(wantsArmy ? 8 : 2) == 0) {
        wishes.emplace_back(
            ImprovementOrder{ImprovementOrder::Verb::Build,
                             anyOf<Improvement>({improvements.begin(), improvements.end()}, chance),
                             anyOf(held, chance)});
    }
    const auto wish =
        std::ranges::find_if(wishes, [&](const Order& it) { return !whyNot(state, it); });
    return wish == wishes.end() ? std::nullopt : std::optional(*wish);
}

Order nextOrder(const State& state, Chance& chance) {
    if (state.errand || state.phase == Phase::Battles) {
        return anyOf(availableOrders(state), chance);
    }
    for (const Task& task : checklistOf(state)) {
        const std::optional<Order> order =
            state.phase == Phase::Movement   ? marchOf(state, state[*task.army], chance)
            : state.phase == Phase::Spending ? purchaseOf(state, task.player, chance)
            : state.phase == Phase::Joining && !task.required ? std::nullopt
                                                              : task.order;
        if (order || task.required) {
            return order ? *order : availableOrders(state).front();
        }
    }
    // Now and then something else that is listed, such as a spy or a temple standard.
    return state.phase == Phase::Spending && chance.below(3) > 0
               ? anyOf(availableOrders(state), chance)
               : Closing::Done;
}

} // namespace
} // namespace thorns::chronopia

namespace thorns::test {

Campaign chronopiaOfSize(std::size_t players, int columns, int rows, int turns, Seed seed) {
    Json scenario = storage::standardCampaign(chronopia::ruleSet(), seed).scenario();
    scenario["numbers"][0]["value"] = turns;
    chronopia::Draft draft(scenario);
    draft.setPlayerCount(players, seed);
    draft.drawMap({columns, rows}, seed);
    for (const chronopia::Option option : chronopia::allOptions) {
        draft.setOption(option, true);
    }
    return {chronopia::ruleSet(), JsonReader(scenario), std::nullopt, seed, "New Land"};
}

std::string warlordsOrder(const Game& game, Chance& chance) {
    const chronopia::State& state = chronopia::asChronopia(game).state();
    return formatOrder(*state.scenario, chronopia::nextOrder(state, chance));
}

} // namespace thorns::test
