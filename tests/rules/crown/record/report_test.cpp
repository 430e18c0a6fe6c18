

#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("A log line grows in the community's format as the battle goes on") {
    Table table("player amalric Alice");
    table.campaign.replay({"attack tripoli from beirut", {2, 7}});
    const std::string declared =
        "1. Amalric (Alice): attacks Tripoli from Beirut. => Amalric without allies against "
        "Bohemond with Byzantine allies. Middle Eastern Agricultural.";
    CHECK_THAT(table.post("text"), has("Year 1163\n---------\n" + declared + "\n"));

    table.play("result bohemond 44-17\ntake sidon, beaufort, tyre");
    CHECK_THAT(table.post("text"),
               has(declared +
                   " => Bohemond wins 44-17 (+27) and gains Beirut, Sidon, Beaufort and Tyre.\n"));
    table.play("attack acre from tyre\nresult amalric 38-31");
    CHECK_THAT(table.post("text"), has("=> Draw 31-38 (Bohemond inflicted 31%, Amalric 38%).\n"));
}

TEST_CASE("A post says when the map type was not rolled by the program") {
    Table table("attack tripoli from beirut\ndice 9");
    CHECK_THAT(table.post("text"), has("Desert (die 9 rolled elsewhere)."));
    CHECK_THAT(table.play("terrain Desert").post("text"), has("Desert (set by the organiser)."));
}

TEST_CASE("The standings give Strongholds and Shields and conquests and allies") {
    const Table table("attack tripoli from beirut\nresult amalric 61-53");
    CHECK_THAT(table.post("text"),
               has("Faction   Strongholds  Shields  Conquered  Ally\n"
                   "Amalric       17 (+1)  26 (+2)     2 (+2)  Zengid (was none)\n"
                   "Bohemond       6 (-1)   8 (-2)          0  Byzantine\n\n"
                   "In brackets: what the battle for Tripoli changed.\n"));
    CHECK_THAT(table.post("text"), has("If it ended now: Amalric wins, 2 to 0"));
}

TEST_CASE("A year's post has that year's battles and the standings at its end") {
    const Table table(contentsOf(projectFile("tests/fixtures/examples/points-victory.orders")));
    const std::string post = table.post("text", 1163);
    CHECK(occurrences(post, ": attacks ") == 2);
    CHECK(occurrences(post, "Amalric +16 +24 +0") == 1);
    CHECK_THAT(refusalOf([&] { (void)table.post("text", 1170); }), has("1163 to 1167"));
}

TEST_CASE("The set-up names every lobby setting and each ally") {
    const Table table("player bohemond Bob\nattack tripoli from beirut\ndice 5 2");
    const std::string post = table.post("text", std::nullopt, PostKind::SetUp);
    for (const char* part :
         {"Bohemond (Bob) defends", "Module: Crown of Thorns v2", "Map size: Wide (40 x 32)",
          "Force size: Large (1600 FP", "Map type: Mediterranean Plain (dice 5 and 2",
          "Amalric without allies\n", "Bohemond with Byzantine allies\n"}) {
        CHECK_THAT(post, has(part));
    }
}

TEST_CASE("A phpBB post has balanced tags of phpBB's own and each battle once", "[pitfall]") {
    for (unsigned seed = 0; seed < 5; ++seed) {
        Table table("player amalric [b]Al[/list]\nplayer bohemond [/code][table]");
        table.campaign.retitle("[size=200]Big");
        playAtRandom(table.campaign, seed);
        const std::string post = table.post("phpbb");
        for (const std::string tag : {"b", "size", "list", "code", "color"}) {
            CHECK(occurrences(post, "\\[" + tag + "[\\]=]") ==
                  occurrences(post, "\\[/" + tag + "\\]"));
        }
        CHECK(occurrences(post, "\\[/?[a-z]") ==
              occurrences(post, "\\[/?(b|size|list|code|color)[\\]=]"));
        CHECK(occurrences(post, ": attacks ") ==
              std::ranges::count_if(table.campaign.steps(), [](const Step& step) {
                  return step.order.starts_with("attack");
              }));
    }
}

TEST_CASE("Typed text becomes no smiley or link on phpBB and still reads the same") {
    const std::string name = ":o ;) www.x.org a@b.c 8-) Bob8";
    const std::string post =
        Table("player amalric " + name + "\nattack tripoli from beirut\ndice 2 8").post("phpbb");
    for (const char* trigger : {":o", ";)", "www.", "a@b", "8-)", "8)"}) {
        CHECK_THAT(post, !has(trigger));
    }
    CHECK_THAT(replaced(post, zeroWidthSpace, ""), has("Amalric (" + name + ")"));
}

TEST_CASE("The history has a start and each battle and each year's end") {
    const Table table(
        "attack tripoli from beirut\nresult amalric 30-30\nattack beirut from tripoli\n"
        "result amalric 60-59\nattack krak from tripoli");
    std::vector<std::string> rows;
    for (const HistoryEntry& entry : table.campaign.game().history()) {
        rows.push_back(entry.title + " / " + entry.detail);
    }
    CHECK(rows == std::vector<std::string>{
                      "Start of 1163 / Amalric 24 Shields, Bohemond 10",
                      "1. Amalric: Tripoli from Beirut / Draw 30-30",
                      "2. Bohemond: Beirut from Tripoli / Amalric wins 60-59, gains Tripoli",
                      "End of 1163 / Amalric 26 Shields, Bohemond 8",
                      "1. Amalric: Krak des Chevaliers from Tripoli / Awaiting the result"});
}

} // namespace thorns::test
