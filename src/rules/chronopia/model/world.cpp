#include "rules/chronopia/model/world.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace thorns::chronopia {
namespace {

constexpr std::string_view terrainLetters = "pwmxct#?";

Objection flawOfLand(const World& world, PlayerId player) {
    const Grid& grid = world.grid;
    const Hexes& land = world.lands[indexOf(player)];
    Hexes joinedUp{land.front()};
    for (std::size_t next = 0; next < joinedUp.size(); ++next) {
        for (const HexId hex : land) {
            if (grid.touch(joinedUp[next], hex) && std::ranges::count(joinedUp, hex) == 0) {
                joinedUp.push_back(hex);
            }
        }
    }
    if (joinedUp.size() != World::hexesOfALand) {
        return "The home in " + grid.name(land.front()) +
               " needs three more hexes that adjoin it or each other.";
    }
    for (const HexId hex : land) {
        if (world.firstHolderOf(hex) != player) {
            return "Two players start with " + grid.name(hex) + ".";
        }
    }
    for (const Hexes& other : world.lands) {
        if (grid.touch(land.front(), other.front())) {
            return "The homes in " + grid.name(land.front()) + " and " + grid.name(other.front()) +
                   " are adjacent. At least one hex must lie between two homes.";
        }
    }
    return std::nullopt;
}

Objection flawOfRiver(const World& world, const Hexes& river) {
    const Grid& grid = world.grid;
    const std::string it = "The river from " + grid.name(river.front());
    for (std::size_t index = 0; index < river.size(); ++index) {
        const HexId hex = river[index];
        if (world.riverIn(hex) != &river || std::ranges::count(river, hex) > 1) {
            return "Only one river can flow through " + grid.name(hex) + ", and only once.";
        }
        if (index > 0 && !grid.touch(river[index - 1], hex)) {
            return it + " jumps from " + grid.name(river[index - 1]) + " to " + grid.name(hex) +
                   ".";
        }
        if (world[hex] == Terrain::Mountains && hex != river.front() && hex != river.back()) {
            return it + " crosses the mountains in " + grid.name(hex) + ", where it must end.";
        }
    }
    if (river.size() < World::shortestRiver && world[river.front()] != Terrain::Mountains &&
        world[river.back()] != Terrain::Mountains) {
        return it + " is too short. It needs three hexes, unless it meets mountains.";
    }
    return std::nullopt;
}

std::vector<Hexes> readSurfaceLists(const std::vector<JsonReader>& lists, Grid grid) {
    std::vector<Hexes> all;
    for (const JsonReader& list : lists) {
        const Hexes& hexes = all.emplace_back(readHexes(list, grid));
        if (hexes.empty() ||
            std::ranges::any_of(hexes, [&](HexId it) { return grid.isBelow(it); })) {
            list.refuse("expected hexes of the surface, as in \"A1 A2 B2\".");
        }
    }
    return all;
}

Json listsJson(const std::vector<Hexes>& lists, Grid grid) {
    Json json = Json::array();
    for (const Hexes& hexes : lists) {
        json.push_back(joined(grid.names(hexes), " "));
    }
    return json;
}

} // namespace

std::optional<PlayerId> World::firstHolderOf(HexId hex) const {
    const auto land = std::ranges::find_if(
        lands, [hex](const Hexes& it) { return std::ranges::count(it, hex) > 0; });
    return land == lands.end() ? std::nullopt
                               : std::optional(static_cast<PlayerId>(land - lands.begin()));
}

const Hexes* World::riverIn(HexId hex) const {
    const auto river = std::ranges::find_if(
        rivers, [hex](const Hexes& it) { return std::ranges::count(it, hex) > 0; });
    return river == rivers.end() ? nullptr : &*river;
}

std::optional<HexId> World::downriverOf(HexId hex) const {
    const Hexes* river = riverIn(hex);
    return river == nullptr || river->back() == hex
               ? std::nullopt
               : std::optional(*(std::ranges::find(*river, hex) + 1));
}

