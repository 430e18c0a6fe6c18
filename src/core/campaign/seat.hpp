#pragma once

#include "core/text/direction.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace thorns {

/// Who is looking. A rule set with secrets shows each viewer only what that viewer may know.
struct Viewer {
    enum class Role : std::uint8_t { Public, Referee, Player };
    Role role = Role::Public;
    /// For a player, the id of its seat.
    std::string seat{};

    [[nodiscard]] static Viewer referee() { return {Role::Referee}; }
    bool operator==(const Viewer&) const = default;
};

/// A side that somebody plays.
struct Seat {
    std::string id;
    std::string name;
    /// Empty until a player is named.
    std::string player;
    /// Where several take turns, of whom `player` is one.
    std::vector<std::string> team{};

    [[nodiscard]] std::string withPlayer() const {
        return player.empty() ? name : name + " (" + isolated(player) + ")";
    }
    /// The team, or else the one player if there is one.
    [[nodiscard]] std::vector<std::string> everybody() const {
        return team.empty() && !player.empty() ? std::vector{player} : team;
    }
};

} // namespace thorns
