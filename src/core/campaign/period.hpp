#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace thorns {

/// A period is what a rule set counts its time in.
enum class PeriodKind : std::uint8_t { Year, Turn, Round };

[[nodiscard]] inline std::string wordFor(PeriodKind periodKind) {
    return std::array{"year", "turn", "round"}[static_cast<std::size_t>(periodKind)];
}

/// "1163", "turn 2".
[[nodiscard]] inline std::string nameOf(PeriodKind periodKind, int number) {
    return (periodKind == PeriodKind::Year ? "" : wordFor(periodKind) + " ") +
           std::to_string(number);
}

} // namespace thorns
