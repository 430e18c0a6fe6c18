#pragma once

#include "core/drawing/chart.hpp"
#include "rules/rounds/rounds_game.hpp"

#include <map>

namespace thorns::rounds {

struct RoundRecord {
    /// The moment of its close, or else the present.
    const RoundsGame* moment = nullptr;
    /// What was written into the log while it ran, whatever round that is about.
    std::vector<const Remark*> written;

    [[nodiscard]] const State& state() const { return moment->state(); }
};

/// A game's past, round by round. It points into the game.
struct Chronicle {
    const RoundsGame* start = nullptr;
    const RoundsGame* now = nullptr;
    std::vector<RoundRecord> closed;
    std::vector<const Remark*> sinceLastClose;

    /// The closed ones, and any that is under way.
    [[nodiscard]] std::vector<const State*> rounds() const;
    [[nodiscard]] std::multimap<BattleKey, const Remark*> remarksByPlace() const;
};

[[nodiscard]] Chronicle chronicleOf(const RoundsGame& game);
[[nodiscard]] std::vector<HistoryEntry> historyOf(const Chronicle& chronicle);
[[nodiscard]] Chart chartOf(const Chronicle& chronicle);

/// Where a note or a link stands: under the battle that is `named`, or else the latest battle or
/// the present round. Refuses a battle that the log lacks.
[[nodiscard]] BattleKey placeInLog(const RoundsGame& game, std::optional<BattleKey> named,
                                   bool needsBattle);

} // namespace thorns::rounds
