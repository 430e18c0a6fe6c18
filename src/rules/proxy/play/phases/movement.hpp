#pragma once

#include "rules/proxy/orders/orders.hpp"

// Impulses: moving over borders, removing control, and turning on independents.
namespace thorns::proxy {

struct Crossing {
    /// How many leaders may cross at once.
    int limit = 0;
    /// "the clear border takes 2 leaders at a time".
    std::string why;
};
[[nodiscard]] Crossing crossingOf(const State& state, Side side, const Border& border);

/// By the border's limit alone. The leaders are of one side, and in one area.
[[nodiscard]] Objection whyNotCross(const State& state, const March& march);
[[nodiscard]] Objection whyNotMove(const State& state, const March& march);
/// What stops these leaders from going anywhere at all.
[[nodiscard]] Objection whyNotLeave(const State& state, const Leaders& leaders);
[[nodiscard]] Objection whyNotRemoveControl(const State& state, AreaId area);
[[nodiscard]] Objection whyNotAttack(const State& state, IndependentId independents);
[[nodiscard]] Objection whyNotRegroupFleets(const State& state, LeaderId leader, bool combining);

/// Puts a leader into an area, from the board or from off it. Fleets stay on the coast.
void arrive(State& state, LeaderId leader, AreaId area);
/// A sentence to add, if the side that acts has just brought on a battle.
[[nodiscard]] std::string aggressorRemark(const State& state, AreaId area, bool wasContested);
/// Takes aggressor markers from where there is no longer a battle to fight.
void clearIdleMarkers(State& state);
/// Moves the leaders, and returns the end of a sentence on any fleets that stay behind.
std::string marchOff(State& state, const MoveOrder& order);

void move(State& state, const MoveOrder& order, Log& log);
void removeControl(State& state, AreaId area, Log& log);
void attack(State& state, IndependentId independents, Log& log);
void pass(State& state, bool forGood, Log& log);
/// Takes no impulse.
void regroupFleets(State& state, LeaderId leader, bool combining, Log& log);

/// Every action of the impulse, but for passing. Of groups of leaders it has only samples.
[[nodiscard]] Orders impulseOrders(const State& state);

} // namespace thorns::proxy
