#pragma once

#include "rules/proxy/proxy_game.hpp"

namespace thorns::proxy {

/// Whose move it is, the score, control, and where each leader stands.
[[nodiscard]] Post summaryOf(const State& state);
/// Throws Refusal for a post that there is nothing for.
[[nodiscard]] Post postOf(const ProxyGame& game, const ReportRequest& request);

} // namespace thorns::proxy
