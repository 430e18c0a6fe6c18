#include "rules/chronopia/editing/draft.hpp"

#include "core/json/scenario_reading.hpp"
#include "rules/chronopia/editing/generator.hpp"
#include "rules/chronopia/play/sequence.hpp"

#include <nlohmann/json.hpp>

namespace thorns::chronopia {

Scenario Draft::scenario() const {
    const JsonReader reader(json_);
    Scenario read = readAllButMap(reader);
    read.world = readWorld(reader["map"], read.players.size());
    return read;
}

Objection Draft::flaw() const {
    const Scenario read = scenario();
    return flawOf(read.worldWith(read.options), read.options.contains(Option::Rivers));
}

State Draft::preview() const {
    State state = openingState(std::make_shared<const Scenario>(scenario()));
    for (Hex& hex : state.hexes.edit()) {
        hex.knownTo = everybody;
    }
    state.armies.clear();
    return state;
}

void Draft::keep(const World& world) {
    json_["map"] = worldJson(world);
}

void Draft::setPlayerCount(std::size_t count, Seed seed) {
    const Scenario was = scenario();
    Json changed = json_;
    Json& players = changed["players"];
    while (players.size() > count) {
        players.erase(players.size() - 1);
    }
    while (players.size() < count) {
        const auto unused = std::ranges::find_if(was.peoples, [&](const People& people) {
            return std::none_of(players.begin(), players.end(),
                                [&](const Json& it) { return it["people"] == people.id; });
        });
        players.push_back(
            {{"people", (unused == was.peoples.end() ? was.peoples.front() : *unused).id},
             {"chosen_terrain", terrainWords.front()}});
    }
    keep(generatedWorld(readAllButMap(JsonReader(changed)), usualGrid(count), seed));
    json_["players"] = players;
}

void Draft::drawMap(Grid grid, Seed seed) {
    keep(generatedWorld(scenario(), grid, seed));
}

void Draft::setPlayer(PlayerId player, const std::string& people, Terrain chosen) {
    Scenario was = scenario();
    json_["players"][indexOf(player)] = {{"people", people},
                                         {"chosen_terrain", wordFor(chosen, terrainWords)}};
    if (was[player].chosen != chosen) {
        was.world[was.world.lands[indexOf(player)][1]] = chosen;
        keep(was.world);
    }
}

void Draft::setOption(Option option, bool on) {
    EnumSet<Option> options = scenario().options;
    options.set(option, on);
    json_["options"] = optionsJson(options);
}

void Draft::paint(HexId hex, Terrain terrain) {
    World world = scenario().world;
    const std::optional<PlayerId> holder = world.firstHolderOf(hex);
    if (world.grid.isBelow(hex) != (terrain >= Terrain::Cavern)) {
        throw Refusal(terrain >= Terrain::Cavern ? "That terrain is for the labyrinth."
                                                 : "That terrain is for the surface.");
    }
    if (holder && world.homeOf(*holder) == hex) {
        throw Refusal(
            "The rules fix a home's terrain: plains or, with that option, the people's own.");
    }
    if (holder && world.lands[indexOf(*holder)][1] == hex) {
        json_["players"][indexOf(*holder)]["chosen_terrain"] = wordFor(terrain, terrainWords);
    }
    world[hex] = terrain;
    keep(world);
}

void Draft::moveHome(PlayerId player, HexId home) {
    const Scenario read = scenario();
    if (read.world.grid.isBelow(home)) {
        throw Refusal("A home is on the surface.");
    }
    keep(withHomeIn(read, read.world, player, home));
}

void Draft::extendRiver(HexId hex) {
    World world = scenario().world;
    if (world.grid.isBelow(hex) || world.riverIn(hex) != nullptr) {
        throw Refusal("A river needs a hex of the surface that has none.");
    }
    // Only the newest, which is the one being drawn, and not past a home.
    Hexes* newest = world.rivers.empty() ? nullptr : &world.rivers.back();
    const std::optional<PlayerId> holder =
        newest != nullptr ? world.firstHolderOf(newest->back()) : std::nullopt;
    if (newest != nullptr && world.grid.touch(newest->back(), hex) &&
        !(holder && world.homeOf(*holder) == newest->back())) {
        newest->push_back(hex);
    } else {
        world.rivers.push_back({hex});
    }
    keep(world);
}

void Draft::removeRiver(HexId hex) {
    World world = scenario().world;
    if (std::erase_if(world.rivers,
                      [hex](const Hexes& it) { return std::ranges::count(it, hex) > 0; }) == 0) {
        throw Refusal("No river flows through " + world.grid.name(hex) + ".");
    }
    keep(world);
}

} // namespace thorns::chronopia
