#pragma once

#include "core/enum_map.hpp"
#include "core/refusal.hpp"

#include <algorithm>
#include <compare>
#include <memory>
#include <utility>
#include <vector>

// The vocabulary of Chronopia. Each list of words is in the order of its enumerators.
namespace thorns::chronopia {

enum class PlayerId : std::uint8_t {};
enum class HexId : std::uint16_t {};
using Hexes = std::vector<HexId>;

inline constexpr std::size_t leastPlayers = 2;
inline constexpr std::size_t mostPlayers = 8;
inline constexpr int mostTurns = 200;
/// The most that one price, income or ruling can be.
inline constexpr int mostPoints = 10'000;
inline constexpr int mostInTreasury = 1'000'000'000;
inline constexpr int mostModels = 99;
inline constexpr int mostArmies = 99;
inline constexpr std::size_t mostUnits = 60;
inline constexpr int mostSpies = 20;
inline constexpr std::size_t longestName = 40;
inline constexpr int d6 = 6;
inline constexpr int d20 = 20;

/// Stands for a reader who is no player.
inline constexpr PlayerId thePublic{mostPlayers};
/// Who may know something, beside the referee.
using Audience = EnumSet<PlayerId>;
inline constexpr Audience everybody = Audience::all();

struct ArmyId {
    PlayerId player{};
    int number = 0;
    auto operator<=>(const ArmyId&) const = default;
};

enum class Terrain : std::uint8_t {
    Plains,
    Woods,
    Mountains,
    Wastelands,
    Cavern,
    Tunnel,
    Rock,
    Unknown
};
inline constexpr std::array<const char*, 8> terrainWords{
    "plains", "woods", "mountains", "wastelands", "cavern", "tunnel", "rock", "unknown"};
inline constexpr std::array<Terrain, 4> surfaceTerrains{Terrain::Plains, Terrain::Woods,
                                                        Terrain::Mountains, Terrain::Wastelands};
inline constexpr std::array<Terrain, 3> labyrinthTerrains{Terrain::Cavern, Terrain::Tunnel,
                                                          Terrain::Rock};

enum class Improvement : std::uint8_t {
    Roads,
    Village,
    Town,
    City,
    Market,
    Port,
    Mine,
    SimpleWalls,
    StoneWalls,
    Fortress,
    Temple,
    Academy,
    University
};
inline constexpr std::array<const char*, 13> improvementWords{
    "roads",           "village",  "town",   "city",
    "market",          "port",     "mine",   "simple-walls",
    "stone-walls",     "fortress", "temple", "military-academy",
    "magic-university"};
inline constexpr auto improvements = enumerators<Improvement, improvementWords.size()>();
inline constexpr std::array<Improvement, 3> settlements{Improvement::Village, Improvement::Town,
                                                        Improvement::City};
inline constexpr std::array<Improvement, 3> defences{
    Improvement::SimpleWalls, Improvement::StoneWalls, Improvement::Fortress};

enum class Option : std::uint8_t {
    Spies,
    Supply,
    HomeTerrain,
    Rivers,
    Labyrinth,
    Deserters,
    Strict,
    Lots
};
inline constexpr std::array<const char*, 8> optionWords{
    "spies", "supply", "home-terrain", "rivers", "labyrinth", "deserters", "strict", "lots"};
inline constexpr auto allOptions = enumerators<Option, optionWords.size()>();
/// All but Strict and Lots, which every new campaign has.
inline constexpr auto authorsOptions = enumerators<Option, optionWords.size() - 2>();

/// Income takes no choice, and is collected on the way from one turn into the next.
enum class Phase : std::uint8_t {
    Mustering,
    Spying,
    Splitting,
    Movement,
    Joining,
    Battles,
    Claiming,
    Spending,
    TurnEnd,
    Over
};
inline constexpr std::array<const char*, 10> phaseWords{
    "mustering", "spying",   "splitting", "movement", "joining",
    "battles",   "claiming", "spending",  "turn_end", "over"};

enum class Bearer : std::uint8_t { Standard, Musician };
inline constexpr std::array<const char*, 2> bearerWords{"standard", "musician"};
inline constexpr std::array<Bearer, 2> bearers{Bearer::Standard, Bearer::Musician};

/// What a spy's critical success yields.
enum class Insight : std::uint8_t { Ambush, List, Pin };
inline constexpr std::array<const char*, 3> insightWords{"ambush", "list", "pin"};

/// A part of the state that most steps leave alone, and that copies share until one edits it.
template <class Value>
class Shared {
public:
    Shared(Value value = {}) : value_(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }
    Value& edit() {
        if (value_.use_count() > 1) {
            value_ = std::make_shared<Value>(*value_);
        }
        return *value_;
    }

private:
    std::shared_ptr<Value> value_;
};

} // namespace thorns::chronopia
