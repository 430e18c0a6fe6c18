#pragma once

#include "core/json/scenario_reading.hpp"
#include "rules/field_of_glory/model/types.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace thorns::field_of_glory {

inline constexpr std::size_t mostAllies = 8;
inline constexpr int mostShields = 9;
inline constexpr int heaviestAllyWeight = 99;
inline constexpr int latestYear = 9999;
inline constexpr int mostYears = 100;
inline constexpr std::size_t mostRegions = 32;
inline constexpr int greatestBonus = 99;
inline constexpr std::size_t mostCounters = 6;

// How a file spells each value of Emblem::Shape, Ring::Shape and Road::Evidence.
inline constexpr std::array<const char*, 15> emblemWords{
    "jerusalem-cross", "round-shield", "cross",  "fleur-de-lis", "sun",
    "fangs",           "leaf",         "hammer", "star",         "lightning",
    "pyramid",         "drop",         "rose",   "tower",        "crescent"};
inline constexpr std::array<const char*, 3> ringWords{"plain", "rayed", "beaded"};
inline constexpr std::array<const char*, 4> evidenceWords{"played", "board", "inferred",
                                                          "organiser"};

struct FactionInfo {
    std::string id;
    std::string name;
    std::optional<StrongholdId> capital;
    Emblem emblem;
    /// Its army list in the game, if the scenario names one.
    std::string army{};
};

struct Ally {
    std::string id;
    std::string name;
    Ring ring;
    std::string army{};
};

struct Stronghold {
    std::string id;
    std::string name;
    std::vector<std::string> alsoWritten;
    Shields shields;
    Faction firstOwner{};
    /// One for each ally of the scenario.
    std::vector<int> allyWeights;
    MapPoint at;
    std::optional<MapLabel> label{};
    /// The map type of every battle for it, in place of the dice.
    std::string terrain{};
    /// The army list that defends it while it is neutral.
    std::string army{};
    /// Its place in the scenario's regions.
    std::optional<std::size_t> region{};
};

struct Road {
    /// Why we believe that the campaign has this Road.
    enum class Evidence : std::uint8_t { Played, Board, Inferred, Organiser };
    StrongholdId from{};
    StrongholdId to{};
    Evidence evidence = Evidence::Organiser;
    std::string via{};
    bool isBySea = false;

    /// In either direction.
    [[nodiscard]] bool joins(StrongholdId one, StrongholdId other) const {
        return (from == one && to == other) || (from == other && to == one);
    }
};

/// Casualties, in percent, that rout an army.
struct RoutRule {
    int outright = 0;
    int withLead = 0;
    int lead = 0;
};

/// Rulings that a scenario may make otherwise.
struct Options {
    /// A faction may decline to attack, which ends its attacks for the year.
    bool mayPass = false;
    /// What is offered for a forfeit, the victor's number first.
    std::array<int, 2> forfeitScore{40, 15};
};

/// What the defender chooses in the game's multiplayer lobby.
struct Lobby {
    std::string module;
    std::string mapSize;
    std::string forceSize;
};

struct MapTypeRow {
    int from = 0;
    int to = 0;
    std::string name;
    /// In the first table: no second die is rolled.
    bool final = false;
};

struct MapTypeTables {
    static constexpr int dieSides = 10;
    std::vector<MapTypeRow> firstDie;
    std::vector<MapTypeRow> secondDie;

    [[nodiscard]] bool needSecondDie() const {
        return !std::ranges::all_of(firstDie, &MapTypeRow::final);
    }
};

struct Region {
    std::string id;
    std::string name;
    /// Points for whoever holds it whole.
    int bonus = 0;
};

/// For a campaign of many factions, which fight a round of battles at once.
struct RoundRules {
    enum class Order : std::uint8_t { Margin, Fewest, Rotate };
    static constexpr std::array<const char*, 3> orderWords{"margin", "fewest", "rotate"};
    static constexpr int mostAttacks = 5;

    int count = 0;
    int attacks = 1;
    Order order = Order::Margin;
    /// How many Strongholds a new campaign deals to each faction. With 0, the first owners stand.
    int deal = 0;
};

/// Everything that a scenario file says.
struct Scenario {
    /// The id of its rule set.
    std::string rules;
    std::string name;
    std::string credit;
    std::string mapNote;
    /// Shown under the allies' tallies.
    std::string allyNote;
    int firstYear = 0;
    int lastYear = 0;
    EnumVector<Faction, FactionInfo> factions;
    std::vector<Ally> allies;
    RoutRule rout;
    Options options;
    Lobby lobby;
    MapTypeTables mapTypes;
    MapSheet sheet;
    std::vector<Stronghold> strongholds;
    std::vector<Road> roads;
    /// With these, it has no years, capitals or allies. Without them, no regions or counters.
    std::optional<RoundRules> rounds;
    std::vector<Region> regions;
    std::vector<std::string> counters;
};

/// What stands for Faction::Neutral.
[[nodiscard]] const FactionInfo& neutrals();
/// Named after its colour, with looks that differ from those of any other place in the list.
[[nodiscard]] FactionInfo plainFaction(std::size_t place);

[[nodiscard]] std::vector<std::string> spellingsOf(const Stronghold& stronghold);

/// "a roll of 4 has no row."
[[nodiscard]] std::optional<std::string> faultOfTable(const std::vector<MapTypeRow>& rows);

/// A draft may have any fault that the editor can show: in its names, years, tables and capitals.
enum class ReadAs : std::uint8_t { Playable, Draft };
/// Throws Refusal with the path of the first fault.
[[nodiscard]] Scenario readScenario(const JsonReader& json, ReadAs kind = ReadAs::Playable);

/// The Stronghold whose id a file gives. Throws Refusal.
[[nodiscard]] StrongholdId readStrongholdId(const Scenario& scenario, const JsonReader& json);

} // namespace thorns::field_of_glory
