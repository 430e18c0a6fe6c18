#include "rules/chronopia/editing/generator.hpp"

#include "core/drawing/drawing.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace thorns::chronopia {
namespace {

constexpr int triesAtALayout = 300;

class Generator {
public:
    Generator(const Scenario& scenario, World world, std::uint64_t bits)
        : scenario_(scenario), world_(std::move(world)), grid_(world_.grid), chance_(bits) {}

    [[nodiscard]] World everything() {
        for (const HexId hex : grid_.all(true)) {
            world_.terrain.push_back(terrainFor(hex));
        }
        const Hexes coast = coastInOrder();
        const std::size_t players = scenario_.players.size();
        const std::size_t first = below(coast.size());
        for (std::size_t player = 0; player < players; ++player) {
            world_.lands.push_back(
                {coast[(first + player * coast.size() / players) % coast.size()]});
        }
        for (const PlayerId player : scenario_.allPlayers()) {
            layLand(player);
        }
        for (const Hexes& land : world_.lands) {
            traceRiver(land.front());
        }
        constexpr int hexesAFurtherRiver = 50;
        for (int more = 0; more < grid_.size() / hexesAFurtherRiver; ++more) {
            if (const HexId mouth = coast[below(coast.size())];
                world_.riverIn(mouth) == nullptr && world_[mouth] != Terrain::Mountains) {
                traceRiver(mouth);
            }
        }
        return world_;
    }

    [[nodiscard]] World moved(PlayerId player, HexId home) {
        const HexId was = world_.homeOf(player);
        std::erase_if(world_.rivers, [&](const Hexes& river) {
            return river.back() == was || std::ranges::count(river, home) > 0;
        });
        world_.lands[indexOf(player)] = {home};
        layLand(player);
        if (grid_.isCoast(home)) {
            traceRiver(home);
        }
        return world_;
    }

private:
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(chance_.below(static_cast<int>(count)));
    }

    /// A level's tiles, as many of each terrain as its odds say.
    void fillBag(std::span<const Terrain> kinds) {
        int total = 0;
        for (const Terrain kind : kinds) {
            total += scenario_.terrain[kind].odds;
        }
        if (total == 0) {
            throw Refusal("On each level, some terrain must have odds above 0.");
        }
        int soFar = 0;
        for (const Terrain kind : kinds) {
            soFar += scenario_.terrain[kind].odds;
            bag_.resize(static_cast<std::size_t>(grid_.size() * soFar / total), kind);
        }
    }

    /// Any tile of the bag or, one time in three, one like a neighbour's.
    Terrain terrainFor(HexId hex) {
        if (bag_.empty()) {
            grid_.isBelow(hex) ? fillBag(labyrinthTerrains) : fillBag(surfaceTerrains);
        }
        Hexes done = grid_.around(hex);
        std::erase_if(done, [hex](HexId it) { return it > hex; });
        auto tile = !done.empty() && below(3) == 0
                        ? std::ranges::find(bag_, world_[done[below(done.size())]])
                        : bag_.end();
        tile =
            tile != bag_.end() ? tile : bag_.begin() + chance_.below(static_cast<int>(bag_.size()));
        const Terrain drawnTile = *tile;
        bag_.erase(tile);
        return drawnTile;
    }

