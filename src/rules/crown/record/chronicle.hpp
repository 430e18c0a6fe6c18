#pragma once

#include "rules/crown/crown_game.hpp"

#include <optional>
#include <span>
#include <vector>

// A game's past, sorted into years and battles. It points into the game, which must outlive it.
namespace thorns::crown {

struct YearRecord {
    struct Tie {
        Faction first{};
        bool byLot = false;
        /// How many of the year's asides came before it. A gift can bring about a tie.
        std::size_t afterAsides = 0;
    };

    /// A note, a link, a new player, a change of the board, a gift, a pass or a start.
    struct Aside {
        const CrownGame* moment = nullptr;
        /// The number of the battle that it stands under, or 0 before the year's first.
        int battle = 0;
    };

    int year = 0;
    Holdings opening;
    /// How a tie for the first attack was settled.
    std::optional<Tie> tie;
    /// For each battle, the moment that it closed or, while it is under way, the present.
    std::vector<const CrownGame*> battles;
    /// The moment that the year closed, or null.
    const CrownGame* end = nullptr;
    std::vector<Aside> asides;
};

struct Chronicle {
    /// The last moment before anything happened on the board.
    const CrownGame* start = nullptr;
    std::vector<YearRecord> years;
    /// The moments that mark a correction, in the order they were made.
    std::vector<const CrownGame*> corrections;
    /// The days of battles that were all entered at one sitting would tell nothing.
    bool spansDays = false;
    /// The campaign's present value of Arrangements::hasHadTeams.
    bool hasHadTeams = false;
};

/// How the battles of some years went.
struct BattleTally {
    PerSide<int> victories;

    /// The first victory by the widest margin, or null.
    const Battle* widest = nullptr;
};

[[nodiscard]] BattleTally tallyOf(std::span<const YearRecord> years);
[[nodiscard]] Chronicle chronicleOf(const CrownGame& game);
/// Those of every year, in one list.
[[nodiscard]] std::vector<const CrownGame*> battlesOf(const Chronicle& chronicle);
[[nodiscard]] Chart chartOf(const Chronicle& chronicle);
[[nodiscard]] std::vector<HistoryEntry> historyOf(const Chronicle& chronicle);

} // namespace thorns::crown
