#pragma once

#include "rules/crown/orders/orders.hpp"
#include "rules/field_of_glory/sentences/tokens.hpp"

// One line of a thread's log: what it says, before the rules are asked.
namespace thorns::crown {

struct LoggedRoute {
    StrongholdId target{};
    std::optional<StrongholdId> source;
    /// The place after it.
    int end = 0;
};

struct LoggedBattle {
    struct Allies {
        Faction faction{};
        /// The ally's name as it was typed, or empty for "without allies".
        std::string name;
    };

    Faction attacker{};
    std::string player;
    LoggedRoute route;
    std::vector<Allies> allies;
    std::optional<Order> field;
    /// A ResultOrder, or a RuleOrder whose reason is on a line of its own.
    std::optional<Order> result;
    std::optional<int> margin;
    std::vector<StrongholdId> gains;
    bool stillChoosing = false;
    /// A sentence for each thing in it that may have been meant otherwise than it is read.
    std::vector<std::string> doubts;

    // Only our own logs have the rest.
    std::string defender{};
    bool alliesStand = false;
    std::optional<Shields> keptPrize{};
    std::optional<Date> declared{};
    std::optional<Date> decided{};
};

/// The first "attacks TARGET" from a place on.
[[nodiscard]] std::optional<LoggedRoute> findRoute(const Tokens& line, int start = 0);

/// Whether a line opens as the log's do: with a faction or a player, and then "attacks".
[[nodiscard]] bool opensAsBattle(const Tokens& line);

/// The end of a line, from the sentence that gives the result. Empty if it has none.
[[nodiscard]] std::string resultPart(const Tokens& line, int afterRoute);

/// Reads a line that opens as a battle. `players` also knows the players' names. Throws Refusal.
[[nodiscard]] LoggedBattle readLoggedBattle(const Board& board, const Tokens& line,
                                            const Vocabulary& players);

/// Strongholds with commas or "and" between them, as far as that list goes. Throws Refusal.
[[nodiscard]] std::vector<StrongholdId> readStrongholds(const Board& board, const Tokens& line,
                                                        int start);

} // namespace thorns::crown
