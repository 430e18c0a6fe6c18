#include "rules/chronopia/orders/army_list.hpp"
#include "support/catch.hpp"

namespace thorns::test {
namespace {

constexpr chronopia::BearerPrices usualPrices{{30, 20}};

chronopia::ArmyListReading readingOf(const std::string& text) {
    return readArmyList(chronopia::layOutArmyList(text), usualPrices);
}

std::string troublesOf(const chronopia::ArmyListReading& reading) {
    std::string text;
    for (const chronopia::ArmyListReading::Row& row : reading.rows) {
        text += row.fault + row.doubt;
    }
    return text;
}

} // namespace

TEST_CASE("Army lists: they are read as players write them") {
    const auto [text, units, sum] = GENERATE(table<std::string, std::size_t, int>(
        {{"Hello, my army:\n12 Pikemen @ 18 = 216\n6 Bowmen @ 20 = 120\n1 Seer 90\nTotal 426\nBye",
          3, 426},
         {"Pikemen, 12 models, cost 18", 1, 216},
         {"Pikemen, 12 models, cost 18, standard; Seer, spellcaster, cost 90", 2, 336},
         {"Pikemen, 12 models, cost 18\r\nBowmen, 6 models, cost 20\r\n", 2, 336},
         {"12\tPikemen\t18\nIndividuals\n1\tCaptain\t70", 2, 286},
         {"Unit\tModels\tPoints\nPikemen\t12\t216\nBowmen\t6\t120\nTotal\t\t336", 2, 336},
         {"Unit\tModels\tPoints\nPikemen\t12\t18\nBowmen\t6\t20\nTotal\t\t336", 2, 336},
         {"Unit\tModels\tCost\tStandard\tMusician\nPikemen\t12\t18\t35\tnone", 1, 251},
         {"Unit\tModels\tCost\tStandard\tMusician\nPikemen\t12\t18\t-\tyes", 1, 236},
         {"12 Pikemen @ 18 (with standard and musician)", 1, 266},
         {"- 8 x Bowmen, 25 pts each = 200\n- Lord Aldric, my general, 70 points", 2, 270},
         {"Name;Qty;Cost\nPikemen;12;18,00", 1, 216},
         {"> - 12x Pikemen @ 18 pts\n> - Bowmen x6, 20 each", 2, 336},
         {"Pikemen (12) - 18 pts each\nCaptain: 70 points", 2, 286},
         {"Can we play on the 12th at 8?\n12 Pikemen at 18\nThanks, Ann", 1, 216},
         {"Hi, all, here it is\n12 × Pikemen @ 18\nTotal: 216 pts", 1, 216}}));
    CAPTURE(text);
    const chronopia::ArmyListReading reading = readingOf(text);
    CHECK(troublesOf(reading).empty());
    CHECK(reading.roster().size() == units);
    CHECK(reading.sum == sum);
    CHECK(reading.statedTotal.value_or(sum) == sum);
}

TEST_CASE("Army lists: what is unclear or does not add up is said") {
    const auto [text, trouble] = GENERATE(table<std::string, std::string>(
        {{"Unit\tModels\tCost\tTotal\nPikemen\t12\t18\t250", "given as 250, but it comes to 216"},
         {"12 Pikemen @ 18 = 200", "given as 200, but it comes to 216"},
         {"Unit\tModels\tPoints\nPikemen\t12\t216", "the cost of one model or of the unit"},
         {"Unit\tModels\tCost\tMusician\nPikemen\t12\t18\tmaybe", "whether it has a musician"},
         {"Unit\tModels\tCost\tStandard\nPikemen\t12\t18\t10", "costs 30 in this campaign"},
         {"12 Pikemen @ 18\n6 Bowmen", "could not be read"},
         {"12 Pikemen with standard @ 18", "mentions a standard"}}));
    CAPTURE(text);
    CHECK_THAT(troublesOf(readingOf(text)), has(trouble));
    CHECK(readingOf("12 Pikemen @ 18\nTotal 300").statedTotal == 300);
}

TEST_CASE("Army lists: a single model is asked about unless the list says what it is") {
    using enum chronopia::ArmyList::Role;
    const chronopia::ArmyList list =
        chronopia::layOutArmyList("1 Captain 70\nSpellcasters:\n1 Seer 90");
    CHECK(list.rows.at(0).role == Single);
    CHECK(list.rows.at(2).role == Spellcaster);
}

} // namespace thorns::test
