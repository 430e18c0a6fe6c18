#pragma once

#include "rules/field_of_glory/sentences/figures.hpp"

#include <span>

// A sentence as the parts that its clauses are matched by. A side is one phrase, with all that
// describes it, and words that cannot change who won are left out.
namespace thorns::field_of_glory {

struct Phrase {
    enum class Kind : std::uint8_t {
        /// Any other word, or a mark.
        Word,
        Side,
        /// "as Amalric".
        Role,
        Place,
        Score,
        Number,
        /// A number that is no casualties.
        Count,
    };
    Kind kind = Kind::Word;
    /// Its places among the tokens.
    int first = 0;
    int end = 0;
    /// The first of them.
    Token token{};
    /// Nothing for "I" or "him".
    std::optional<Faction> side{};
    /// "Amalric's army".
    bool army = false;
    /// The two numbers, for a Score.
    Figures::Pair pair{};
    /// The number, for a Number or for a Side that has one beside it.
    std::optional<Figures::Single> figure{};
    bool percent = false;

    [[nodiscard]] bool is(std::string_view list) const { return token.is(list); }
};

/// Refuses a name that fits both sides, and a player with the other side's name in brackets.
[[nodiscard]] std::vector<Phrase> phrasesOf(const Board& board, const Tokens& tokens);

/// How many phrases at the start have a form, at most. A form is a row of terms: a word, or a kind
/// of phrase or word in capitals. "a|b" takes either, and a term that ends in "?" may be left out.
[[nodiscard]] std::optional<std::size_t> lengthInForm(std::string_view form,
                                                      std::span<const Phrase> phrases);

} // namespace thorns::field_of_glory
