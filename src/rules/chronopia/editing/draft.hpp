#pragma once

#include "core/campaign/dice.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// Edits the players and the map of a scenario's JSON. A change that cannot be made throws Refusal
/// and changes nothing. One that leaves a flaw is kept, for the next to mend.
class Draft {
public:
    /// The JSON must be a sound scenario, and outlive this.
    explicit Draft(Json& json) : json_(json) {}

    /// Read anew each time, since the tables may be edited meanwhile.
    [[nodiscard]] Scenario scenario() const;
    [[nodiscard]] Objection flaw() const;
    /// The start, with every hex known and no armies.
    [[nodiscard]] State preview() const;

    /// These two draw a new map.
    void setPlayerCount(std::size_t count, Seed seed);
    void drawMap(Grid grid, Seed seed);

    void setPlayer(PlayerId player, const std::string& people, Terrain chosen);
    void setOption(Option option, bool on);
    void paint(HexId hex, Terrain terrain);
    void moveHome(PlayerId player, HexId home);
    /// Lengthens a river that ends beside the hex or, failing that, starts one.
    void extendRiver(HexId hex);
    void removeRiver(HexId hex);

private:
    void keep(const World& world);

    Json& json_;
};

} // namespace thorns::chronopia
