#pragma once

#include "rules/proxy/orders/orders.hpp"

// The course of the battles, from naming the commanders to the fate of the fallen.
namespace thorns::proxy {

/// Where a battle is still to be fought.
[[nodiscard]] Areas battlefields(const State& state);
void beginBattle(State& state, AreaId area);
/// The first of the area's fights that remains. The one at sea is fought only once.
[[nodiscard]] std::optional<Battle> nextFight(const State& state, AreaId area, bool maySail);

void enterStage(State& state, Battle::Stage stage);
void nameCommander(State& state, LeaderId leader, Log& log);
/// The side that is to act has no more to do at this stage.
void finishStage(State& state, Log& log);
[[nodiscard]] bool mayRepel(const State& state);
void answerInBattle(State& state, Answer answer, Log& log);

/// Takes a step that leaves no choice, if one is due.
bool advanceBattle(State& state, Log& log);
/// The choices of the stage, apart from rolling.
[[nodiscard]] Orders battleOrders(const State& state);

} // namespace thorns::proxy
