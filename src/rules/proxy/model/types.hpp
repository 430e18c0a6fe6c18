#pragma once

#include "core/enum_map.hpp"
#include "core/refusal.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace thorns::proxy {

enum class Side : std::uint8_t { English, French };
inline constexpr std::array<Side, 2> sides{Side::English, Side::French};
inline constexpr std::array<const char*, 2> sideWords{"english", "french"};

template <class Value>
using PerSide = EnumMap<Side, Value, 2>;

[[nodiscard]] constexpr Side enemyOf(Side side) {
    return side == Side::English ? Side::French : Side::English;
}
/// "English".
[[nodiscard]] inline std::string adjective(Side side) {
    return side == Side::English ? "English" : "French";
}
/// As a seat is called. Sentences say "the English", since England is an area too.
[[nodiscard]] inline std::string realm(Side side) {
    return side == Side::English ? "England" : "France";
}

/// Places in the scenario's lists.
enum class AreaId : std::uint8_t {};
enum class LeaderId : std::uint8_t {};
enum class IndependentId : std::uint8_t {};
using Areas = std::vector<AreaId>;
using Leaders = std::vector<LeaderId>;

template <class Id>
[[nodiscard]] std::vector<Id> idsUpTo(std::size_t count) {
    std::vector<Id> ids(count);
    for (std::size_t index = 0; index < count; ++index) {
        ids[index] = static_cast<Id>(index);
    }
    return ids;
}

template <class Id>
[[nodiscard]] bool hasRepeats(const std::vector<Id>& ids) {
    return std::set(ids.begin(), ids.end()).size() != ids.size();
}

inline constexpr int dieSides = 6;
inline constexpr int highestRank = 3;

enum class Kind : std::uint8_t { Troop, Knight, Longbow, Gunner, Mercenary, Templar, Fleet };
inline constexpr std::array<Kind, 7> kinds{Kind::Troop,  Kind::Knight,    Kind::Longbow,
                                           Kind::Gunner, Kind::Mercenary, Kind::Templar,
                                           Kind::Fleet};
inline constexpr std::array<const char*, 7> kindWords{"troop",     "knight",  "longbow", "gunner",
                                                      "mercenary", "templar", "fleet"};

/// Whether each counter of this kind bears the crest of an area.
[[nodiscard]] constexpr bool hasOrigin(Kind kind) {
    return kind != Kind::Troop && kind != Kind::Gunner && kind != Kind::Templar;
}

/// One counter. An order may leave out its origin, and then means any.
struct Unit {
    Kind kind = Kind::Troop;
    std::optional<AreaId> origin{};
    /// Only a fleet can have 2.
    int strength = 1;
    auto operator<=>(const Unit&) const = default;
};
/// Kept sorted.
using Troops = std::vector<Unit>;

/// What can be lost in battle: one of a leader's counters, or the leader.
struct Piece {
    LeaderId leader{};
    std::optional<Unit> unit{};
    auto operator<=>(const Piece&) const = default;
};
using Pieces = std::vector<Piece>;

} // namespace thorns::proxy
