#pragma once

#include "rules/crown/import/front_matter.hpp"
#include "rules/crown/import/logged_battle.hpp"
#include "rules/crown/import/omissions.hpp"

// What each line of a thread says, before the rules are asked.
namespace thorns::crown {

struct Entry {
    /// When something happened, relative to the battle that it stands under.
    struct When {
        enum class Stage : std::uint8_t { Afterwards, BeforeResult, DuringPrize, BeforeTheLog };
        Stage stage = Stage::Afterwards;
        /// During the Prize: the latest gain.
        StrongholdId after{};
    };

    struct Year {
        int year = 0;
    };
    struct Fight {
        LoggedBattle battle;
        /// The battle's number, from its list or from a heading just above.
        std::optional<int> number;
    };
    /// A note, a link, a gift, a Road or a player.
    struct Aside {
        Order order;
        When when;
        /// The player whom a new one relieves.
        std::string leaving{};
    };
    struct Tie {
        FirstOrder order;
    };
    /// One faction's line of some standings.
    struct Holds {
        Faction faction{};
        StrongholdSet held;
    };
    /// Looks like a battle, and cannot be read as one.
    struct Unreadable {
        std::string reason;
    };
    /// Prose that tells of an attack or a result, and is not played.
    struct Mention {
        std::optional<LoggedRoute> route;
        std::optional<std::array<int, 2>> numbers;
    };

    int line = 0;
    std::string text;
    std::variant<Year, Fight, Aside, Tie, Holds, Unreadable, Mention> says;
};

struct Thread {
    struct Deadline {
        /// Nothing where the line does not say which battle it is for.
        std::optional<BattleKey> battle;
        Date date;
        int line = 0;
        std::optional<ClockTime> time{};
        Wait wait = Wait::Result;
    };
    /// For a campaign that went on from a saved year.
    struct Origin {
        int year = 0;
        StrongholdSet heldBySecond;
    };

    std::string title;
    /// As the prose or the standings name them. The log's own names come first.
    PerSide<std::string> players;
    /// The players at the start, where a later replacement names them.
    PerSide<std::string> firstPlayers;
    std::optional<Origin> origin;
    std::vector<Deadline> deadlines;
    std::vector<Entry> entries;
    FrontMatter frontMatter{};
    std::vector<PlayerRecord> earlierRecords{};
    /// The last battle that had been declared when the arrangements were posted, or one that sorts
    /// as it does.
    std::optional<BattleKey> arrangedAfter{};
    Omissions omissions{};
};

[[nodiscard]] Thread readThread(const Board& board, std::string_view text);

} // namespace thorns::crown
