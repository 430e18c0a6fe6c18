#pragma once

#include "rules/chronopia/model/unit.hpp"
#include "rules/chronopia/model/world.hpp"

namespace thorns::chronopia {

enum class Number : std::uint8_t {
    Turns,
    StartingArmy,
    StartingSpellcasters,
    StartingPoints,
    Claim,
    Exploration,
    HomeTerrain,
    LeastWarbands,
    IndividualsAWarband,
    Standard,
    Musician,
    Leadership,
    WarbandVisit,
    IndividualVisit,
    Spy,
    SpyTarget,
    CriticalSuccess,
    CriticalFailure
};
struct NumberInfo {
    const char* id;
    int least;
    int most;
};
inline constexpr auto numberInfos =
    std::to_array<NumberInfo>({{"turns", 1, mostTurns},
                               {"starting-army", 1, mostPoints},
                               {"starting-spellcasters", 0, 10},
                               {"starting-points", 0, mostPoints},
                               {"claim", 0, mostPoints},
                               {"exploration", 100, mostPoints},
                               {"home-terrain", 0, mostPoints},
                               {"least-warbands", 0, 10},
                               {"individuals-a-warband", 1, 10},
                               {"standard", 0, mostPoints},
                               {"musician", 0, mostPoints},
                               {"leadership", 1, d20},
                               {"warband-visit", 0, mostPoints},
                               {"individual-visit", 0, mostPoints},
                               {"spy", 0, mostPoints},
                               {"spy-target", 1, d20},
                               {"critical-success", 0, d20 / 2},
                               {"critical-failure", d20 / 2 + 1, d20 + 1}});

struct People {
    std::string id;
    std::string name;
    Terrain homeTerrain{};
};

struct PlayerInfo {
    /// The people's own, with a numeral for its second player.
    std::string id;
    std::string name;
    Terrain homeTerrain{};
    /// The terrain of the one starting hex that the player chooses.
    Terrain chosen{};
    Emblem emblem;
    /// Its place in Scenario::peoples.
    std::size_t people = 0;
};

struct TerrainInfo {
    int income = 0;
    /// Its share of a generated map, against the others of its level.
    int odds = 0;
};

/// How many of each a player may have.
struct Allowance {
    int individuals = 0;
    EnumMap<Bearer, int, bearerWords.size()> bearers{};
};

struct ImprovementInfo {
    int cost = 0;
    int income = 0;
    Allowance allows;
};

/// A line of the exploration chart.
struct Find {
    enum class Effect : std::uint8_t {
        Nothing,
        Treasure,
        Expense,
        Income,
        Casualties,
        Item,
        Entrance
    };
    std::string name;
    Effect effect{};
    int amount = 0;
};
inline constexpr std::array<const char*, 7> effectWords{
    "nothing", "treasure", "expense", "income", "casualties", "item", "entrance"};

struct MagicItem {
    std::string name;
    std::string power;
};

struct Scenario {
    static constexpr int lowestRoll = 2;

    std::string name;
    std::string credit;
    /// The options that are on when the campaign starts.
    EnumSet<Option> options;
    std::vector<People> peoples;
    std::vector<PlayerInfo> players;
    EnumMap<Number, int, numberInfos.size()> numbers;
    EnumMap<Terrain, TerrainInfo, terrainWords.size()> terrain;
    EnumMap<Improvement, ImprovementInfo, improvementWords.size()> improvements;
    /// The finds, from the lowest roll up.
    std::vector<Find> chart;
    std::vector<MagicItem> items;
    /// Those that an academy can raise.
    std::vector<std::string> stats;
    Roster startingArmy;
    World world;
    /// Once tables have changed or players have entered: the scenario that the campaign began with.
    std::shared_ptr<const Scenario> original{};

    [[nodiscard]] int operator[](Number number) const { return numbers[number]; }
    [[nodiscard]] const PlayerInfo& operator[](PlayerId player) const {
        return players[indexOf(player)];
    }
    [[nodiscard]] std::vector<PlayerId> allPlayers() const;
    [[nodiscard]] const Find& findOn(int roll) const {
        return chart[static_cast<std::size_t>(roll - lowestRoll)];
    }
    /// Throws Refusal.
    [[nodiscard]] PlayerId playerNamed(std::string_view text) const;
    /// These two throw Refusal as well. A people's second player gets a numeral.
    [[nodiscard]] std::size_t peopleNamed(std::string_view text) const;
    void seat(std::size_t people, Terrain chosen);
    /// The world with each home as the options have it.
    [[nodiscard]] World worldWith(EnumSet<Option> chosen) const;
};

/// These two throw Refusal.
[[nodiscard]] Scenario readScenario(const JsonReader& json);
[[nodiscard]] Scenario readAllButMap(const JsonReader& json);

/// One that an order can hold.
[[nodiscard]] std::string readName(const JsonReader& json);
[[nodiscard]] EnumSet<Option> readOptions(const JsonReader& json);
[[nodiscard]] Json optionsJson(EnumSet<Option> options);

} // namespace thorns::chronopia
