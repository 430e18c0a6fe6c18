#pragma once

#include "shell/services.hpp"

namespace thorns {

/// Asks where to save a scenario, and returns that path, or nothing if the user cancels. Throws
/// Refusal.
[[nodiscard]] QString saveScenario(const Json& scenario, const Services& services, QWidget* parent);

/// A new campaign on an edited scenario, as its file would start one. Throws Refusal.
[[nodiscard]] Campaign campaignOn(const Json& scenario);

} // namespace thorns
