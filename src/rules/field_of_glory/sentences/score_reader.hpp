#pragma once

#include "rules/field_of_glory/sentences/result_reader.hpp"

namespace thorns::field_of_glory {

/// The clauses tell of a battle that is still being fought, so no reading is offered.
class UnfinishedBattle : public Refusal {
public:
    using Refusal::Refusal;
};

/// Puts a sentence's clauses together: which numbers are the score, and whose each one is.
/// Throws Refusal wherever that would take a guess.
[[nodiscard]] Reading readScore(const Board& board, const Tokens& sentence, Faction attacker);

} // namespace thorns::field_of_glory
