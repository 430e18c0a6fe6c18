#include "core/post/formats.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/factions.hpp"
#include "support/table.hpp"

#include <QCryptographicHash>

namespace thorns::test {
namespace {

constexpr const char* namedPlayers =
    "player ash Ann\nteam elm Bob, Cy\nplayer oak Di\nplayer yew Ed\norder elm, oak, ash, yew\n";
/// Bob against the stand-in Ann, Di against Cy, Ann against the stand-in Ed, and Ed against Ann.
constexpr const char* fourBattles = "attack hub from elmford\nattack elmford from oakford\n"
                                    "attack moor from ashford\nattack ashby from yewby\n";

Table manned(const std::string& script) {
    return Table::started(groveScenario(), namedPlayers + script);
}

Json fightersOf(const Table& table, int battle) {
    return table.at("battle_details/" + std::to_string(battle - 1) + "/players");
}

Json pairOf(const char* attacker, const char* defender) {
    return Json::array({attacker, defender});
}

std::string textPost(const Table& table, PostKind kind, const Viewer& viewer = {}) {
    return textWriter().write(
        table.campaign.post(*findPostFormat("text"), kind, std::nullopt, viewer));
}

Table reopenedRounds(const Table& table) {
    const storage::Loaded loaded =
        storage::parseFile(storage::campaignFile(table.campaign), Seed{});
    CHECK(loaded.notice.empty());
    return Table(loaded.campaign);
}

} // namespace

TEST_CASE("Teams fight in turn and whoever has fought least stands in") {
    Table table = manned(fourBattles);
    CHECK(fightersOf(table, 1) == pairOf("Bob", "Ann"));
    CHECK(fightersOf(table, 2) == pairOf("Di", "Cy"));
    CHECK(fightersOf(table, 3) == pairOf("Ann", "Ed"));
    CHECK(fightersOf(table, 4) == pairOf("Ed", "Ann"));
    CHECK(table.at("players/elm") == "Bob");

    CHECK_THAT(table.refusal("field in hub neutral Cy"), has("Cy plays for Elm"));
    table.play("field in hub neutral A Guest\nfield in elmford elm bob\nplayer yew Flo");
    CHECK(fightersOf(table, 1) == pairOf("Bob", "A Guest"));
    CHECK(fightersOf(table, 2) == pairOf("Di", "Bob"));
    CHECK(table.at("players/elm") == "Cy");
    CHECK(fightersOf(table, 4) == pairOf("Flo", "Ann"));
    CHECK_THAT(table.post("text"), has("Flo takes over Yew.") && !has("Ed"));
}

TEST_CASE("Players who are named late get the open battles") {
    Table table =
        Table::started(groveScenario(), "order elm, oak, ash, yew\nattack hub from elmford");
    CHECK(fightersOf(table, 1) == Json::array({nullptr, nullptr}));
    CHECK(fightersOf(table.play("player elm Bob\nplayer yew Ed"), 1) == pairOf("Bob", "Ed"));
}

TEST_CASE("A posted sentence finds its battle") {
    const auto [sentence, order] = GENERATE(table<std::string, std::string>(
        {{"Bob beats Ann 61-53", "result in hub elm 61-53"},
         {"[b]Cy[/b] beat Di 47-14", "result in elmford elm 47-14"},
         {"Black Moor: Ed beats Ann 60-20", "result in moor neutral 60-20"},
         {"Ed beats Ann 60-20 in Ashby", "result in ashby yew 60-20"},
         {"Yew beats Ash 60-20", "result in ashby yew 60-20"},
         {"Ash beat the neutrals 60-20", "result in moor ash 60-20"},
         {"Battle 4: Ann wins 60-20", "result in ashby ash 60-20"},
         {"Elm attacks Hub from Elmford and wins 60-20", "result in hub elm 60-20"},
         {"Hub: draw 20-30", "result in hub elm 20-30"}}));
    CAPTURE(sentence);
    CHECK(manned(fourBattles).play("report " + sentence).campaign.steps().back().order == order);
}

TEST_CASE("A sentence that fits no battle or several is refused") {
    const auto [sentence, cause] = GENERATE(table<std::string, std::string>(
        {{"Ann beats Ed 60-20", "Black Moor or Ashby"},
         {"Di beats Ed 60-20", "No battle of this round is between"},
         {"Hub: Di wins 60-20", "does not fight the battle for Hub"},
         {"Di wins 60-20 at Oakby", "no battle for Oakby"},
         {"Hub: Bob and Ann, 60-20", "result in hub neutral 60-20"}}));
    CHECK_THAT(manned(fourBattles).refusal("report " + sentence), has(cause));
}

TEST_CASE("A set-up has each battle's armies and map type") {
    Table table = manned(fourBattles);
    CHECK_THAT(
        textPost(table, PostKind::SetUp),
        has("Ash (Ann) attacks Neutral (Ed).\n  Map type: Desert (fixed for this Stronghold).\n"
            "  Armies: Ashen Host against Brigands.") &&
            has("Map type: Pot luck"));
    table.play("terrain in black moor Steppe\narmy in moor neutral Huns\narmy in moor ash Franks\n"
               "army in moor ash none\nresult in hub elm 60-1");
    CHECK_THAT(textPost(table, PostKind::SetUp), has("Steppe (set by the organiser)") &&
                                                     has("Ashen Host against Huns") && !has("Hub"));
    CHECK_THAT(textPost(table, PostKind::Reminder), has("Di") && has("Ann") && !has("Bob"));
}

TEST_CASE("A name that runs on into the next word keeps its meaning in the file") {
    Json scenario = groveScenario();
    scenario["strongholds"][2]["name"] = "Hub Elm";
    Table table = Table::started(scenario, "order elm, oak, ash, yew\nattack hub from elmford\n"
                                           "result in hub, elm 60-1");
    CHECK(reopenedRounds(table).at("battles/0/victor") == "elm");
}

TEST_CASE("Each battle has a password that only its players and the referee see") {
    Table table = manned(std::string(fourBattles) + "set password grove");
    const std::string all = textPost(table, PostKind::SetUp, Viewer::referee());
    Ids passwords;
    for (const std::string_view line : split(all, '\n')) {
        if (line.starts_with("Password: grove")) {
            passwords.emplace(line);
        }
    }
    CHECK(passwords.size() == 4);
    CHECK(textPost(reopenedRounds(table), PostKind::SetUp, Viewer::referee()) == all);
    CHECK(occurrences(textPost(table, PostKind::SetUp, {Viewer::Role::Player, "oak"}), "grove") ==
          1);
    CHECK(occurrences(textPost(table, PostKind::SetUp, {Viewer::Role::Player, "ash"}), "grove") ==
          3);
    table.play("correct replace 10 with set password grove2");
    for (const PostKind kind : {PostKind::Campaign, PostKind::Latest, PostKind::SetUp,
                                PostKind::Options, PostKind::Reminder}) {
        CHECK_THAT(textPost(table, kind), !has("grove"));
    }
    CHECK_THAT(table.campaign.game().status({}).dump(), !has("grove"));
}

TEST_CASE("Open dice in a round come from the last round's scores") {
    Json scenario = groveScenario();
    scenario["map_types"] = standardScenario()["map_types"];
    Table table(
        storage::parseFile(QByteArray::fromStdString(scenario.dump()), std::nullopt).campaign);
    table.campaign.setToday(parseDate("2027-03-01"));
    table.play(std::string(namedPlayers) + fourBattles);
    const std::string tag = table.campaign.openDice()->tag;
    CHECK(table.at("battle_details/1/dice_from") == tag + " round 1 battle 2 on 2027-03-01");
    table.play("result in hub elm 60-1\nresult in elmford elm 50-2\nresult in moor ash 30-30\n"
               "rule in ashby draw because so\nattack oakby from hub");
    const std::string line = tag + " round 2 battle 1 after 92-81";
    CHECK(table.at("battle_details/0/dice_from") == line);
    const std::string hash =
        QCryptographicHash::hash(QByteArrayView(line), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    const int digit = hash[hash.find_first_of("0123456789")] - '0';
    CHECK(table.at("battle_details/0/dice/0") == (digit == 0 ? 10 : digit));
    CHECK_THAT(textPost(table, PostKind::SetUp), has(line) && has("SHA-256"));

    const Json rolled = table.at("battle_details/0");
    table.play("correct replace 10 with result in hub elm 61-1");
    CHECK(table.at("battle_details/0") == rolled);
    CHECK(reopenedRounds(table).status() == table.status());
}

TEST_CASE("A round has one deadline and the usual one follows the last attack") {
    Table table = manned("deadline usually 14 days 20:00 Europe/London");
    table.campaign.setToday(parseDate("2027-03-01"));
    CHECK(table.play("attack hub from elmford").at("due") == "2027-03-15T20:00:00Z");
    table.campaign.setToday(parseDate("2027-03-20"));
    CHECK(table.play("attack elmford from oakford").at("due") == "2027-04-03T19:00:00Z");
    table.campaign.setToday(parseDate("2027-03-25"));
    CHECK(table.play("correct replace 8 with attack yewby from oakford").at("due") ==
          "2027-04-03T19:00:00Z");
    CHECK(reopenedRounds(table).status() == table.status());
    CHECK(table.play("deadline 2027-05-01\nattack moor from ashford").at("deadline") ==
          "2027-05-01");
    table.play("result in hub elm 1-1\nresult in yewby oak 1-1");
    CHECK(table.at("deadline") == "2027-05-01");
    CHECK(table.play("result in moor ash 1-1").at("deadline").is_null());
}

TEST_CASE("A corrected result changes the next round or names the step that no longer fits") {
    Table table = manned("attack hub from elmford\npass\npass\npass\nresult in hub elm 60-10\n"
                         "note Well fought\nattack oakby from hub");
    CHECK_THAT(table.refusal("correct replace 10 with result in hub elm 10-60"),
               has("step 12") && has("does not hold Hub"));
    table.play("correct replace 10 with result in hub elm 10-60 | drop later steps");
    CHECK(table.heldBy("elm") == Ids{"elmby", "elmford"});
    CHECK_THAT(table.post("text"),
               has("Well fought") && has("The organiser has corrected round 1."));
}

TEST_CASE("A corrected margin leaves a round that has begun its order") {
    // Elm wins by 50 and Yew by 40, until Elm's margin is corrected.
    Table table = manned("attack hub from elmford\nattack yewby from oakford\npass\n"
                         "result in hub elm 60-10\nresult in yewby yew 60-20");
    const std::string correction = "correct replace 9 with result in hub elm 60-50";
    const Json asPosted = Json::array({"elm", "yew", "oak", "ash"});
    const Json byNewMargins = Json::array({"yew", "elm", "oak", "ash"});
    SECTION("before any move, the new margin counts") {
        CHECK(table.play(correction).at("order") == byNewMargins);
    }
    SECTION("after an attack") {
        table.play("attack oakby from hub\n" + correction);
        CHECK(table.at("order") == asPosted);
        CHECK(table.at("battles/0/attacker") == "elm");
        CHECK_THAT(table.post("text"), has("Round 2 keeps its order"));
    }
    SECTION("after a pass") {
        CHECK(table.play("pass\n" + correction).at("passed") == Json::array({"elm"}));
    }
    SECTION("with the attack corrected too") {
        table.play("attack oakby from hub\n" + correction +
                   " | replace 11 with attack moor from elmby");
        CHECK(table.at("order") == asPosted);
    }
    SECTION("with the old order put in by hand") {
        table.play("attack oakby from hub\n" + correction +
                   " | insert order elm, yew, oak, ash before 11");
        CHECK(table.at("battles/0/attacker") == "elm");
    }
    SECTION("but not with another order put in") {
        table.play("attack oakby from hub\n" + correction +
                   " | insert order yew, elm, oak, ash before 11 | drop later steps");
        CHECK(table.at("order") == byNewMargins);
        CHECK_THAT(table.post("text"), !has("keeps its order"));
    }
    SECTION("nor when the attack is withdrawn") {
        table.play("attack oakby from hub\n"
                   "correct replace 9 with result in hub elm 10-60 | drop later steps");
        CHECK(table.at("order") == byNewMargins);
    }
    SECTION("and not when the order itself is corrected") {
        table.play("attack oakby from hub");
        CHECK_THAT(table.refusal("correct insert order yew, elm, oak, ash before 11"),
                   has("step 11") && has("Yew is to attack"));
    }
    CHECK(reopenedRounds(table).status() == table.status());
}

TEST_CASE("The news since a moment leaves out what came before it even after a new name") {
    Table table = manned("attack hub from elmford\npass\npass\npass\nresult in hub elm 60-10");
    const GamePtr seen = table.campaign.game().shared_from_this();
    table.play("attack oakby from hub\nrename Ann to Anne\nattack yewby from oakford");
    CHECK_THAT(textWriter().write(table.campaign.newsSince(seen.get(), table.campaign.game())),
               has("attacks Oakby") && has("attacks Yewby") && !has("Round 1"));
}

TEST_CASE("A round's whole record comes back from a stored position and a saved round") {
    Table table =
        manned(std::string(fourBattles) +
               "field in hub neutral Guest\narmy in hub elm Elves\nlink https://example.org/a\n"
               "count ash gold +3 because tribute\nresult in hub elm 60-1\n"
               "rule in elmford elm wins because no show\nresult in moor ash 30-30\n"
               "rule in ashby draw because so\nannotate 1 2 A pity\nplayer oak Fay\n"
               "road add hub yewby by sea\nstronghold hub name Hubton\nrename Ann to Anne\n"
               "attack yewby from hub\ndeadline 2027-01-31 20:00 +01:00");
    CHECK_THAT(table.post("text"),
               has("Report: https://example.org/a") && has("Note: A pity") && !has("Ann)"));
    // A forfeit's score is nobody's casualties.
    CHECK(occurrences(table.post("text"), "Cy +Elm +1 +1 +0 +0 +0 +0") == 1);
    CHECK(occurrences(table.post("text"), "Guest +Neutral +1 +0 +0 +1 +1 +60") == 1);

    Json file = Json::parse(storage::campaignFile(table.campaign).toStdString());
    file["steps"][0]["order"] = "nonsense";
    const Table resumed(
        storage::parseFile(QByteArray::fromStdString(file.dump()), Seed{}).campaign);
    CHECK(resumed.campaign.steps().empty());
    CHECK(resumed.status() == table.status());
    CHECK(resumed.post("text") == table.post("text"));

    const Table next(
        storage::parseFile(storage::savedPeriodFile(table.campaign, 1, {}), Seed{2}).campaign);
    for (const char* key : {"round", "order", "factions", "counters", "teams", "records"}) {
        CHECK(next.at(key) == table.at(key));
    }
}

TEST_CASE("Every post of the largest campaign in rounds fits its forum") {
    Table table = Table::started(largestRoundsScenario(), "order by lot");
    while (table.at("round") < 3 || table.at("phase") == "declare") {
        table.campaign.play(table.campaign.game().orders().front());
    }
    REQUIRE(table.at("battles").size() >= 20);
    for (const PostFormat& format : postFormats()) {
        for (const PostKind kind : {PostKind::Campaign, PostKind::Latest, PostKind::SetUp,
                                    PostKind::Options, PostKind::Reminder}) {
            for (const Post& part : partsOf(table.campaign.post(format, kind), format)) {
                CHECK((format.limit == 0 ||
                       postLength(format.write(part, {}), format) <= format.limit));
            }
        }
    }
}

} // namespace thorns::test
