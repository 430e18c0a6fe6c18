#pragma once

#include "rules/proxy/model/scenario.hpp"

namespace thorns::proxy {

/// A sentence for each thing that is allowed in a scenario, but can hardly be meant.
[[nodiscard]] std::vector<std::string> doubtsAbout(const Scenario& scenario);

} // namespace thorns::proxy
