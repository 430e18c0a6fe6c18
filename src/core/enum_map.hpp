#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

// Containers that an enum is the key of.
namespace thorns {

template <class Key>
requires std::is_enum_v<Key>
[[nodiscard]] constexpr std::size_t indexOf(Key key) {
    return static_cast<std::size_t>(key);
}

/// The first `Count` enumerators of `Key`.
template <class Key, std::size_t Count>
[[nodiscard]] constexpr std::array<Key, Count> enumerators() {
    std::array<Key, Count> all{};
    for (std::size_t index = 0; index < Count; ++index) {
        all[index] = static_cast<Key>(index);
    }
    return all;
}

/// A value for each of the first `Count` enumerators of `Key`.
template <class Key, class Value, std::size_t Count>
struct EnumMap {
    std::array<Value, Count> values{};

    constexpr Value& operator[](Key key) { return values[indexOf(key)]; }
    constexpr const Value& operator[](Key key) const { return values[indexOf(key)]; }
    bool operator==(const EnumMap&) const = default;
};

/// A value for each of as many enumerators of `Key` as a file has.
template <class Key, class Value>
struct EnumVector {
    std::vector<Value> values{};

    Value& operator[](Key key) { return values[indexOf(key)]; }
    const Value& operator[](Key key) const { return values[indexOf(key)]; }
    [[nodiscard]] std::vector<Key> keys() const {
        std::vector<Key> all;
        for (std::size_t index = 0; index < values.size(); ++index) {
            all.push_back(static_cast<Key>(index));
        }
        return all;
    }
};

/// Any of the first 16 enumerators of `Key`.
template <class Key>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            set(key);
        }
    }
    [[nodiscard]] static constexpr EnumSet all() {
        EnumSet every;
        every.bits_ = UINT16_MAX;
        return every;
    }

    [[nodiscard]] constexpr bool contains(Key key) const { return (bits_ & bitOf(key)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    constexpr void set(Key key, bool isIn = true) {
        bits_ = static_cast<std::uint16_t>(isIn ? bits_ | bitOf(key) : bits_ & ~bitOf(key));
    }
    bool operator==(const EnumSet&) const = default;

private:
    [[nodiscard]] static constexpr unsigned bitOf(Key key) { return 1U << indexOf(key); }

    std::uint16_t bits_ = 0;
};

} // namespace thorns
