#pragma once

#include "rules/proxy/orders/orders.hpp"

// Each function matches and refuses as indexOfName does.
namespace thorns::proxy {

[[nodiscard]] AreaId areaNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] LeaderId leaderNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] IndependentId independentsNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] Holder holderNamed(const Scenario& scenario, std::string_view name);
[[nodiscard]] Side sideNamed(std::string_view name);

} // namespace thorns::proxy
