#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"

// Positions and logs as JSON. docs/chronopia-orders.md has the keys. Each reader throws Refusal.
namespace thorns::chronopia {

/// Given the referee's state, it writes every secret.
[[nodiscard]] Json statusJson(const State& state);
[[nodiscard]] State readState(const std::shared_ptr<const Scenario>& scenario,
                              const JsonReader& json);

/// Sets "log" and "ledger".
void addLog(Json& json, const Scenario& scenario, const Log& log);
[[nodiscard]] Log readLog(const Scenario& scenario, const JsonReader& json);

} // namespace thorns::chronopia
