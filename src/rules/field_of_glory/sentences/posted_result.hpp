#pragma once

#include "rules/field_of_glory/model/duel.hpp"
#include "rules/field_of_glory/sentences/result_reader.hpp"

#include <functional>

namespace thorns::field_of_glory {

/// A pasted text without its markup, and with `glue` between its lines. Refuses a long one.
[[nodiscard]] std::string postedWords(std::string_view text, std::string_view glue);

/// Cuts a sentence down to the part that gives the result. Throws Refusal.
using ResultPart = std::function<Tokens(const Vocabulary& vocabulary, Tokens sentence)>;

/// Reads a pasted text, markup and all, as a battle's result. The board's only factions are the
/// battle's two sides. Throws Refusal.
[[nodiscard]] Reading readPosted(const Board& board, const Duel& duel, std::string_view text,
                                 const ResultPart& resultPart);

} // namespace thorns::field_of_glory
