#pragma once

#include "rules/chronopia/model/unit.hpp"

// An army list as a player sends it. It is first laid out as a table, with a guess at what each
// column and row is. The referee can change all of that, and only then is it read as units.
namespace thorns::chronopia {

struct ArmyList {
    /// Points may be those of a model or of the unit, and somebody must say which.
    enum class Column : std::uint8_t {
        Ignored,
        Name,
        Models,
        Cost,
        Total,
        Points,
        Kind,
        Extra,
        Leadership,
        Standard,
        Musician,
        Spell,
        SpellCost
    };
    /// Single is one model, which may or may not cast spells. Bare has a name and no figures.
    enum class Role : std::uint8_t {
        LeftOut,
        Warband,
        Individual,
        Spellcaster,
        Single,
        ListTotal,
        Bare
    };
    struct Row {
        /// Its line of the text, from 1.
        int number = 0;
        Role role{};
        std::vector<std::string> cells;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    /// What a row's total has over its parts counts as extra points.
    bool surplusIsExtra = false;
};

/// Takes the rows of a spreadsheet, with or without headings, or lines such as "10 Swordsmen @ 22".
/// Throws Refusal.
[[nodiscard]] ArmyList layOutArmyList(std::string_view text);

struct ArmyListReading {
    struct Row {
        std::optional<Unit> unit{};
        int points = 0;
        /// Why it cannot be read.
        std::string fault{};
        /// What does not add up.
        std::string doubt{};
    };

    /// One for each row of the list.
    std::vector<Row> rows;
    int sum = 0;
    std::optional<int> statedTotal{};
    /// Set if no row is a unit.
    std::string fault{};

    [[nodiscard]] Roster roster() const;
};

using BearerPrices = EnumMap<Bearer, int, bearers.size()>;
/// `known` are the player's units, whose costs the list should agree with.
[[nodiscard]] ArmyListReading readArmyList(const ArmyList& list, BearerPrices prices,
                                           const Roster& known = {});
/// "20.00", "20 pts" and "1,000" are whole numbers too.
[[nodiscard]] std::optional<int> pointsIn(std::string_view cell);

} // namespace thorns::chronopia
