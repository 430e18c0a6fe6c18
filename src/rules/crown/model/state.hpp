#pragma once

#include "core/campaign/date.hpp"
#include "rules/crown/model/position.hpp"
#include "rules/crown/model/result.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/board.hpp"
#include "rules/field_of_glory/model/map_type.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace thorns::crown {

struct BattleResult : Decision {
    /// Nothing for a draw.
    std::optional<PrizeOfBattle> prize{};
    /// In the order of taking.
    std::vector<StrongholdId> gains{};
    bool operator==(const BattleResult&) const = default;
};

using Allies = PerSide<std::optional<AllyId>>;

/// One line of the log, which grows as the battle goes on.
struct Battle {
    int year = 0;
    /// Counts from 1 in each year.
    int number = 0;
    Faction attacker{};
    Attack attack;
    Holdings before;
    PerSide<std::string> players;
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

[[nodiscard]] inline Duel duelOf(const Board& board, const Battle& battle) {
    return {board, {bothSides}, battle.attacker, battle.players};
}

struct CrownArrangements : Arrangements {
    /// Who was fielded for the next battle while a Prize was still open.
    PerSide<std::string> fielded{};
    PerSide<bool> playedByProgram{};

    [[nodiscard]] bool isSolo() const {
        return playedByProgram[Faction::First] || playedByProgram[Faction::Second];
    }
};

inline const CrownArrangements noArrangements{};

/// A position with what people need to know around it.
struct State {
    std::shared_ptr<const Board> board;
    Position position;
    /// Empty until named. Of a team, whoever fights the battle under way, or else the next one.
    PerSide<std::string> players;
    /// The battle under way, or else the last one fought.
    std::optional<Battle> battle;
    std::optional<Due> deadline;
    /// Shared between moments, since it seldom changes.
    std::shared_ptr<const CrownArrangements> arrangements{};
    Wait deadlineFor = Wait::Result;
    /// Whether anything has happened on the board.
    bool hasBegun = false;
    /// The year that `start` named, which had been opened elsewhere.
    std::optional<int> takenUpIn{};

    [[nodiscard]] const CrownArrangements& arranged() const {
        return arrangements ? *arrangements : noArrangements;
    }
    [[nodiscard]] bool battleUnderWay() const {
        return position.in<BattlePhase>() != nullptr || position.in<PrizePhase>() != nullptr;
    }
    /// Whether the Shields as they now stand decide who attacks first.
    [[nodiscard]] bool isBeforeFirstBattle() const {
        return battleNumber() == 1 && takenUpIn != position.year;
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
