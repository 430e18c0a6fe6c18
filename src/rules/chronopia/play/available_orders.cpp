#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/battle/result.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/play/economy/troops.hpp"
#include "rules/chronopia/play/referee.hpp"

#include <algorithm>

// The orders that `thorns-cli orders` lists. Each is tried on a copy first.
namespace thorns::chronopia {
namespace {

/// Half of each of the loser's warbands, and one model of the first of the other side.
std::vector<Loss> sampleLosses(const State& state, const Meeting& meeting, PlayerId loser) {
    constexpr std::size_t mostListed = 12;
    std::vector<Loss> losses;
    for (const Unit& unit : state.unitsOf(loser, meeting.hex)) {
        if (unit.isWarband() && losses.size() < mostListed) {
            losses.push_back({{loser, unit.name},
                              (unit.models + 1) / 2,
                              {},
                              std::nullopt,
                              state.uses(Option::Deserters) && losses.empty() && unit.models > 1});
        }
    }
    if (const Unit first = state.unitsOf(meeting.foeOf(loser), meeting.hex).front();
        first.models > 1) {
        losses.push_back({{meeting.foeOf(loser), first.name}, 1});
    }
    return losses;
}

void addResults(const State& state, const Meeting& meeting, Orders& orders) {
    using enum ResultOrder::Outcome::Kind;
    if (meeting.kind == Meeting::Kind::Raid) {
        orders.emplace_back(
            ResultOrder{meeting.hex, {Through, {}, pointsToGetThrough(state, meeting)}});
        orders.emplace_back(ResultOrder{
            meeting.hex, {Through, {}, 0}, sampleLosses(state, meeting, *meeting.aggressor)});
        return;
    }
    for (const PlayerId player : {meeting.attacker, meeting.defender}) {
        orders.emplace_back(ResultOrder{
            meeting.hex, {Wins, player}, sampleLosses(state, meeting, meeting.foeOf(player))});
    }
    orders.emplace_back(ResultOrder{meeting.hex, {BreaksOff, meeting.defender}});
    orders.emplace_back(ResultOrder{meeting.hex, {Draw}});
}

void addErrandChoices(const State& state, Orders& orders) {
    orders.emplace_back(RollOrder{});
    for (const Insight insight : enumerators<Insight, insightWords.size()>()) {
        orders.emplace_back(ChooseOrder{insight});
    }
    for (const int total : state.errand->totals) {
        orders.emplace_back(KeepOrder{total});
    }
}

void addArmyOrders(const State& state, const Army& army, Orders& orders) {
    const Roster& units = *army.units;
    if (state.phase == Phase::Movement) {
        for (const HexId hex : reachOf(state, army)) {
            orders.emplace_back(MoveOrder{army.id, hex});
        }
    } else if (mustSplit(state, army)) {
        orders.emplace_back(
            SplitOrder{army.id, {std::ranges::find_if_not(units, &Unit::isWarband)->name}});
    } else if (state.points(army) - pointsOf(*state.scenario, units.front()) >=
               state[Number::Claim]) {
        // Only where the rest can still claim, or picking at random would never take a hex.
        orders.emplace_back(SplitOrder{army.id, {units.front().name}});
    }
}

void addUnitPurchases(const State& state, const Army& army, Orders& orders) {
    const PlayerId player = army.id.player;
    const Hex& hex = state[army.hex];
    const std::vector<std::string>& stats = state.scenario->stats;
    for (const Unit& unit : *army.units) {
        const UnitId id{player, unit.name};
        if (unit.models < unit.fullModels && hex.serves(player)) {
            orders.emplace_back(ReplaceOrder{id, unit.fullModels - unit.models});
        }
        if (hex.built.contains(Improvement::Academy) && &unit == &army.units->front()) {
            orders.emplace_back(TrainOrder{
                id, {{stats[static_cast<std::size_t>(unit.visits) % stats.size()], pointsAVisit}}});
        }
        if (hex.built.contains(Improvement::University) && unit.kind == Unit::Kind::Spellcaster) {
            orders.emplace_back(
                StudyOrder{id, {"Spell " + std::to_string(unit.spells.size() + 1), 20}});
        }
    }
    const auto plain = std::ranges::find_if(*army.units, [](const Unit& it) {
        return it.isWarband() && !it.mayHaveBearers && !it.templeBearer;
    });
    if (plain != army.units->end()) {
        orders.emplace_back(TempleOrder{{player, plain->name}, Bearer::Standard});
    }
    if (!state[player].items.empty()) {
        orders.emplace_back(
            GiveOrder{{player, army.units->back().name}, state[player].items.front()});
    }
}

void addPurchases(const State& state, PlayerId player, Orders& orders) {
    const Scenario& scenario = *state.scenario;
    const int points = pointsToSpend(state, player);
    Hexes held = state.hexesOf(player);
    for (const ArmyId id : state.armiesOf(player)) {
        addUnitPurchases(state, state[id], orders);
        if (state[state[id].hex].serves(player) &&
            points >= pointsOf(scenario, scenario.startingArmy.front())) {
            Unit sample = scenario.startingArmy.front();
            sample.bearers = {};
            orders.emplace_back(RecruitOrder{id, {sample}});
        }
    }
    if (held.empty()) {
        return;
    }
    // One hex a turn, and each in its turn.
    const HexId hex = held[static_cast<std::size_t>(state.turn) % held.size()];
    for (const Improvement improvement : improvements) {
        if (scenario.improvements[improvement].cost <= points) {
            orders.emplace_back(ImprovementOrder{ImprovementOrder::Verb::Build, improvement, hex});
        }
    }
    const auto rival = std::ranges::find_if(state.armies, [&](const Army& it) {
        return it.id.player != player && state[it.hex].knownTo.contains(player);
    });
    if (state.uses(Option::Spies) && rival != state.armies.end() &&
        state.agentsOf(player, rival->hex) == nullptr) {
        orders.emplace_back(HireOrder{player, rival->hex});
    }
}

Orders candidatesOf(const State& state) {
    Orders orders;
    if (state.errand) {
        addErrandChoices(state, orders);
    }
    for (Task& task : checklistOf(state)) {
        if (task.order) {
            orders.push_back(std::move(*task.order));
        } else if (task.army) {
            addArmyOrders(state, state[*task.army], orders);
        }
    }
    for (const Meeting& meeting : state.meetings) {
        std::ranges::move(choicesIn(state, meeting), std::back_inserter(orders));
        if (meeting.stage == Meeting::Stage::Table) {
            addResults(state, meeting, orders);
        }
    }
    for (const PlayerId player :
         state.phase == Phase::Spending ? state.scenario->allPlayers() : std::vector<PlayerId>{}) {
        addPurchases(state, player, orders);
    }
    orders.emplace_back(Closing::Done);
    return orders;
}

} // namespace

Orders choicesIn(const State& state, const Meeting& meeting) {
    using enum MeetingOrder::Verb;
    const HexId hex = meeting.hex;
    if (throwDue(state, hex)) {
        return {RollOrder{hex}};
    }
    Orders orders;
    if (meeting.stage == Meeting::Stage::Retreat) {
        for (const HexId to : waysOut(state, *meeting.leaving, hex)) {
            orders.emplace_back(RetreatOrder{hex, to});
        }
    } else if (meeting.stage != Meeting::Stage::Table) {
        const bool siege = meeting.stage == Meeting::Stage::Siege;
        const bool holds = state[hex].holder == chooserIn(meeting);
        orders = {MeetingOrder{siege ? Assault : Fight, hex}};
        if (siege || (holds && state[hex].oneOf(defences))) {
            orders.emplace_back(MeetingOrder{siege ? Contest : Shelter, hex});
        }
        orders.emplace_back(MeetingOrder{Withdraw, hex});
        for (const Improvement target :
             holds ? std::vector<Improvement>{} : targetsIn(state, hex)) {
            orders.emplace_back(ImprovementOrder{siege ? ImprovementOrder::Verb::Destroy
                                                       : ImprovementOrder::Verb::Raid,
                                                 target, hex});
        }
    }
    return orders;
}

Orders availableOrders(const State& state) {
    Orders orders = state.phase == Phase::Over ? Orders{} : candidatesOf(state);
    std::erase_if(orders, [&](const Order& it) { return whyNot(state, it).has_value(); });
    return orders;
}

} // namespace thorns::chronopia
