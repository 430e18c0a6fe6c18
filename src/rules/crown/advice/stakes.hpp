#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/crown/play/battle.hpp"

// What a battle could change, before it is fought.
namespace thorns::crown {

struct Stake {
    Shields prize;
    /// The least and the greatest margin of victory that give this Prize.
    int fromLead = 0;
    int toLead = 0;
    /// Each of these can be gained, though not always all together.
    StrongholdSet reach;
    /// The one that is always gained.
    StrongholdId first{};
};

[[nodiscard]] Stake stakeOf(const Board& board, const Holdings& held, Attack attack, Faction victor,
                            int lead);

/// The least margin by which a victor could change who wins as this year ends, if any margin could.
struct Turning {
    int margin = 0;
    /// Otherwise it only stops the enemy's victory.
    bool wins = false;
};
[[nodiscard]] std::vector<Turning> turningsOf(const Board& board, const Position& position,
                                              Attack attack, Faction victor);

/// What a Prize can buy, in words that never promise more: "Tripoli and either Tartus or Krak".
/// Where there are more than `mostNamed` others, they are counted as those that are marked.
[[nodiscard]] std::string purchasesText(const Board& board, const Stake& stake, int mostNamed);

/// The fewest Shields that a faction must gain to hold both capitals and a chain between them.
/// Nothing if no Roads join the capitals.
[[nodiscard]] std::optional<Shields> shieldsFromLink(const Board& board, const Holdings& held,
                                                     Faction faction);

/// How the campaign ends if the present year ends with these holdings. Nothing if it goes on.
[[nodiscard]] std::optional<Outcome> outcomeAtYearEnd(const Board& board, const Position& position);

} // namespace thorns::crown
