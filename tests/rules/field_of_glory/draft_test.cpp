#include "core/campaign/thread_import.hpp"
#include "core/text/strings.hpp"
#include "rules/field_of_glory/editing/flaws.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <cmath>

namespace thorns::test {
namespace {

struct HolyLandDraft {
    [[nodiscard]] crown::StrongholdId id(const std::string& name) const {
        return strongholdNamed(crown::Board(draft.scenario), name);
    }

    /// "Text [Place, Place]", a line for each.
    [[nodiscard]] std::string flaws() const {
        std::string text;
        for (const field_of_glory::Flaw& flaw : flawsOf(draft)) {
            text += flaw.text + " [" +
                    joined(crown::Board(draft.scenario).names(flaw.places), ", ") + "]\n";
        }
        return text;
    }

    field_of_glory::Draft draft{Table().state().board->scenario()};
};

} // namespace

TEST_CASE_METHOD(HolyLandDraft, "A scenario is written as it was read") {
    Json expected = standardScenario();
    for (Json& stronghold : expected["strongholds"]) {
        stronghold.erase("latitude");
        stronghold.erase("longitude");
    }
    CHECK(nlohmann::json(scenarioJson(draft.scenario)) == nlohmann::json(expected));
    CHECK(flaws().empty());
}

TEST_CASE_METHOD(HolyLandDraft, "Each flaw is named and pointed at") {
    draft.toggleRoad(id("gaza"), id("ascalon"));
    draft.toggleRoad(id("hebron"), id("gaza"));
    draft[id("amman")].name = "AKKO";
    draft.scenario.mapTypes.firstDie[1].from = 5;
    draft[id("antioch")].firstOwner = crown::Faction::First;
    draft.removeStronghold(id("jerusalem"));
    CHECK_THAT(flaws(), has("Gaza cannot be reached from the rest of the map. [Gaza]") &&
                            has("is used twice. [Acre, AKKO]") &&
                            has("The first die: a roll of 4 has no row.") &&
                            has("Amalric has no capital.") &&
                            has("Bohemond does not begin with its capital, Antioch. [Antioch]"));
}

TEST_CASE_METHOD(HolyLandDraft, "Removing a Stronghold takes its Roads and leaves the others") {
    draft.removeStronghold(id("tartus"));
    CHECK(draft.scenario.roads.size() == 36 - 3);
    CHECK(draft.hasRoad(id("krak"), id("tripoli")));
    CHECK(draft.scenario.factions[crown::Faction::First].capital == id("jerusalem"));
    draft.removeAlly(crown::AllyId{0});
    CHECK(Table::on(scenarioJson(draft.scenario)).at("factions/bohemond/ally") == "zengid");
}

TEST_CASE_METHOD(HolyLandDraft, "A scenario has 64 Strongholds at most and the last one plays") {
    while (draft.all().size() < 64) {
        draft.toggleRoad(draft.addStronghold("Fort" + std::to_string(draft.all().size() + 1),
                                             crown::Faction::Second, draft[id("antioch")].at),
                         id("gaza"));
    }
    CHECK_THAT(refusalOf([this] { draft.addStronghold("One more", {}, {}); }),
               has("64 Strongholds at most"));
    Table table = Table::on(scenarioJson(draft.scenario));
    CHECK(table.at("factions/bohemond/shields") == 10 + 41);
    CHECK(table.play("attack gaza from Fort64\nresult amalric 60-59")
              .heldBy("amalric")
              .contains("fort64"));
}

TEST_CASE_METHOD(HolyLandDraft, "Two anchors turn and scale the rest and three stretch it too") {
    const bool three = GENERATE(false, true);
    const auto moved = [three](MapPoint at) {
        return three ? MapPoint{2 * at.x + 0.3 * at.y + 5, 0.5 * at.y - 7}
                     : MapPoint{100 - 2 * at.y, 2 * at.x};
    };
    std::vector<field_of_glory::Anchor> anchors;
    for (const crown::StrongholdId anchor : goodAnchors(draft)) {
        anchors.push_back({anchor, moved(draft[anchor].at)});
    }
    anchors.resize(three ? 3 : 2);
    const field_of_glory::Draft aligned = alignedTo(draft, anchors);
    for (const crown::StrongholdId each : draft.all()) {
        CHECK(distance(aligned[each].at, moved(draft[each].at)) < 1e-6);
    }
}

TEST_CASE("A scenario with no name of the Holy Land is played and posted and imported") {
    std::vector<std::string> holyNames{"Amalric", "Bohemond", "Byzantine", "Fatimid",
                                       "Zengid",  "Desert",   "116"};
    for (const Json scenario = standardScenario();
         const Json& stronghold : scenario["strongholds"]) {
        holyNames.push_back(stronghold["name"]);
    }
    for (unsigned seed = 0; seed < 30; ++seed) {
        Table table = Table::on(smallScenario());
        std::string shown;
        playAtRandom(table.campaign, seed, [&] {
            shown += table.post("text", std::nullopt, PostKind::Latest) + table.status().dump();
        });
        shown += table.post("csv") + table.post("phpbb");
        for (const std::string& name : holyNames) {
            REQUIRE_THAT(shown, !has(name));
        }
        const ThreadImport read = crown::ruleSet().threads->import(
            Table::on(smallScenario()).campaign, table.post("phpbb"), {});
        CHECK(Table(read.campaign).post("text") == table.post("text"));
    }
}

TEST_CASE("A pass ends a faction's attacks for the year where the scenario allows it") {
    CHECK_THAT(Table().refusal("pass"), has("may not decline to attack"));
    Table table = Table::on(smallScenario());
    table.play("first red rose\npass");
    CHECK(table.at("may_attack") == Json{{"white-rose", true}, {"red-rose", false}});
    CHECK(table.orders().contains("pass"));
    CHECK_THAT(table.post("text"), has("Pass: Red Rose makes no more attacks in 1461."));
    CHECK(table.play("pass").at("year") == 1462);
    table.play("first white rose\nattack st. annes from skipton\nrule white rose wins because it "
               "was given up");
    CHECK_THAT(table.post("text"), has("White Rose wins 30-10"));
}

TEST_CASE("A scenario's own image travels in the campaign's file and into its pages") {
    const std::string image = smallScenario()["map"]["image_data"];
    const Table sent(
        storage::parseFile(storage::campaignFile(Table::on(smallScenario()).campaign), Seed{})
            .campaign);
    CHECK_THAT(sent.post("html"), has(image));
    Json hostile = smallScenario();
    hostile["map"]["image_data"] = image + "\"/><script>";
    CHECK_THAT(refusalOf([&] { (void)Table::on(hostile); }),
               has("map.image_data: expected a PNG or JPEG"));
}

} // namespace thorns::test
