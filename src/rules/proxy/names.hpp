#pragma once

#include "rules/proxy/orders.hpp"

// Typed names match by id or name, whatever their case or accents, or by any of their words that
// nothing else shares. Each function refuses anything else, with a suggestion for a near miss.
namespace thorns::proxy {

[[nodiscard]] AreaId areaNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] LeaderId leaderNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] IndependentId independentsNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] Holder holderNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] Side sideNamed(std::string_view name);

} // namespace thorns::proxy
