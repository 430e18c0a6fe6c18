#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

namespace thorns::chronopia {

/// The hexes one step away: no rock, and the other level only by an entrance.
template <class Visit>
void forEachWay(const State& state, HexId hex, Visit visit) {
    for (const std::optional<HexId> next : state.grid().acrossEachSide(hex)) {
        if (next && state[*next].terrain != Terrain::Rock) {
            visit(*next);
        }
    }
    if (state[hex].entrance) {
        visit(state.grid().otherLevel(hex));
    }
}
[[nodiscard]] Hexes waysFrom(const State& state, HexId hex);

/// Steps from the nearest of some hexes, by the place of each hex.
class Distances {
public:
    static constexpr int unreachable = 10'000;

    Distances(const State& state, Hexes from);
    [[nodiscard]] int operator[](HexId hex) const { return steps_[indexOf(hex)]; }

private:
    std::vector<int> steps_;
};

struct Route {
    enum class By : std::uint8_t { Foot, Road, River };
    HexId to{};
    /// The hex before it.
    HexId through{};
    By by{};
};
/// Where the ground lets an army go from its hex, whether or not it has moved.
[[nodiscard]] std::vector<Route> routesOf(const State& state, const Army& army);
/// The same, as far as the rules let it go there now.
[[nodiscard]] Hexes reachOf(const State& state, const Army& army);

/// Throws Refusal.
void move(State& state, const MoveOrder& order, Log& log);
/// Puts an army in a hex. If that was unknown to its player, it is revealed and the army is spent.
void relocate(State& state, ArmyId id, HexId to, Log& log);

} // namespace thorns::chronopia
