#pragma once

#include "core/campaign/date.hpp"
#include "rules/crown/model/arrangements.hpp"
#include "rules/crown/model/board.hpp"
#include "rules/crown/model/map_type.hpp"
#include "rules/crown/model/position.hpp"
#include "rules/crown/model/result.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace thorns::crown {

/// Each takes a board of its own.
inline constexpr std::size_t mostRoadChanges = 500;

/// A battle's map type, and how it was come by.
struct Battlefield {
    enum class Source : std::uint8_t { RolledHere, RolledElsewhere, Named, Logged };
    /// Nothing for an imported battle whose log does not give it.
    std::optional<MapType> type;
    Source source{};
    std::optional<MapDice> dice;
    /// Where the dice can be checked: the line that was hashed here, or the address of a roll made
    /// elsewhere.
    std::string proof{};
    bool operator==(const Battlefield&) const = default;
};

struct BattleResult {
    /// Nothing for a draw that was ruled without one.
    std::optional<Score> score;
    Verdict verdict;
    /// Nothing for a draw.
    std::optional<PrizeOfBattle> prize;
    /// In the order of taking.
    std::vector<StrongholdId> gains;
    /// The public reason, where the organiser decided the battle.
    std::string ruling;
    bool operator==(const BattleResult&) const = default;
};

using Allies = PerFaction<std::optional<AllyId>>;

/// One line of the log, which grows as the battle goes on.
struct Battle {
    int year = 0;
    /// Counts from 1 in each year.
    int number = 0;
    Faction attacker{};
    Attack attack;
    Holdings before;
    PerFaction<std::string> players;
    Battlefield field;
    std::optional<BattleResult> result;
    /// Those that it was fought with, where `before` would give others.
    std::optional<Allies> keptAllies{};
    /// The days on which the attack and the result were entered.
    std::optional<Date> declared{};
    std::optional<Date> decided{};

    [[nodiscard]] BattleKey key() const { return {year, number}; }
    bool operator==(const Battle&) const = default;
};

/// A position with what people need to know around it.
struct State {
    std::shared_ptr<const Board> board;
    Position position;
    /// Empty until named. Of a team, whoever fights the battle under way, or else the next one.
    PerFaction<std::string> players;
    /// The battle under way, or else the last one fought.
    std::optional<Battle> battle;
    std::optional<Due> deadline;
    /// How `board` came from the scenario's.
    std::vector<RoadChange> roadChanges;
    /// Shared between moments, since it seldom changes.
    std::shared_ptr<const Arrangements> arrangements{};
    Wait deadlineFor = Wait::Result;

    [[nodiscard]] const Arrangements& arranged() const {
        return arrangements ? *arrangements : noArrangements;
    }
    [[nodiscard]] bool battleUnderWay() const {
        return position.in<BattlePhase>() != nullptr || position.in<PrizePhase>() != nullptr;
    }
    /// The number of the battle under way, or else of the next one.
    [[nodiscard]] int battleNumber() const {
        if (!battle || battle->year != position.year) {
            return 1;
        }
        return battle->number + (battleUnderWay() ? 0 : 1);
    }
    bool operator==(const State&) const = default;
};

} // namespace thorns::crown
