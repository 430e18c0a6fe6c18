#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/rounds/rounds_game.hpp"
#include "storage/campaign_file.hpp"
#include "storage/scenario_warnings.hpp"
#include "support/catch.hpp"
#include "support/factions.hpp"
#include "support/files.hpp"
#include "support/realm.hpp"
#include "support/war.hpp"

#include <QJsonDocument>

// valijson 1.0's adapter for nlohmann/json does not compile with g++ 16.
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <deque>

namespace thorns::test {
namespace {

QJsonValue qtJsonOf(const std::string& text) {
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(text));
    REQUIRE(document.isObject());
    return document.object();
}

/// Empty for a file that fits the schema.
std::string faultsAgainst(const std::string& schemaName, const std::string& file) {
    using Adapter = valijson::adapters::QtJsonAdapter;
    std::deque<QJsonValue> documents;
    const auto fetch = [&](const std::string& name) -> const QJsonValue* {
        return &documents.emplace_back(qtJsonOf(contentsOf(projectFile("data/schemas/" + name))));
    };
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(*fetch(schemaName + ".schema.json")), schema,
                                            fetch, [](const QJsonValue* /*document*/) {});
    const QJsonValue json = qtJsonOf(file);
    valijson::ValidationResults results;
    std::string faults;
    if (!valijson::Validator().validate(schema, Adapter(json), &results)) {
        for (const valijson::ValidationResults::Error& error : results) {
            faults += error.description + "\n";
        }
    }
    return faults;
}

} // namespace

TEST_CASE("Our scenarios fit their JSON Schema") {
    const crown::Scenario holyLand = Table().state().board->scenario();
    for (const Json& scenario :
         {standardScenario(), smallScenario(), scenarioJson(holyLand), rosesScenario()}) {
        CHECK_THAT(faultsAgainst("scenario", scenario.dump()), Catch::Matchers::Equals(""));
    }
}

TEST_CASE("Our campaign files fit their JSON Schema in every phase") {
    for (const std::string name : {"1/campaign", "1/put-right", "2/campaign", "3/campaign"}) {
        CHECK(faultsAgainst("campaign",
                            contentsOf(projectFile("tests/fixtures/format-" + name + ".json")))
                  .empty());
    }
    CHECK(faultsAgainst("snapshot", contentsOf(projectFile("tests/fixtures/format-2/year.json")))
              .empty());
    Table table =
        GENERATE(Table::on(smallScenario()), Table::afterYear(1166, {"antioch", "saone"}));
    playAtRandom(table.campaign, 1, [&] {
        CHECK_THAT(faultsAgainst("campaign", storage::campaignFile(table.campaign).toStdString()),
                   Catch::Matchers::Equals(""));
    });
}

TEST_CASE("Files of War by Proxy fit their JSON Schemas") {
    Campaign example = storage::exampleCampaign(proxy::ruleSet());
    for (; example.canUndo(); example.undo()) {
        if (example.cursor() % 19 == 2) {
            CHECK_THAT(faultsAgainst("war-by-proxy-campaign",
                                     storage::campaignFile(example).toStdString()),
                       Catch::Matchers::Equals(""));
        }
    }
    Json scenario = warScenario();
    CHECK(faultsAgainst("war-by-proxy-scenario", scenario.dump()).empty());
    scenario["leaders"][0]["rank"] = 4;
    CHECK_FALSE(faultsAgainst("war-by-proxy-scenario", scenario.dump()).empty());
}

TEST_CASE("Files of Chronopia fit their JSON Schemas") {
    Campaign example = storage::exampleCampaign(chronopia::ruleSet());
    for (; example.canUndo(); example.undo()) {
        if (example.cursor() % 50 == 0) {
            CHECK_THAT(
                faultsAgainst("chronopia-campaign", storage::campaignFile(example).toStdString()),
                Catch::Matchers::Equals(""));
        }
    }
    CHECK_THAT(faultsAgainst("chronopia-campaign",
                             contentsOf(projectFile("tests/fixtures/format-2/chronopia.json"))),
               Catch::Matchers::Equals(""));
    CHECK(faultsAgainst("chronopia-scenario", contentsOf(projectFile("data/chronopia.json")))
              .empty());
    Json scenario = realmScenario();
    scenario["map"]["surface"][0] = "pppcppp";
    CHECK_FALSE(faultsAgainst("chronopia-scenario", scenario.dump()).empty());
}

TEST_CASE("Files of many factions fit their JSON Schemas") {
    for (const LineUp::Map& map : rounds::ruleSet().lineUp->maps) {
        const Json scenario = storage::bundledScenario(map);
        CHECK_THAT(faultsAgainst("rounds-scenario", scenario.dump()), Catch::Matchers::Equals(""));
        CHECK(storage::scenarioWarnings(Table::started(scenario).campaign,
                                        storage::FileKind::Scenario)
                  .empty());
    }
    Json written = scenarioJson(field_of_glory::readScenario(JsonReader(groveScenario())));
    CHECK_THAT(faultsAgainst("rounds-scenario", written.dump()), Catch::Matchers::Equals(""));
    Table table = Table::started(written, "team ash Ann, Bob\nnote Welcome");
    CHECK(table.at("factions") == Table::started(groveScenario()).at("factions"));
    playAtRandom(table.campaign, 1, [&] {
        CHECK_THAT(
            faultsAgainst("rounds-campaign", storage::campaignFile(table.campaign).toStdString()),
            Catch::Matchers::Equals(""));
    });
    written["rounds"]["attacks"] = 6;
    CHECK_FALSE(faultsAgainst("rounds-scenario", written.dump()).empty());
}

TEST_CASE("Saved years fit their JSON Schemas") {
    const auto [rules, schema] =
        GENERATE(table<const RuleSet*, std::string>({{&crown::ruleSet(), "snapshot"},
                                                     {&proxy::ruleSet(), "war-by-proxy-snapshot"},
                                                     {&chronopia::ruleSet(), "chronopia-snapshot"},
                                                     {&rounds::ruleSet(), "rounds-snapshot"}}));
    const Campaign example = storage::exampleCampaign(*rules);
    const std::vector<int> years = finishedPeriods(example.game());
    for (const int year : {years.front(), years.back()}) {
        Json file =
            Json::parse(storage::savedPeriodFile(example, year, Viewer::referee()).toStdString());
        CHECK_THAT(faultsAgainst(schema, file.dump()), Catch::Matchers::Equals(""));
        file.erase("players");
        CHECK_FALSE(faultsAgainst(schema, file.dump()).empty());
    }
}

TEST_CASE("The schemas refuse what the program refuses") {
    const auto [pointer, value] =
        GENERATE(table<std::string, Json>({{"/scenario/strongholds/0/shields", 0},
                                           {"/scenario/factions/0/colour", "gold"},
                                           {"/scenario/roads/0/to", nullptr},
                                           {"/scenario/map/image_data", "javascript:x"},
                                           {"/steps/0/order", 7},
                                           {"/seed", -1}}));
    CAPTURE(pointer);
    Json file = Json::parse(
        storage::campaignFile(Table("attack tripoli from beirut").campaign).toStdString());
    file[Json::json_pointer(pointer)] = value;
    CHECK_FALSE(faultsAgainst("campaign", file.dump()).empty());
    CHECK(refusalOf([&] {
              (void)storage::parseFile(QByteArray::fromStdString(file.dump()), Seed{});
          }) != "accepted");
}

} // namespace thorns::test
