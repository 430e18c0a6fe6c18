#pragma once

#include "rules/field_of_glory/model/board.hpp"

#include <optional>
#include <string>

// One battle by itself: its two sides, and what its score means.
namespace thorns::field_of_glory {

struct Verdict {
    enum class Ground : std::uint8_t { NoRout, Outright, Lead, BothBroken, Ruled };
    Ground ground{};
    /// Nothing for a draw.
    std::optional<Faction> victor;
    bool operator==(const Verdict&) const = default;
};

[[nodiscard]] Verdict judge(const RoutRule& rule, Score score);

/// Whatever factions fight a battle, they are First and Second to its score and its verdict.
struct Duel {
    Duel(const Board& board, PerSide<Faction> fighting, Faction attackingSide,
         PerSide<std::string> fighters = {});

    PerSide<FactionInfo> sides;
    PerSide<std::string> players;
    Faction attacker;
    RoutRule rout;
    std::array<int, 2> forfeitScore;
};

/// The same map, on which the two sides are the only factions.
[[nodiscard]] Board boardOf(const Duel& duel, const Board& whole);

struct Decision {
    /// Nothing for a draw that was ruled without one.
    std::optional<Score> score;
    Verdict verdict;
    /// The public reason, where the organiser decided the battle.
    std::string ruling{};

    /// The victor's lead. A ruled victor may have none.
    [[nodiscard]] int margin() const {
        return verdict.victor ? std::max(0, score->leadOf(*verdict.victor)) : 0;
    }
    bool operator==(const Decision&) const = default;
};

/// Each refuses casualties over 100%.
[[nodiscard]] Decision decisionByScore(const Duel& duel, Score score);
/// `numbers` are the casualties inflicted: the victor's first or, in a draw, the attacker's.
[[nodiscard]] Decision decisionByRuling(const Duel& duel, std::optional<Faction> victor,
                                        std::optional<std::array<int, 2>> numbers,
                                        std::string reason);
/// Those numbers again.
[[nodiscard]] std::optional<std::array<int, 2>> numbersOf(const Decision& decision,
                                                          Faction attacker);

} // namespace thorns::field_of_glory
