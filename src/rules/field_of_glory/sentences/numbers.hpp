#pragma once

#include "rules/field_of_glory/sentences/tokens.hpp"

// Tells the numbers that could be casualties from dates, times, turns and force sizes.
namespace thorns::field_of_glory {

/// A number, or several that dashes or the like join.
struct NumberRun {
    enum class Kind : std::uint8_t {
        /// "62-47", "52 to 9".
        Pair,
        Single,
        /// "+15".
        Margin,
        /// It would be casualties, but is over 100 or has a fraction.
        Impossible,
        /// "turn 18", "1155-1190 AD", with the word that says so.
        Other,
    };
    Kind kind = Kind::Other;
    /// Its places among the tokens.
    int first = 0;
    int end = 0;
    int one = 0;
    int other = 0;
    bool percent = false;
    /// Joined by a colon, a slash or an x, as a time, a date or a map size may be too.
    bool loose = false;
};

/// Whether "1155-1291" starts at a place.
[[nodiscard]] bool isSpanOfYears(const Tokens& tokens, int place);

[[nodiscard]] std::vector<NumberRun> numbersIn(const Tokens& tokens);

} // namespace thorns::field_of_glory
