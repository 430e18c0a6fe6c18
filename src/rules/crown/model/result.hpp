#pragma once

#include "rules/crown/model/types.hpp"

#include <optional>

namespace thorns::crown {

struct PrizeOfBattle {
    /// The casualty difference, in percent.
    int lead = 0;
    /// All that the loser held before the battle.
    Shields losersShields;
    /// The loser's Stronghold in this battle, which is always gained.
    StrongholdId first{};
    Shields minimum;
    /// Where a stored record gives another total than the rules now would.
    std::optional<Shields> asRecorded{};
    /// That total is the organiser's, who corrected the score and kept the map.
    bool isKept = false;

    [[nodiscard]] Shields share() const { return {lead * losersShields.count / 100}; }
    [[nodiscard]] Shields total() const {
        return asRecorded.value_or(share() < minimum ? minimum : share());
    }
    bool operator==(const PrizeOfBattle&) const = default;
};

} // namespace thorns::crown
