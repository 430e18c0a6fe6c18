#pragma once

#include "rules/chronopia/model/types.hpp"

#include <string>

namespace thorns::chronopia {

struct Spell {
    std::string name;
    int cost = 0;
    bool operator==(const Spell&) const = default;
};

struct StatGain {
    std::string stat;
    int points = 0;
    bool operator==(const StatGain&) const = default;
};

/// A warband or an individual. No two of a player's units share a name.
struct Unit {
    enum class Kind : std::uint8_t { Warband, Individual, Spellcaster };

    std::string name;
    Kind kind{};
    int models = 1;
    int fullModels = 1;
    /// The cost of one model.
    int cost = 0;
    /// Points for the unit as a whole, such as a leader's surcharge.
    int extra = 0;
    /// Nothing leaves it to the scenario.
    std::optional<int> leadership{};
    /// Its army list allows it a standard or a musician.
    bool mayHaveBearers = false;
    EnumSet<Bearer> bearers{};
    std::vector<Spell> spells{};

    // The rest is won in the campaign.
    std::optional<Bearer> templeBearer{};
    /// How often it has been to the military academy.
    int visits = 0;
    int lastVisit = 0;
    int trainingPoints = 0;
    std::vector<StatGain> gains{};
    std::vector<std::string> abilities{};
    /// Paid for, and not yet learnt.
    std::optional<Spell> study{};
    std::vector<std::string> items{};

    [[nodiscard]] bool isWarband() const { return kind == Kind::Warband; }
    [[nodiscard]] int gainIn(std::string_view stat) const;
    bool operator==(const Unit&) const = default;
};
inline constexpr std::array<const char*, 3> kindWords{"warband", "individual", "spellcaster"};

using Roster = std::vector<Unit>;

/// A unit's, a spell's or an ability's, which an order must be able to hold. Throws Refusal.
[[nodiscard]] std::string checkedName(std::string_view text, std::string_view what);
/// Refuses a unit that cannot be, such as an individual with a standard.
void checkUnit(const Unit& unit);

/// "Archers, 6 of 8 models, cost 20, standard; Wizard, spellcaster, cost 90, spell Flame 15".
/// This is what an army list says of a unit, without what it has won since. Throws Refusal.
[[nodiscard]] Roster parseRoster(std::string_view text);
[[nodiscard]] Spell parseSpell(std::string_view text);
[[nodiscard]] std::string formatRoster(const Roster& roster);
[[nodiscard]] std::string formatUnit(const Unit& unit);

} // namespace thorns::chronopia
