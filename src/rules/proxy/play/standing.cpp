#include "rules/proxy/play/standing.hpp"

#include "rules/proxy/orders/standing_text.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/battle/crew.hpp"
#include "rules/proxy/play/battle/retreat.hpp"
#include "rules/proxy/play/sequence.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

std::optional<Chore> choreDue(const State& state) {
    if (state.isAt(Battle::Stage::Losses)) {
        return Chore::Losses;
    }
    if (state.isAt(Battle::Stage::Retreat)) {
        return Chore::Retreat;
    }
    switch (state.phase) {
    case Phase::Raising:
        return Chore::Raise;
    case Phase::Deploying:
    case Phase::Gathering:
        return Chore::Deploy;
    case Phase::Exchanging:
        return Chore::Exchange;
    case Phase::Placing:
        return Chore::Place;
    default:
        return std::nullopt;
    }
}

LeaderId preferredCommander(const State& state, const Leaders& preferred) {
    const Leaders choices = commanderChoices(state, state.actor);
    const auto first = std::ranges::find_first_of(preferred, choices);
    return first != preferred.end() ? *first : std::ranges::max(choices, {}, [&](LeaderId it) {
        return ratingsWorth(state.info(it));
    });
}

std::optional<Order> standingInBattle(const State& state, Side side) {
    const StandingOrders& orders = state.standing[side];
    if (state.isAt(Battle::Stage::Command) && orders.commanders) {
        return LeaderOrder{LeaderOrder::Verb::Command,
                           preferredCommander(state, *orders.commanders)};
    }
    if (state.isAt(Battle::Stage::SiegeOrField) && orders.siege) {
        return *orders.siege ? Answer::Siege : Answer::Field;
    }
    // The chance to drive the aggressor off is left to the player.
    if (state.isAt(Battle::Stage::StandOrRun) && orders.standUntil && !mayRepel(state)) {
        const bool runs =
            strengthInBattle(state, side) <= *orders.standUntil && !refugesOf(state, side).empty();
        return runs ? Answer::Run : Answer::Stand;
    }
    if (state.isAt(Battle::Stage::PressOn) && orders.pressOnUntil) {
        return strengthInBattle(state, side) <= *orders.pressOnUntil ? Answer::BreakOff
                                                                     : Answer::PressOn;
    }
    if ((state.isAt(Battle::Stage::Embark) || sideWithOpenCrew(state)) &&
        orders.asSuggested.contains(Chore::Embark)) {
        return troopsFirstCrew(state, side);
    }
    return std::nullopt;
}

} // namespace

std::vector<Side> choosersOf(const State& state, const Order& order) {
    if (const auto* standing = std::get_if<StandingOrder>(&order)) {
        return {standing->side};
    }
    if (const auto* named = std::get_if<LeaderOrder>(&order);
        named != nullptr && named->verb >= LeaderOrder::Verb::Combine &&
        state[named->leader].side) {
        return {*state[named->leader].side};
    }
    if (const auto* crew = std::get_if<EmbarkOrder>(&order);
        crew != nullptr && sideWithOpenCrew(state)) {
        return {sideOfCrew(state, *crew)};
    }
    if (std::holds_alternative<PlayerOrder>(order) || std::holds_alternative<NoteOrder>(order) ||
        std::holds_alternative<RulingOrder>(order) ||
        std::holds_alternative<OutsideDiceOrder>(order)) {
        return {};
    }
    if (order == Order(Answer::FightOn) && state.actor != state.initiative) {
        return {sides.begin(), sides.end()};
    }
    const std::optional<Side> side = sideToAct(state);
    return side ? std::vector{*side} : std::vector<Side>{};
}

std::optional<Side> sideAwaited(const State& state) {
    const std::optional<Side> side = sideToAct(state);
    return side ? side : sideWithOpenCrew(state);
}

void giveStandingOrders(State& state, const StandingOrder& order, Log& log) {
    StandingOrders& orders = state.standing[order.side];
    const StandingOrders& more = order.orders;
    orders = order.clears ? StandingOrders{} : orders;
    orders.commanders = more.commanders ? more.commanders : orders.commanders;
    orders.siege = more.siege ? more.siege : orders.siege;
    orders.standUntil = more.standUntil ? more.standUntil : orders.standUntil;
    orders.pressOnUntil = more.pressOnUntil ? more.pressOnUntil : orders.pressOnUntil;
    orders.raisesTroopsOnly = more.raisesTroopsOnly ||
                              (orders.raisesTroopsOnly && !more.asSuggested.contains(Chore::Raise));
    orders.noRansom = orders.noRansom || more.noRansom;
    for (const Chore chore : idsUpTo<Chore>(choreWords.size())) {
        orders.asSuggested.set(chore, orders.asSuggested.contains(chore) ||
                                          more.asSuggested.contains(chore));
    }
    log.addHeadline("The standing orders of the " + adjective(order.side) + ": " +
                    standingText(*state.scenario, orders, true) + ".");
}

std::optional<Order> standingAnswer(const State& state) {
    if (state.standing == PerSide<StandingOrders>{}) {
        return std::nullopt;
    }
    const std::optional<Side> side = sideAwaited(state);
    if (!side) {
        return std::nullopt;
    }
    const StandingOrders& orders = state.standing[*side];
    if (state.phase == Phase::Raising && orders.raisesTroopsOnly) {
        return RaiseOrder{};
    }
    if (const std::optional<Chore> chore = choreDue(state)) {
        return orders.asSuggested.contains(*chore) ? suggestedOrder(state) : std::nullopt;
    }
    if (state.battle) {
        return standingInBattle(state, *side);
    }
    if (state.phase == Phase::Battles && orders.asSuggested.contains(Chore::Battles)) {
        return FightOrder{battlefields(state).front()};
    }
    return state.phase == Phase::Ransoming && orders.noRansom ? std::optional<Order>(Answer::Done)
                                                              : std::nullopt;
}

} // namespace thorns::proxy
