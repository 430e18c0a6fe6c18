#include "rules/proxy/play/sequence.hpp"

#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/battle_dice.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/battle/retreat.hpp"
#include "rules/proxy/play/phases/control.hpp"
#include "rules/proxy/play/phases/deployment.hpp"
#include "rules/proxy/play/phases/initiative.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/prisoners.hpp"
#include "rules/proxy/play/phases/raising.hpp"
#include "rules/proxy/play/phases/score.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

using Verb = LeaderOrder::Verb;

bool advancePicking(State& state, Log& log) {
    const Leaders choices = leadersToPick(state);
    if (choices.empty()) {
        state.enter(state.phase == Phase::Picking ? Phase::Placing : Phase::Initiative);
    } else if (choices.size() == 1) {
        pick(state, choices.front(), log);
    }
    return choices.size() <= 1;
}

bool advanceImpulses(State& state, Log& log) {
    if (state.impulses == PerSide<int>{}) {
        state.phase = Phase::Battles;
        state.actor = state.initiative;
    } else if (state.impulses[state.actor] == 0) {
        state.actor = enemyOf(state.actor);
    } else if (impulseOrders(state).empty()) {
        const Leaders leaders = state.leadersOf(state.actor);
        const Objection pinned =
            leaders.empty() ? std::nullopt : whyNotLeave(state, {leaders.front()});
        log.add("The " + adjective(state.actor) + " have no move, and pass." +
                (pinned ? " " + *pinned : ""));
        Log unread;
        pass(state, false, unread);
    } else {
        return false;
    }
    return true;
}

bool advanceBattles(State& state, Log& log) {
    if (state.battle) {
        return advanceBattle(state, log);
    }
    const Areas areas = battlefields(state);
    if (areas.empty()) {
        state.enter(Phase::Control);
    } else if (areas.size() == 1) {
        beginBattle(state, areas.front());
    }
    return areas.size() <= 1;
}

bool advanceExchange(State& state, Log& log) {
    const std::vector<ExchangeOrder> choices = exchangeChoices(state);
    if (choices.empty()) {
        state.enter(Phase::Ransoming);
    } else if (isExchangeForced(state)) {
        exchange(state, choices.front(), log);
    } else {
        return std::exchange(state.actor, state.initiative) != state.initiative;
    }
    return true;
}

bool advanceCrowning(State& state, Log& log) {
    const Leaders choices = heirs(state);
    if (choices.empty()) {
        if (!state.king[state.actor]) {
            log.add("The " + adjective(state.actor) +
                    " have no king, and no 3-star leader to crown.");
        }
        state.finishPart();
    } else if (choices.size() == 1) {
        crown(state, choices.front(), log);
    }
    return choices.size() <= 1;
}

bool skipPartIf(bool nothingToDo, State& state) {
    if (nothingToDo) {
        state.finishPart();
    }
    return nothingToDo;
}

bool advanceRaising(State& state, Log& log) {
    if (!levyChoices(state).empty()) {
        return false;
    }
    raiseAndGoOn(state, {}, log);
    return true;
}

bool advanceToNextTurn(State& state, Log& log) {
    if (state.phase == Phase::Scoring) {
        score(state, log);
    } else {
        ++state.turn;
        state.earned.clear();
        state.impulsesInAll = {};
        state.enter(Phase::Initiative);
    }
    return true;
}

template <class Choices, class Make>
void addEach(Orders& orders, const Choices& choices, Make make) {
    for (const auto& choice : choices) {
        orders.emplace_back(make(choice));
    }
}

void addDeployments(const State& state, Orders& orders) {
    orders.emplace_back(Answer::Done);
    // One sample of each counter. Troops could go from area to area for ever, so those are left
    // out.
    std::optional<Transfer> last;
    for (const Transfer& transfer : transferChoices(state)) {
        if (std::holds_alternative<LeaderId>(transfer.to) &&
            (!last || last->unit != transfer.unit || last->from != transfer.from)) {
            orders.emplace_back(DeployOrder{{*(last = transfer)}});
        }
    }
}

void addPlacings(const State& state, Orders& orders) {
    for (const LeaderId leader : leadersToPlace(state)) {
        for (const AreaId area : state.scenario->allAreas()) {
            if (!whyNotPlace(state, leader, area)) {
                orders.emplace_back(PlaceOrder{{{{leader}, area}}});
            }
        }
    }
}

void addChoices(const State& state, Orders& orders) {
    const auto itself = [](const auto& order) { return order; };
    switch (state.phase) {
    case Phase::OpeningPick:
    case Phase::Picking:
        return addEach(orders, leadersToPick(state), [](LeaderId it) {
            return LeaderOrder{Verb::Pick, it};
        });
    case Phase::Impulses:
        addEach(orders, impulseOrders(state), itself);
        for (const LeaderId leader : state.leadersOf(state.actor)) {
            if (!whyNotRegroupFleets(state, leader, true)) {
                orders.emplace_back(LeaderOrder{Verb::Combine, leader});
            }
        }
        orders.emplace_back(Answer::Pass);
        return;
    case Phase::Battles:
        return state.battle
                   ? addEach(orders, battleOrders(state), itself)
                   : addEach(orders, battlefields(state), [](AreaId it) { return FightOrder{it}; });
    case Phase::Raising:
        orders.emplace_back(RaiseOrder{});
        return addEach(orders, levyChoices(state), [](Levy it) { return RaiseOrder{{it}}; });
    case Phase::Deploying:
    case Phase::Gathering:
        return addDeployments(state, orders);
    case Phase::Exchanging:
        return addEach(orders, exchangeChoices(state), itself);
    case Phase::Ransoming:
        orders.emplace_back(Answer::Done);
        return addEach(orders, ransomChoices(state), itself);
    case Phase::Placing:
        return addPlacings(state, orders);
    case Phase::Crowning:
        return addEach(orders, heirs(state), [](LeaderId it) {
            return LeaderOrder{Verb::Crown, it};
        });
    default:
        return;
    }
}

} // namespace