Objection flawOf(const World& world, bool withRivers) {
    for (std::size_t player = 0; player < world.lands.size(); ++player) {
        if (Objection flaw = flawOfLand(world, static_cast<PlayerId>(player))) {
            return flaw;
        }
        const HexId home = world.lands[player].front();
        const Hexes* river = world.riverIn(home);
        if (withRivers &&
            (!world.grid.isCoast(home) || river == nullptr || river->back() != home)) {
            return "With rivers, each home is the mouth of a river on the coast, and " +
                   world.grid.name(home) + " is not.";
        }
    }
    for (const Hexes& river : world.rivers) {
        if (Objection flaw = withRivers ? flawOfRiver(world, river) : std::nullopt) {
            return flaw;
        }
    }
    return std::nullopt;
}

void checkSize(Grid grid, std::size_t players) {
    constexpr int hexesAPlayer = 7;
    const int least = std::max(World::leastHexes, hexesAPlayer * static_cast<int>(players));
    if (grid.size() < least) {
        throw Refusal("A map for " + std::to_string(players) + " players needs " +
                      std::to_string(least) + " hexes or more, and this has " +
                      std::to_string(grid.size()) + ".");
    }
}

Grid readGrid(const JsonReader& json, std::size_t players) {
    const Grid grid{json["columns"].integer(Grid::leastSide, Grid::longestSide),
                    json["rows"].integer(Grid::leastSide, Grid::longestSide)};
    json.attempt([&] { checkSize(grid, players); });
    return grid;
}

World readWorld(const JsonReader& json, std::size_t players) {
    World world{readGrid(json, players), {}, {}, {}};
    readTerrain(json["surface"], world.grid, false, world.terrain);
    readTerrain(json["labyrinth"], world.grid, true, world.terrain);
    world.rivers = readSurfaceLists(json.itemsOf("rivers", world.terrain.size()), world.grid);
    world.lands = readSurfaceLists(json["lands"].items(players, players), world.grid);
    for (const Hexes& land : world.lands) {
        if (land.size() != World::hexesOfALand) {
            json["lands"].refuse(
                "each player starts with four hexes, of which the first is the home.");
        }
    }
    return world;
}

Json worldJson(const World& world) {
    return {{"columns", world.grid.columns},
            {"rows", world.grid.rows},
            {"surface", terrainJson(world.grid, world.terrain, false)},
            {"labyrinth", terrainJson(world.grid, world.terrain, true)},
            {"rivers", listsJson(world.rivers, world.grid)},
            {"lands", listsJson(world.lands, world.grid)}};
}

Json terrainJson(Grid grid, const std::vector<Terrain>& terrain, bool below) {
    Json rows = Json::array();
    auto next = terrain.begin() + (below ? grid.size() : 0);
    for (int row = 0; row < grid.rows; ++row) {
        std::string letters;
        for (int column = 0; column < grid.columns; ++column) {
            letters += terrainLetters[indexOf(*next++)];
        }
        rows.push_back(std::move(letters));
    }
    return rows;
}

void readTerrain(const JsonReader& json, Grid grid, bool below, std::vector<Terrain>& terrain) {
    const std::string_view allowed =
        below ? terrainLetters.substr(surfaceTerrains.size(), labyrinthTerrains.size())
              : terrainLetters.substr(0, surfaceTerrains.size());
    const auto rows = static_cast<std::size_t>(grid.rows);
    for (const JsonReader& row : json.items(rows, rows)) {
        const std::string letters = folded(row.text());
        if (std::ssize(letters) != grid.columns ||
            letters.find_first_not_of(allowed) != std::string::npos) {
            row.refuse("expected " + std::to_string(grid.columns) + " letters, each one of " +
                       inQuotes(allowed) + ", found " + inQuotes(row.text()) + ".");
        }
        for (const char letter : letters) {
            terrain.push_back(static_cast<Terrain>(terrainLetters.find(letter)));
        }
    }
}

Hexes readHexes(const JsonReader& json, Grid grid) {
    const std::string text = json.text();
    return json.attempt([&] { return grid.allNamed(text); });
}

} // namespace thorns::chronopia
