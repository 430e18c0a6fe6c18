#pragma once

#include "cli/invocation.hpp"
#include "core/campaign/campaign.hpp"
#include "core/forecast/forecast.hpp"

namespace thorns::cli {

/// Throws UsageError.
[[nodiscard]] ForecastRequest forecastAskedFor(const Invocation& call);

/// Waits for the answer.
[[nodiscard]] Forecast forecastFor(const Campaign& campaign, const ForecastRequest& request);

} // namespace thorns::cli
