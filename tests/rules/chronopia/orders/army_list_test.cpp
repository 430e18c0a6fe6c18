#include "rules/chronopia/orders/army_list.hpp"
#include "support/catch.hpp"

namespace thorns::test {
namespace {

constexpr chronopia::BearerPrices usualPrices{{30, 20}};

chronopia::ArmyListReading readingOf(const std::string& text) {
    return readArmyList(chronopia::layOutArmyList(text), usualPrices);
}

std::string troublesOf(const chronopia::ArmyListReading& reading) {
    std::string text = reading.fault;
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

TEST_CASE("Rows from a spreadsheet become a roster") {
    const auto read = [](const std::string& rows) {
        return formatRoster(readingOf(rows).roster()) + troublesOf(readingOf(rows));
    };
    const std::string two = "Pikes, 10 models, cost 18; Seer, individual, cost 90";
    CHECK(read("Pikes\t10\t18\r\nSeer\t1\t90\r\n\r\nTotal\t\t270\r\n") == two);
    CHECK(read("Pikes;10;18,00\nSeer;1;90 pts\n") == two);
    CHECK(read("My army\nPoints,Cost each,Qty,Name\n180,18,10,\"Pikes\"\n90,90,1,Seer\n270,,,\n") ==
          two);
    CHECK(read("Unit\tModels\tCost\tStandard\tMusician\tSpell\tSpell cost\tLD\tExtra\n"
               "Pikes, heavy\t10\t18\tyes\tno\t\t\t12\t6\nSeer\t1\t90\t\t\tFog\t15\n") ==
          "Pikes heavy, 10 models, cost 18, extra 6, leadership 12, standard; Seer, spellcaster, "
          "cost 90, spell Fog 15");
    CHECK_THAT(read("Pikes\t10\t18\nBows\tten\t20"), has("\"ten\" is not a whole number"));
    CHECK_THAT(read("Pikes\t10\t18.5"), has("not a whole number"));
    CHECK_THAT(read("Pikes\t10"), has("no cost"));
    CHECK_THAT(read("\n"), has("No line could be read"));
}

TEST_CASE("Army lists: no bullet or number or leader gets into a name") {
    const std::string line =
        GENERATE("• Pikemen x12 – 216", "1. Pikemen, 12 @ 18 = 216", "(a) 12x Pikemen (216 pts)",
                 "o\t12 Pikemen @ 18", "12 Pikemen ........ 216", "12 Pikemen.....216pts",
                 "12 Pikemen … 216", "2) 12 Pikemen ___ 216p", "➢ 12 Pikemen - 216");
    CAPTURE(line);
    const chronopia::ArmyListReading reading = readingOf(line + "\nTotal: 216");
    CHECK(formatRoster(reading.roster()) + troublesOf(reading) == "Pikemen, 12 models, cost 18");
}

TEST_CASE("Army lists: a title gives the total and a heading is no unit") {
    const chronopia::ArmyListReading reading =
        readingOf("Northern Host (600 pts)\n+ Individuals [100pts] +\nSeer (wizard) - 100\n"
                  "Troops\n10x Pikemen (500 pts)\nSubtotal: 500");
    CHECK(formatRoster(reading.roster()) + troublesOf(reading) ==
          "Seer, spellcaster, cost 100; Pikemen, 10 models, cost 50");
    CHECK(reading.statedTotal == 600);
}

TEST_CASE("Army lists: no line vanishes") {
    const std::string line =
        GENERATE("Troll", "Troll for about 150 or so, with a club and a net",
                 "Ogres x4 + standard (240 + 30)", "2 x 10 Goblins @ 150 each = 300",
                 "Seer [110pts]: Spell: Fog [20pts]", ". Leader [26pts]");
    CAPTURE(line);
    const chronopia::ArmyListReading reading =
        readingOf("12 Pikemen @ 18\n" + line + "\n6 Bowmen @ 20");
    CHECK(reading.roster().size() == 2);
    CHECK_FALSE(reading.rows.at(1).doubt.empty());
}

TEST_CASE("Army lists: a cost that differs from the roster's is doubtful") {
    const chronopia::Roster known = chronopia::parseRoster("Pikemen 2, 5 models, cost 20");
    const auto troubles = [&](const char* text) {
        return troublesOf(readArmyList(chronopia::layOutArmyList(text), usualPrices, known));
    };
    CHECK_THAT(troubles("12 Pikemen @ 18"), has("costs 18 here, but 20 in the roster"));
    CHECK(troubles("12 Pikemen @ 20\n6 Bowmen @ 18").empty());
}

} // namespace thorns::test
