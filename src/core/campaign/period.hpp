#pragma once

#include <cstdint>
#include <string>

namespace thorns {

/// A period is what a rule set counts its time in.
enum class PeriodKind : std::uint8_t { Year, Turn };

[[nodiscard]] inline std::string wordFor(PeriodKind periodKind) {
    return periodKind == PeriodKind::Year ? "year" : "turn";
}

/// "1163", "turn 2".
[[nodiscard]] inline std::string nameOf(PeriodKind periodKind, int number) {
    return (periodKind == PeriodKind::Year ? "" : "turn ") + std::to_string(number);
}

} // namespace thorns
