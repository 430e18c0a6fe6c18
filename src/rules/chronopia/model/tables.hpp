#pragma once

#include "rules/chronopia/model/state.hpp"

// The scenario's tables, as values that the referee can change during a campaign.
namespace thorns::chronopia {

struct TableValue {
    /// "temple cost", "find 7 name".
    std::string name;
    std::string value;
    /// The words that it can be, if it is one of a few.
    std::vector<std::string> choices{};
    /// The exploration chart and the items are the referee's.
    bool isSecret = false;
    /// With a change: the name and the new value, as an order has them. `value` is then the old
    /// one.
    std::string text{};
};

[[nodiscard]] std::vector<TableValue> tableValuesOf(const Scenario& scenario);
/// Takes a name and then a value. Throws Refusal.
TableValue changeTable(Scenario& scenario, std::string_view change);
/// A copy of the state's scenario, which the state then has. It may be changed until the state is
/// copied.
[[nodiscard]] Scenario& scenarioToChange(State& state);

} // namespace thorns::chronopia