std::optional<std::vector<Throw>> throwsDue(const State& state) {
    switch (state.phase) {
    case Phase::Opening:
        return std::vector<Throw>{
            {adjective(Side::English), 1, "pick first on a higher roll, or a tie"},
            {adjective(Side::French), 1, "pick first on a higher roll"}};
    case Phase::Initiative:
        return initiativeThrows(state);
    case Phase::Battles:
        return state.battle ? battleThrows(state) : std::nullopt;
    case Phase::Control:
        return controlThrows(state);
    case Phase::Deaths:
        return deathThrows(state);
    default:
        return std::nullopt;
    }
}

int diceIn(const std::vector<Throw>& throws) {
    int dice = 0;
    for (const Throw& each : throws) {
        dice += each.dice;
    }
    return dice;
}

void resolveRoll(State& state, Faces faces, Log& log) {
    switch (state.phase) {
    case Phase::Opening:
        return rollForFirstPick(state, faces, log);
    case Phase::Initiative:
        return rollForInitiative(state, faces, log);
    case Phase::Battles:
        return rollInBattle(state, faces, log);
    case Phase::Control:
        rollForControl(state, faces, log);
        sendMercenariesHome(state);
        return state.enter(Phase::Raising);
    default:
        return rollForDeaths(state, faces, log);
    }
}

void raiseAndGoOn(State& state, const RaiseOrder& order, Log& log) {
    raise(state, order, log);
    state.finishPart();
    if (state.phase == Phase::Deploying) {
        replaceIndependents(state, log);
    }
}

bool advance(State& state, Log& log) {
    if (state.phase == Phase::Battles && advanceBattles(state, log)) {
        return true;
    }
    if (const auto throws = throwsDue(state); throws && diceIn(*throws) == 0) {
        resolveRoll(state, Faces({}), log);
        return true;
    }
    switch (state.phase) {
    case Phase::Opening:
        return leadersToPick(state).empty() && advancePicking(state, log);
    case Phase::OpeningPick:
    case Phase::Picking:
        return advancePicking(state, log);
    case Phase::Impulses:
        return advanceImpulses(state, log);
    case Phase::Raising:
        return advanceRaising(state, log);
    case Phase::Deploying:
    case Phase::Gathering:
        return skipPartIf(transferChoices(state).empty(), state);
    case Phase::Exchanging:
        return advanceExchange(state, log);
    case Phase::Ransoming:
        return skipPartIf(ransomChoices(state).empty(), state);
    case Phase::Placing:
        return skipPartIf(leadersToPlace(state).empty(), state);
    case Phase::Crowning:
        return advanceCrowning(state, log);
    case Phase::Disbanding:
        disbandUnassigned(state, log);
        sendMercenariesHome(state);
        state.enter(Phase::Scoring);
        return true;
    case Phase::Scoring:
    case Phase::TurnEnd:
        return advanceToNextTurn(state, log);
    default:
        return false;
    }
}

std::optional<Side> sideToAct(const State& state) {
    const bool isChoice = (state.isAt(Battle::Stage::PressOn) && !state.battle->pressesOn) ||
                          (state.phase < Phase::Disbanding && !throwsDue(state));
    return isChoice ? std::optional(state.actor) : std::nullopt;
}

std::optional<Order> suggestedOrder(const State& state) {
    if (state.isAt(Battle::Stage::Embark)) {
        return suggestedCrew(state);
    }
    if (const std::optional<Side> side = sideWithOpenCrew(state)) {
        return troopsFirstCrew(state, *side);
    }
    if (state.isAt(Battle::Stage::Losses)) {
        return suggestedLosses(state);
    }
    if (state.isAt(Battle::Stage::Retreat)) {
        return suggestedRetreat(state);
    }
    switch (state.phase) {
    case Phase::Raising:
        return suggestedLevies(state);
    case Phase::Deploying:
    case Phase::Gathering: {
        const DeployOrder order = suggestedDeployment(state);
        return order.transfers.empty() ? Order(Answer::Done) : order;
    }
    case Phase::Exchanging:
        return exchangeChoices(state).front();
    case Phase::Placing:
        return suggestedPlaces(state);
    default:
        return std::nullopt;
    }
}

Orders availableOrders(const State& state) {
    Orders orders;
    if (const std::optional<std::vector<Throw>> throws = throwsDue(state)) {
        // Where dice must be typed, the sample has sixes, which end any battle.
        const auto typed = static_cast<std::size_t>(state.outsideDiceOnly ? diceIn(*throws) : 0);
        orders.emplace_back(RollOrder{std::vector(typed, dieSides)});
    }
    if (const std::optional<Order> suggested = suggestedOrder(state)) {
        orders.push_back(*suggested);
    }
    Orders choices;
    addChoices(state, choices);
    for (Order& order : choices) {
        if (std::ranges::find(orders, order) == orders.end()) {
            orders.push_back(std::move(order));
        }
    }
    return orders;
}

} // namespace thorns::proxy
