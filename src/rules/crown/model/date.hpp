#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace thorns::crown {

using Date = std::chrono::year_month_day;

/// Only year-month-day, which means the same day in every country.
[[nodiscard]] std::optional<Date> parseDate(std::string_view text);
[[nodiscard]] std::string isoDate(Date date);

} // namespace thorns::crown
