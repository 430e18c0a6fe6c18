#pragma once

#include <cstdint>
#include <string>

namespace thorns {

/// What a rule set counts its time in. The shell's code calls either a year.
enum class Period : std::uint8_t { Year, Turn };

[[nodiscard]] inline std::string wordFor(Period period) {
    return period == Period::Year ? "year" : "turn";
}

/// "1163", "turn 2".
[[nodiscard]] inline std::string nameOf(Period period, int number) {
    return (period == Period::Year ? "" : "turn ") + std::to_string(number);
}

} // namespace thorns
