#include "core/campaign/thread_import.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

constexpr const char* todaysPosition =
    "start 1165; bohemond holds antioch, latakia, saone, margat, tartus, krak, tripoli, beirut; "
    "bohemond attacks; amalric has failed";

/// Through its post, and through a file whose first step can no longer be played.
void checkComesBack(const Table& table, const Table& fresh) {
    const ThreadImport read =
        crown::ruleSet().threads->import(fresh.campaign, table.post("phpbb"), {});
    for (const Finding& finding : read.findings) {
        CAPTURE(finding.withPlace());
        CHECK(finding.kind == Finding::Kind::Note);
    }
    CHECK(Table(read.campaign).post("text") == table.post("text"));

    Json file = Json::parse(storage::campaignFile(table.campaign).toStdString());
    file["steps"][0]["order"] = "nonsense";
    const Table resumed(
        storage::parseFile(QByteArray::fromStdString(file.dump()), Seed{}).campaign);
    CHECK(resumed.status() == table.status());
    // A stored record knows the battle that a change belongs to, and not its moment.
    CHECK(resumed.post("phpbb") == replaced(table.post("phpbb"), " during the battle", ""));
}

} // namespace

TEST_CASE("A campaign starts from today's position") {
    Table table("player amalric Alice\nnote Taken from the old thread");
    table.play(todaysPosition);
    CHECK(table.at("year") == 1165);
    CHECK(table.at("to_act") == "bohemond");
    CHECK(table.at("may_attack") == Json{{"amalric", false}, {"bohemond", true}});
    CHECK(table.at("factions/bohemond/shields") == 10 + 2);
    CHECK(table.at("factions/bohemond/conquered") == 2);
    CHECK(table.heldBy("amalric").size() == 23 - 8);
    CHECK(finishedPeriods(table.campaign.game()).empty());
    CHECK_THAT(table.post("text"), has("Taken over in 1165: Bohemond is to attack, Amalric has "
                                       "failed, and Bohemond holds Antioch") &&
                                       !has("1163") && !has("1164"));
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Latest), !has("is over"));

    table.play("attack sidon from beirut\nresult amalric 30-30");
    CHECK(finishedPeriods(table.campaign.game()) == std::vector{1165});
    CHECK(table.at("to_act") == "amalric");
    table.play("correct 1165 1 result amalric 31-30");
    CHECK(table.at("year") == 1166);
}

TEST_CASE("The side that start names attacks even with fewer Shields and after a gift") {
    Table table("start 1163; Amalric holds Jerusalem, Hebron; Amalric attacks\ngive gaza to "
                "amalric because we forgot it\nstronghold gaza shields 2");
    CHECK(table.at("to_act") == "amalric");
    CHECK(table.at("may_attack") == Json{{"amalric", true}, {"bohemond", true}});
}

TEST_CASE("A starting position that cannot be is refused with its cause") {
    const auto [before, order, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"", "start 1168; bohemond holds antioch; amalric attacks", "runs from 1163 to 1167"},
         {"", "start 1165; bohemond holds antioch", "Write it as: start YEAR"},
         {"", "start 1165; bohemond holds antioch; amalric holds acre; amalric attacks",
          "Write it as"},
         {"", "start 1165; bohemond holds antiok; amalric attacks", "Did you mean Antioch?"},
         {"", "start 1165; bohemond holds acre, Akko; amalric attacks", "Acre is listed twice"},
         {"", "start 1165; bohemond holds acre; amalric attacks; amalric has failed",
          "cannot attack again"},
         {"road remove gaza ascalon\nroad remove gaza hebron",
          "start 1165; bohemond holds gaza; amalric attacks", "nobody could attack"},
         {"attack tripoli from beirut", todaysPosition, "before any other move"},
         {"give acre to bohemond because so", todaysPosition, "before any other move"},
         {todaysPosition, todaysPosition, "before any other move"}}));
    CHECK_THAT(Table(before).refusal(order), has(cause));
}

