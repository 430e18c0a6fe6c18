#pragma once

#include <array>
#include <cstddef>

namespace thorns {

/// A value for each of the first `Count` enumerators of `Key`.
template <class Key, class Value, std::size_t Count>
struct EnumMap {
    std::array<Value, Count> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }
    bool operator==(const EnumMap&) const = default;
};

} // namespace thorns
