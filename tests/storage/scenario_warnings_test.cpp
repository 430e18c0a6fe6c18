#include "core/text/strings.hpp"
#include "rules/rule_sets.hpp"
#include "storage/scenario_warnings.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

namespace thorns::test {
namespace {

Json bundledScenario(const std::string& rules) {
    return Json::parse(contentsOf(projectFile("data/" + rules + ".json")));
}

std::string warningsOf(const std::string& file) {
    const storage::Loaded loaded = storage::parseFile(QByteArray::fromStdString(file), Seed{1});
    return joined(storage::scenarioWarnings(loaded.campaign, loaded.kind), "\n");
}

} // namespace

TEST_CASE("Our own scenarios draw no warning") {
    for (const RuleSet* rules : ruleSets()) {
        CHECK(warningsOf(bundledScenario(std::string(rules->id)).dump()).empty());
    }
    CHECK(warningsOf(smallScenario().dump()).empty());
}

TEST_CASE("A scenario that would not be played as meant draws a warning") {
    const auto [rules, pointer, value, warning] =
        GENERATE(table<std::string, std::string, Json, std::string>({
            {"crown-of-thorns", "/strongholds/2/ally_weight", 1,
             "strongholds[2].ally_weight: this key is not known, so it has no effect. Did you mean "
             "\"ally_weights\"?"},
            {"crown-of-thorns", "/map_types/first_die/0/finale", true, "Did you mean \"final\"?"},
            {"crown-of-thorns", "/weather", "fair", "weather: this key is not known"},
            {"war-by-proxy", "/sides/french/points_for_king", 1, "points_for_king_in_capital"},
            {"war-by-proxy", "/leaders/3/admirl", true, "leaders[3].admirl"},
            {"chronopia", "/terrain/0/incom", 5, "Did you mean \"income\"?"},
            {"crown-of-thorns", "/roads", Json::array(), "No Road joins the two factions"},
            {"crown-of-thorns", "/strongholds/0/at", {9000, 5}, "Off the edge of the picture"},
            {"crown-of-thorns", "/rout/with_lead", 70, "never applies"},
            {"crown-of-thorns", "/rout/lead", 50, "cannot happen below 50%"},
            {"war-by-proxy", "/borders", Json::array(), "No borders lead from"},
        }));
    Json scenario = bundledScenario(rules);
    scenario[Json::json_pointer(pointer)] = value;
    CHECK_THAT(warningsOf(scenario.dump()), has(warning));
}

TEST_CASE("A campaign under way is warned of a misspelt key and of no other") {
    Json file = Json::parse(storage::campaignFile(Table().campaign).toStdString());
    file["scenario"]["weather"] = "fair";
    file["scenario"]["Ally-Note"] = file["scenario"]["ally_note"];
    file["scenario"].erase("ally_note");
    CHECK(warningsOf(file.dump()).empty());
    file["scenario"]["option"] = Json::object();
    CHECK_THAT(warningsOf(file.dump()), has("scenario.option: "));
}

TEST_CASE("A key that is needed and misspelt is refused with the nearest one") {
    CHECK_THAT(refusalOf([] {
                   (void)warningsOf(
                       replaced(standardScenario().dump(), "\"shields\"", "\"sheilds\""));
               }),
               has("\"shields\" is missing. The nearest key is \"sheilds\"."));
}

TEST_CASE("Both programs show a scenario's warnings and start the campaign") {
    Json scenario = standardScenario();
    scenario["options"]["may_pas"] = true;
    Organiser organiser;
    organiser.restart(organiser.folder.write("mine.json", scenario.dump()));
    CHECK_THAT(organiser.screen(), has("options.may_pas: ") && has("It starts from mine.json"));

    Terminal terminal;
    terminal.folder.write("mine.json", scenario.dump());
    const Finished created = terminal.run("new other.thorns --scenario mine.json");
    CHECK(created.code == 0);
    CHECK_THAT(created.err, has("warning: mine.json: options.may_pas: "));
}

} // namespace thorns::test
