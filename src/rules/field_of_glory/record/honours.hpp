#pragma once

#include "rules/field_of_glory/record/battle_text.hpp"

// What the players have achieved.
namespace thorns::field_of_glory {

class RecordBook {
public:
    /// Two of the earlier records are one player's, if that player has been renamed.
    explicit RecordBook(const std::vector<PlayerRecord>& earlier);

    /// `playFor` has the faction that each side's player belongs to.
    void count(const Duel& duel, PerSide<Faction> playFor, const Decision& result);
    /// With those of each team who have not fought yet, in the order of the factions.
    [[nodiscard]] std::vector<PlayerRecord> withTeams(const Arrangements& arranged);

private:
    PlayerRecord& recordOf(Faction faction, const std::string& name);

    std::vector<PlayerRecord> records_;
};

[[nodiscard]] Post::Table recordsTable(const Board& board,
                                       const std::vector<PlayerRecord>& records);

/// Names whoever won most, and of those whoever inflicted most beyond what they suffered. Nothing
/// if no named player has won.
[[nodiscard]] Line bestPlayerText(const std::vector<PlayerRecord>& records);

struct FoughtBattle {
    Duel duel;
    Decision result;
    StrongholdId target{};
    std::vector<StrongholdId> captured;
    /// "1164", "round 2".
    std::string period;
};

/// A ruled battle was not fought, and earns no honour.
[[nodiscard]] Post::List honoursOf(const Board& board, const std::vector<FoughtBattle>& battles,
                                   const std::vector<PlayerRecord>& records);

/// " Bohemond takes Tripoli, Beirut and 2 more.", or nothing.
[[nodiscard]] Line conquestsText(const Board& board, Faction faction, StrongholdSet gained);

} // namespace thorns::field_of_glory
