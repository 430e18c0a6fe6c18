#pragma once

#include "rules/field_of_glory/sentences/tokens.hpp"

// The numbers of a sentence that could be casualties. Dates, times and force sizes are left out.
namespace thorns::field_of_glory {

struct Clause;

enum class Tally : std::uint8_t { Unsaid, Inflicted, Suffered };

struct Figures {
    /// "62-47", "52 to 9".
    struct Pair {
        int first = 0;
        int second = 0;
        bool bracketed = false;
        /// With a colon, a slash or an x, as a time, a date or a map size may be too.
        bool loose = false;

        [[nodiscard]] std::string text() const {
            return std::to_string(first) + "-" + std::to_string(second);
        }
    };
    /// "PlayerA (38% incurred)".
    struct Single {
        int percent = 0;
        std::optional<Faction> owner;
        Tally tally = Tally::Unsaid;
    };

    std::vector<Pair> pairs;
    /// The lone numbers in those clauses that are understood.
    std::vector<Single> singles;
    /// "(+15)".
    std::optional<int> margin;
    /// The first number that would be casualties, but is over 100 or has a fraction.
    std::optional<std::string> impossible;
    /// A word says that the numbers are losses.
    bool suffered = false;
    /// The side that the words put ahead, as "in favour of Amalric" or "Bohemond trailing" do.
    std::optional<Faction> ahead;
};

[[nodiscard]] Figures figuresIn(const Tokens& tokens, const std::vector<Clause>& clauses);
/// Throws Refusal, as clausesOf does.
[[nodiscard]] Figures figuresOf(const Board& board, const Tokens& tokens);

} // namespace thorns::field_of_glory
