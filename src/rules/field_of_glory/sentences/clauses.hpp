#pragma once

#include "rules/field_of_glory/sentences/phrases.hpp"

// What each clause of a sentence says. A clause is understood only if the whole of it has one of
// the forms in clauses.cpp, so a word that we do not know can never be passed over.
namespace thorns::field_of_glory {

enum class Meaning : std::uint8_t {
    Unknown,
    /// A heading, a courtesy or a name.
    Nothing,
    /// "Amalric attacks Tripoli".
    Deed,
    Won,
    Lost,
    Drew,
    /// "in favour of Amalric".
    Favoured,
    Ahead,
    Behind,
    /// "Amalric 44-0 Bohemond".
    ScoreLine,
    /// "Amalric 52-20".
    NameAndScore,
    /// "Amalric vs Bohemond".
    Pairing,
    /// "it ended 52-20".
    ScoreAlone,
    /// "Amalric inflicted 62%", or the heading "Inflicted" without a side.
    Inflicted,
    Suffered,
    /// "62% for Amalric".
    Figure,
};

struct Clause {
    std::vector<Phrase> phrases{};
    /// The word or mark before it, and the one after it.
    Token opener{};
    Token closer{};
    /// Counts from 0.
    int sentence = 0;
    /// It opens with a word such as "after" or "although", and so reports no result itself.
    bool subordinate = false;
    Meaning meaning = Meaning::Unknown;
    /// Whom the meaning is about. Nothing for "I" or "he", unless the other side is named.
    std::optional<Faction> subject{};

    [[nodiscard]] const Phrase* find(Phrase::Kind kind) const;
    [[nodiscard]] bool has(std::string_view list) const;
    [[nodiscard]] std::string typedText(const Tokens& tokens) const;
};

/// Throws Refusal, as phrasesOf does, and for a side that is said to have beaten itself.
[[nodiscard]] std::vector<Clause> clausesOf(const Board& board, const Tokens& tokens);

/// The one word that would make a clause understood, if it were the name of a side.
[[nodiscard]] const Phrase* strangerIn(const Clause& clause);

} // namespace thorns::field_of_glory