    [[nodiscard]] Hexes coastInOrder() const {
        Hexes coast;
        int column = 0;
        int row = 0;
        for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            for (int left = (right != 0 ? grid_.columns : grid_.rows) - 1; left > 0; --left) {
                coast.push_back(grid_.at(column += right, row += down));
            }
        }
        return coast;
    }

    void layLand(PlayerId player) {
        Hexes& land = world_.lands[indexOf(player)];
        for (std::size_t from = 0; from < land.size() && land.size() < World::hexesOfALand;) {
            Hexes free = grid_.around(land[from]);
            std::erase_if(free, [this](HexId it) { return world_.firstHolderOf(it).has_value(); });
            if (free.empty()) {
                ++from;
            } else {
                land.push_back(free[below(free.size())]);
            }
        }
        world_[land.front()] = Terrain::Plains;
        if (land.size() > 1) {
            world_[land[1]] = scenario_[player].chosen;
        }
    }

    /// Upstream from its mouth, and inland where it can.
    void traceRiver(HexId mouth) {
        const MapPoint middle = grid_.centreOf(grid_.at(grid_.columns / 2, grid_.rows / 2));
        const std::size_t length =
            World::shortestRiver + below(2 + static_cast<std::size_t>(grid_.rows) / 5);
        Hexes river{mouth};
        while (river.size() < length && world_[river.back()] != Terrain::Mountains) {
            Hexes free = grid_.around(river.back());
            std::erase_if(free, [&](HexId it) {
                return world_.riverIn(it) != nullptr ||
                       std::ranges::count(world_.lands, it,
                                          [](const Hexes& land) { return land.front(); }) > 0 ||
                       std::any_of(river.begin(), river.end() - 1, [&](HexId passed) {
                           return passed == it || grid_.touch(passed, it);
                       });
            });
            if (free.empty()) {
                break;
            }
            // In whole numbers, so that every platform draws the same map.
            std::ranges::stable_sort(free, {}, [&](HexId it) {
                return static_cast<int>(distance(grid_.centreOf(it), middle) * 7 + 0.01);
            });
            river.push_back(free[below(std::min<std::size_t>(free.size(), 2))]);
        }
        world_.rivers.emplace_back(river.rbegin(), river.rend());
    }

    const Scenario& scenario_;
    World world_;
    Grid grid_;
    Chance chance_;
    std::vector<Terrain> bag_;
};

} // namespace

Grid usualGrid(std::size_t players) {
    constexpr std::array<Grid, mostPlayers - leastPlayers + 1> grids{
        {{7, 5}, {8, 6}, {9, 7}, {10, 8}, {11, 8}, {12, 9}, {13, 9}}};
    return grids[players - leastPlayers];
}

World generatedWorld(const Scenario& scenario, Grid grid, Seed seed) {
    checkSize(grid, scenario.players.size());
    for (std::uint64_t attempt = 0; attempt < triesAtALayout; ++attempt) {
        // From the far end of the seed's bits, which the dice never reach.
        World world = Generator(scenario, {grid, {}, {}, {}}, bitsAt(seed, ~attempt)).everything();
        if (!flawOf(world, true)) {
            return world;
        }
    }
    throw Refusal("The homes and their rivers do not fit on this map. Make it larger.");
}

World withHomeIn(const Scenario& scenario, const World& world, PlayerId player, HexId home) {
    if (const std::optional<PlayerId> holder = world.firstHolderOf(home);
        holder && holder != player) {
        throw Refusal("The " + scenario[*holder].name + " start with " + world.grid.name(home) +
                      ".");
    }
    if (scenario.options.contains(Option::Rivers) && !world.grid.isCoast(home)) {
        throw Refusal("With rivers, a home is the mouth of a river. Click a hex on the coast, and "
                      "its river is drawn anew.");
    }
    Objection flaw;
    // A river that is sound, even if it is not needed yet, lets the rule be switched on later.
    for (const bool withRivers : {true, scenario.options.contains(Option::Rivers)}) {
        for (std::uint64_t attempt = 0; attempt < triesAtALayout; ++attempt) {
            World moved = Generator(scenario, world, scrambled(attempt)).moved(player, home);
            if (flaw = flawOf(moved, withRivers); !flaw) {
                return moved;
            }
        }
    }
    throw Refusal(*flaw + " Try another hex.");
}

Json withMap(const JsonReader& json, Seed seed) {
    Json whole = json.value();
    const std::optional<JsonReader> map = json.find("map");
    if (!map || !map->find("surface")) {
        const Scenario scenario = readAllButMap(json);
        const std::size_t players = scenario.players.size();
        whole["map"] = worldJson(
            generatedWorld(scenario, map ? readGrid(*map, players) : usualGrid(players), seed));
    }
    return whole;
}

} // namespace thorns::chronopia
