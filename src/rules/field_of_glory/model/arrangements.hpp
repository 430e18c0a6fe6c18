#pragma once

#include "core/campaign/date.hpp"
#include "rules/field_of_glory/model/types.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

// What an organiser settles beside the game itself.
namespace thorns::field_of_glory {

enum class Setting : std::uint8_t {
    Introduction,
    HouseRules,
    Picture,
    Module,
    MapSize,
    ForceSize,
    ScenarioType,
    TurnLimit,
    Reporter,
    Message,
    Password,
};
/// The settings' names in orders and posts.
inline constexpr std::array<const char*, 11> settingWords{
    "introduction",  "house rules", "picture",  "module",  "map size", "force size",
    "scenario type", "turn limit",  "reporter", "message", "password"};
/// Those of the game's lobby that anybody may know.
inline constexpr std::array<Setting, 7> lobbySettings{
    Setting::Module,    Setting::MapSize,  Setting::ForceSize, Setting::ScenarioType,
    Setting::TurnLimit, Setting::Reporter, Setting::Message};
[[nodiscard]] inline std::string settingWord(Setting setting) {
    return settingWords[static_cast<std::size_t>(setting)];
}

/// Stands between the paragraphs of the introduction, and between house rules.
inline constexpr std::string_view paragraphBreak = " // ";
inline constexpr std::size_t largestTeam = 20;

/// What a deadline is for.
enum class Wait : std::uint8_t { Result, Attack, Prize };
inline constexpr std::array<const char*, 3> waitWords{"result", "attack", "prize"};

/// Gives each battle its deadline, counted from the day of the attack.
struct UsualLength {
    static constexpr int mostDays = 365;
    int days = 0;
    std::optional<TimeOfDay> time;
    bool operator==(const UsualLength&) const = default;
};

struct PlayerRecord {
    Faction faction{};
    std::string name;
    int won = 0;
    int drawn = 0;
    int lost = 0;
    /// Percentages, added up.
    int inflicted = 0;
    int suffered = 0;

    [[nodiscard]] int played() const { return won + drawn + lost; }
};

/// Whose turn it is in a team after this member, or else the first one's.
[[nodiscard]] inline const std::string& nextInTeam(const std::vector<std::string>& team,
                                                   const std::string& member) {
    const auto present = std::ranges::find(team, member);
    return present == team.end() || present + 1 == team.end() ? team.front() : *(present + 1);
}

struct Arrangements {
    /// Empty where nothing is set.
    std::array<std::string, settingWords.size()> settings{};
    /// Empty for a side with one player.
    PerFaction<std::vector<std::string>> teams{};
    /// Once there has been a team, posts name both players of a battle, and give their records.
    bool hasHadTeams = false;
    /// The records from before the saved year or round that the campaign goes on from.
    std::vector<PlayerRecord> earlierRecords{};
    std::optional<UsualLength> usualLength{};

    [[nodiscard]] const std::string& operator[](Setting setting) const {
        return settings[static_cast<std::size_t>(setting)];
    }
    [[nodiscard]] std::string& operator[](Setting setting) {
        return settings[static_cast<std::size_t>(setting)];
    }
};

} // namespace thorns::field_of_glory
