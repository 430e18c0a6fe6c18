#pragma once

#include "rules/proxy/orders/orders.hpp"

// Standing orders in words: "command Edward I; siege; stand until 3 SP; losses as suggested".
namespace thorns::proxy {

/// Throws Refusal.
[[nodiscard]] StandingOrder standingOrderOf(const Scenario& scenario, Side side,
                                            std::string_view clauses);
/// "none" where there are none. Leaders go by their ids, unless it is `forPeople`.
[[nodiscard]] std::string standingText(const Scenario& scenario, const StandingOrders& orders,
                                       bool forPeople = false);

} // namespace thorns::proxy
