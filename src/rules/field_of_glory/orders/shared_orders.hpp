#pragma once

#include "core/campaign/calendar.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/board.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// The orders that both games spell alike.
namespace thorns::field_of_glory {

/// The most characters in a note, or in the reason for a ruling.
inline constexpr std::size_t longestRemark = limits::remark;

struct PlayerOrder {
    static constexpr std::size_t longestName = limits::playerName;
    Faction faction{};
    std::string name;
    bool operator==(const PlayerOrder&) const = default;
};

struct PassOrder {
    bool operator==(const PassOrder&) const = default;
};

/// A result as somebody wrote it on a forum.
struct ReportOrder {
    std::string sentence;
    bool operator==(const ReportOrder&) const = default;
};

struct NoteOrder {
    std::string text;
    /// Nothing for the latest one.
    std::optional<BattleKey> battle{};
    bool operator==(const NoteOrder&) const = default;
};

/// Attaches a battle report.
struct LinkOrder {
    std::string address;
    std::optional<BattleKey> battle{};
    bool operator==(const LinkOrder&) const = default;
};

struct DeadlineOrder {
    /// Nothing lifts it.
    std::optional<Date> date;
    std::optional<ClockTime> time{};
    Wait wait = Wait::Result;
    bool operator==(const DeadlineOrder&) const = default;
};

struct UsualLengthOrder {
    std::optional<UsualLength> length;
    bool operator==(const UsualLengthOrder&) const = default;
};

struct SetOrder {
    Setting setting{};
    /// Empty goes back to the usual.
    std::string text;
    bool operator==(const SetOrder&) const = default;
};

struct TeamOrder {
    Faction faction{};
    std::vector<std::string> names;
    bool operator==(const TeamOrder&) const = default;
};

/// Has a member of a team fight out of turn.
struct FieldOrder {
    Faction faction{};
    std::string name;
    bool operator==(const FieldOrder&) const = default;
};

struct GiveOrder {
    StrongholdId stronghold{};
    Faction to{};
    std::string reason;
    bool operator==(const GiveOrder&) const = default;
};

struct RoadOrder {
    RoadChange change;
    bool operator==(const RoadOrder&) const = default;
};

struct StrongholdOrder {
    StrongholdChange change;
    bool operator==(const StrongholdOrder&) const = default;
};

using SharedOrder = std::variant<PlayerOrder, PassOrder, ReportOrder, NoteOrder, LinkOrder,
                                 DeadlineOrder, UsualLengthOrder, SetOrder, TeamOrder, FieldOrder,
                                 GiveOrder, RoadOrder, StrongholdOrder>;

template <class... Kinds, class Order>
[[nodiscard]] bool isOneOf(const Order& order) {
    return (std::holds_alternative<Kinds>(order) || ...);
}

[[nodiscard]] std::string formatShared(const Board& board, const SharedOrder& order);
/// What Undo calls it.
[[nodiscard]] std::string sharedStepName(const Board& board, const SharedOrder& order);

/// "1163 2 ", as an order names a battle.
[[nodiscard]] std::string battleWords(BattleKey battle);
/// "red wins 40-15" or "draw", as `rule` goes on.
[[nodiscard]] std::string rulingWords(const Board& board, std::optional<Faction> victor,
                                      std::optional<std::array<int, 2>> numbers);

/// The text of a setting as it is kept. Throws Refusal.
[[nodiscard]] std::string checkedSetting(Setting setting, std::string_view text);
/// Refuses a name that is empty or too long, or is there twice.
[[nodiscard]] std::vector<std::string> checkedTeam(const std::vector<std::string>& names);

/// A name as the faction's team spells it. Refuses one that is not in the team.
[[nodiscard]] std::string memberNamed(const Board& board, const Arrangements& arranged,
                                      const FieldOrder& order);

/// The deadline that the usual length gives a battle declared today, if there is one.
[[nodiscard]] std::optional<Due> usualDeadline(const Arrangements& arranged,
                                               const Calendar& calendar);

/// This is RuleSet::isSecret.
[[nodiscard]] bool setsPassword(std::string_view order);

} // namespace thorns::field_of_glory
