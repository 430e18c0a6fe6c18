#pragma once

#include "core/campaign/rule_set.hpp"
#include "rules/proxy/orders/orders.hpp"

// What War by Proxy adds to its rules when the two players each keep a copy.
namespace thorns::proxy {

/// A roll that is also a choice is only that choice by mail, since its dice come later.
[[nodiscard]] Order choiceBeforeDice(const State& state, const Order& order);

/// What an order changed, if the other player must agree to it. `log` is what it wrote.
[[nodiscard]] std::string consentFor(const State& before, const Order& order, const Log& log);

extern const MailRules mailRules;

} // namespace thorns::proxy