TEST_CASE("Shields are corrected from now on and a name stays a spelling") {
    Table table("attack tripoli from beirut\nresult amalric 30-30");
    table.play("stronghold Krak des Chevaliers shields 4\nstronghold tripoli name Tarabulus");
    CHECK(table.at("factions/bohemond/shields") == 10 + 3);
    CHECK(table.campaign.game().chart().series[1].values == std::vector{10, 10});
    CHECK(table.play("attack beirut from Tarabulus").at("battle/source") == "tripoli");
    CHECK_THAT(table.post("text"),
               has("attacks Tripoli from Beirut") && has("attacks Beirut from Tarabulus"));
    // 40% of 13 Shields is 5, of which Tripoli takes 2.
    CHECK(table.play("result amalric 60-20").at("prize/left") == 3);
    CHECK_THAT(table.refusal("stronghold acre shields 1"), has("A Prize of Battle is open"));
    CHECK_THAT(table.refusal("stronghold acre name Tripoli"), has("already means Tarabulus"));
    CHECK_THAT(table.refusal("stronghold acre name A #1"), has("no comma or #"));
    CHECK_THAT(Table().refusal("stronghold acre shields 10"), has("from 1 to 9 Shields"));
    CHECK_THAT(Table().refusal("stronghold acre shields 3"), has("already has 3 Shields"));
}

TEST_CASE("New Shields before a year's first attack count for who goes first") {
    Table table = Table::on(rosesScenario());
    CHECK(table.at("to_act") == "york");
    CHECK(table.play("stronghold chester shields 3").at("to_act") == "lancaster");
}

TEST_CASE("A start and changes of the board come back from a post and from a stored record") {
    Table table(todaysPosition);
    table.play("stronghold sidon name Saida on Sea\nattack sidon from beirut\nterrain Desert\n"
               "stronghold acre shields 5\nresult bohemond 60-55\nroad add tartus acre by sea\n"
               "attack acre from tartus\nterrain Desert\nresult bohemond 20-20");
    checkComesBack(table, Table());

    Table next(
        storage::parseFile(storage::savedPeriodFile(table.campaign, 1165, {}), Seed{1}).campaign);
    CHECK(next.at("factions") == table.at("factions"));
    next.play("attack sidon from tyre\nterrain Desert");
    checkComesBack(next, Table());
}

TEST_CASE("Armies and a fixed terrain reach the set-up") {
    Table table = Table::on(rosesScenario());
    table.play("attack calais from london");
    CHECK(table.campaign.steps().back().dice.empty());
    CHECK(table.at("terrain") == "North European Marsh");
    const std::string setUp = table.post("text", std::nullopt, PostKind::SetUp);
    CHECK_THAT(setUp, has("Map type: North European Marsh (fixed for this Stronghold)") &&
                          has("Army list: Yorkist 1455-1485. Allied list: Burgundian 1471-1477") &&
                          has("Defender: Lancaster without allies\n"));
    CHECK(std::ranges::count(
              crown::ruleSet()
                  .threads
                  ->import(Table::on(rosesScenario()).campaign, table.post("text") + setUp, {})
                  .findings,
              Finding::Kind::Disagreement, &Finding::kind) == 0);
    CHECK(table.play("terrain Desert").at("terrain") == "Desert");
}

TEST_CASE("A faction and a Stronghold may share a name") {
    Table table = Table::on(rosesScenario());
    table.play("attack lancaster from york\nreport Lancaster beat York 61-55 at Lancaster");
    CHECK(table.heldBy("lancaster").contains("york"));
    for (unsigned seed = 0; seed < 10; ++seed) {
        Table played = Table::on(rosesScenario());
        played.play("give york to lancaster because so\ngive york to york because not");
        playAtRandom(played.campaign, seed);
        checkComesBack(played, Table::on(rosesScenario()));
    }
}

TEST_CASE("A thread in other words is told that its form is not read") {
    const ThreadImport read = crown::ruleSet().threads->import(
        Table().campaign, "Battle 1: Amalric attacks Tripoli from Beirut. Alice beat Bruno 52-20.",
        {});
    CHECK(read.stopped);
    for (const Finding& finding : read.findings) {
        CHECK_THAT(finding.text, has("in a form that the import reads"));
    }
    CHECK_THAT(read.findings.front().text, has("1. Amalric (player): attacks TARGET from SOURCE."));
}

} // namespace thorns::test
