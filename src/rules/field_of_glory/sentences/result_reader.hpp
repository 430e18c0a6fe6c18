#pragma once

#include "core/refusal.hpp"
#include "rules/field_of_glory/sentences/tokens.hpp"

// A result as people write it. What is ambiguous or against the rules is refused, with the reason.
namespace thorns::field_of_glory {

struct Reading {
    Score score;
    /// "Read as: Amalric wins. Amalric inflicted 62% and Bohemond 47%."
    std::string how;
    /// "(+15)", where the sentence has it.
    std::optional<int> margin;
};

/// The words do not settle the result, so somebody must choose.
class UnclearResult : public Refusal {
public:
    UnclearResult(const std::string& reason, std::vector<Score> scores)
        : Refusal(reason), possible(std::move(scores)) {}

    /// The readings that its numbers allow.
    std::vector<Score> possible;
};

/// A draw that names nobody gives the attacker's number first.
[[nodiscard]] Reading readResult(const Board& board, const Tokens& sentence, Faction attacker);

} // namespace thorns::field_of_glory
