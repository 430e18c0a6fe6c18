#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

std::string optionsOf(const Table& table, const std::string& format = "text") {
    return table.post(format, std::nullopt, PostKind::Options);
}

} // namespace

TEST_CASE("The options give each attack with its allies and its stakes in bands") {
    // A Prize is the margin's share of the loser's Shields: 10 of Bohemond's, or 24 of Amalric's.
    CHECK_THAT(
        optionsOf(Table()),
        has("Amalric without allies against Bohemond with Byzantine allies.") &&
            has("1. Tripoli from Beirut, 2 Shields against 2\n"
                "   Won by 1 to 29: 2 Shields, for Tripoli.\n"
                "   Won by 30 to 39: 3 Shields, for Tripoli and either Tartus or Krak des "
                "Chevaliers.\n") &&
            has("Won by 50 or more: 5 to 10 Shields") &&
            has("Lost by 1 to 12: 2 Shields, for Beirut.\n   Lost by 13 to 24: 3 to 5 Shields"));
    const Table later("attack tripoli from beirut\nresult amalric 60-59");
    CHECK_THAT(optionsOf(later), has("Your move, Bohemond") && has("Tripoli from Tartus") &&
                                     has("Tripoli from Krak"));
}

TEST_CASE("The options are a battle's stakes and then its Prize") {
    Table table("attack tripoli from beirut");
    CHECK_THAT(optionsOf(table), has("At stake: Tripoli from Beirut") &&
                                     has("If Bohemond wins\n  Won by 1 to 12: 2 Shields"));
    table.play("result amalric 52-12");
    CHECK_THAT(optionsOf(table), has("40% of Bohemond's 10 Shields = 4.") &&
                                     has("That leaves 2 Shields") &&
                                     has("The best whole choices:\n\n1. "));
}

TEST_CASE("The web page opens with today's map and the options") {
    const std::string page = Table("set introduction Hello").post("html");
    CHECK(page.find("<figure>") < page.find("Your move, Amalric"));
    CHECK(page.find("Your move, Amalric") < page.find("Hello"));
    CHECK(page.find("Hello") < page.find("Standings"));
    CHECK_THAT(page, has("Can be attacked"));
}

TEST_CASE("The map of the options has a halo on what is at stake") {
    const auto haloed = [](const Table& table) {
        Ids names;
        const MapModel map = table.campaign.mapOfOptions();
        for (const MapHalo& halo : map.halos) {
            names.insert(map.places[halo.place].name);
        }
        return names;
    };
    CHECK(haloed(Table()) == Ids{"Tripoli"});
    CHECK(haloed(Table("attack tripoli from beirut")) ==
          Ids{"Tripoli", "Beirut", "Sidon", "Beaufort", "Tyre"});
}

TEST_CASE("A whole address in the organiser's words is a link and all else stays text") {
    const std::string address = "https://www.example.org/a_b_(c)?x=1&y=:o#z";
    const Table table("set introduction See (" + address +
                      "), not http://[b]x or www.y.org\n"
                      "set house rules One // Two\nset picture http://i.org/m.png\n"
                      "player amalric http://name.org");
    CHECK_THAT(
        table.post("phpbb"),
        has("See ([url]" + address + "[/url]), not http:\u200B//[\u200Bb]x or www\u200B.y.org") &&
            has("[img]http://i.org/m.png[/img]") && has("[list=1]\n[*]One\n[*]Two") &&
            !has("http://name"));
    CHECK_THAT(table.post("xenforo"), has("[url]" + address + "[/url]"));
    CHECK_THAT(table.post("discord"),
               has("(<" + address + ">)") && has("The map: http://i.org/m.png\n"));
    CHECK_THAT(table.post("markdown"),
               has("(<" + address + ">)") && has("![](<http://i.org/m.png>)"));
    CHECK_THAT(table.post("text"), has(address));
    CHECK_THAT(table.post("html"),
               has("<a href=\"https://www.example.org/a_b_(c)?x=1&amp;y=:o#z\">") &&
                   !has("href=\"http://name"));
    CHECK(table.post("text").find("House rules") < table.post("text").find("is to attack"));
    CHECK_THAT(Table("note https://x.org/@everyone").post("discord"),
               has("<https://x.org/%40everyone>"));
}

} // namespace thorns::test
