#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/field_of_glory/model/board.hpp"

#include <functional>
#include <span>

// The best few ways to spend what is left of a Prize.
namespace thorns::crown {

/// In steps, of which a complete choice takes eight more. About twice what any Prize on the Holy
/// Land needs.
inline constexpr int longestSearch = 100'000;

using ChoiceVisitor =
    std::function<void(std::span<const StrongholdId> picks, const Holdings& after)>;

/// Visits each complete choice once: a set of Strongholds after which no more can be taken.
/// Returns false if it gave up after longestSearch.
bool visitCompleteChoices(const Board& board, const Position& position, const ChoiceVisitor& visit);

struct PrizePlan {
    /// In an order in which they can be taken.
    std::vector<StrongholdId> picks;
    /// A sentence for each thing that it is best at.
    std::vector<std::string> reasons;
};

struct PrizePlans {
    std::vector<PrizePlan> best;
    /// Every complete choice was looked at.
    bool exact = true;
};

/// For an open Prize.
[[nodiscard]] PrizePlans planPrize(const Board& board, const Position& position);

} // namespace thorns::crown
