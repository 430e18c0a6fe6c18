#pragma once

#include "core/enum_map.hpp"

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <iterator>
#include <string>
#include <variant>
#include <vector>

namespace thorns::field_of_glory {

/// A place in the scenario's list. Only a campaign in rounds has more than two, and neutrals.
enum class Faction : std::uint8_t { First, Second, Neutral = 9 };
inline constexpr std::size_t mostFactions = indexOf(Faction::Neutral);

template <class Value>
using PerFaction = EnumMap<Faction, Value, mostFactions + 1>;

/// The two factions of Crown of Thorns, or the two sides of any one battle.
inline constexpr std::array<Faction, 2> bothSides{Faction::First, Faction::Second};

template <class Value>
using PerSide = EnumMap<Faction, Value, 2>;

[[nodiscard]] constexpr Faction enemyOf(Faction side) {
    return static_cast<Faction>(static_cast<unsigned>(side) ^ 1U);
}

/// Places in the scenario's lists.
enum class StrongholdId : std::uint8_t {};
enum class AllyId : std::uint8_t {};
inline constexpr std::size_t mostStrongholds = 64;

struct Shields {
    int count = 0;

    constexpr Shields operator+(Shields more) const { return {count + more.count}; }
    constexpr Shields operator-(Shields less) const { return {count - less.count}; }
    auto operator<=>(const Shields&) const = default;
};

/// A set of Strongholds, one bit each.
class StrongholdSet {
public:
    class Iterator {
    public:
        using value_type = StrongholdId;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;
        using pointer = void;
        using reference = StrongholdId;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t left) : left_(left) {}
        constexpr StrongholdId operator*() const {
            return static_cast<StrongholdId>(std::countr_zero(left_));
        }
        constexpr Iterator& operator++() {
            left_ &= left_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t left_ = 0;
    };

    constexpr StrongholdSet() = default;
    constexpr explicit StrongholdSet(StrongholdId only)
        : bits_(std::uint64_t{1} << indexOf(only)) {}

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    /// Sets are small, and std::popcount is a slow call unless the build names a processor.
    [[nodiscard]] constexpr int size() const {
        return static_cast<int>(std::distance(begin(), end()));
    }
    [[nodiscard]] constexpr bool contains(StrongholdId id) const {
        return ((bits_ >> indexOf(id)) & 1U) != 0;
    }
    constexpr void insert(StrongholdId id) { *this |= StrongholdSet(id); }
    constexpr void erase(StrongholdId id) { *this = *this - StrongholdSet(id); }

    constexpr StrongholdSet operator|(StrongholdSet other) const { return of(bits_ | other.bits_); }
    constexpr StrongholdSet operator&(StrongholdSet other) const { return of(bits_ & other.bits_); }
    constexpr StrongholdSet operator-(StrongholdSet other) const {
        return of(bits_ & ~other.bits_);
    }
    constexpr StrongholdSet& operator|=(StrongholdSet other) { return *this = *this | other; }
    bool operator==(const StrongholdSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return {}; }

private:
    static constexpr StrongholdSet of(std::uint64_t bits) {
        StrongholdSet set;
        set.bits_ = bits;
        return set;
    }

    std::uint64_t bits_ = 0;
};

/// Who controls what.
using Owners = PerFaction<StrongholdSet>;

[[nodiscard]] constexpr Faction ownerOf(const Owners& held, StrongholdId id) {
    std::size_t place = 0;
    while (place < mostFactions && !held.values[place].contains(id)) {
        ++place;
    }
    return static_cast<Faction>(place);
}

struct Attack {
    StrongholdId target{};
    StrongholdId source{};
    bool operator==(const Attack&) const = default;
};

/// A battle's place in the log.
struct BattleKey {
    /// Or the round.
    int year = 0;
    int number = 0;
    auto operator<=>(const BattleKey&) const = default;
};

struct RoadChange {
    bool added = false;
    StrongholdId from{};
    StrongholdId to{};
    /// Adding a Road that is there can change this.
    bool isBySea = false;
    bool operator==(const RoadChange&) const = default;
};

/// A new name or new Shields, from now on.
struct StrongholdChange {
    StrongholdId id{};
    std::variant<std::string, Shields> to;
    bool operator==(const StrongholdChange&) const = default;
};

/// The casualties that each side inflicted, in percent.
struct Score {
    static constexpr int most = 100;
    PerSide<int> inflicted;

    [[nodiscard]] static constexpr Score of(Faction faction, int inflicted, int suffered) {
        Score score;
        score.inflicted[faction] = inflicted;
        score.inflicted[enemyOf(faction)] = suffered;
        return score;
    }
    [[nodiscard]] constexpr int leadOf(Faction faction) const {
        return inflicted[faction] - inflicted[enemyOf(faction)];
    }
    bool operator==(const Score&) const = default;
};

/// For the places of a map.
template <class Strongholds>
[[nodiscard]] std::vector<std::size_t> placesOf(const Strongholds& strongholds) {
    std::vector<std::size_t> places;
    for (const StrongholdId id : strongholds) {
        places.push_back(indexOf(id));
    }
    return places;
}

} // namespace thorns::field_of_glory
