#include "support/table.hpp"

#include "core/campaign/script.hpp"
#include "core/post/formats.hpp"
#include "core/refusal.hpp"
#include "rules/field_of_glory/editing/place_list.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "storage/assets.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <QRegularExpression>

#include <random>

namespace thorns::test {

Json standardScenario() {
    return Json::parse(contentsOf(projectFile("data/crown-of-thorns.json")));
}

Json smallScenario() {
    return Json::parse(contentsOf(projectFile("tests/fixtures/format-1/scenario.json")));
}

Json rosesScenario() {
    using namespace field_of_glory;
    Draft draft = withPlaceList(blankDraft(Table().state().board->scenario()),
                                "York, 3, York, Lancaster, Leeds\n"
                                "Leeds, 1, York, London, Chester\n"
                                "London, 2, York, Calais (sea), Chester\n"
                                "Lancaster, 3, Lancaster, Chester\n"
                                "Chester, 1, Lancaster\n"
                                "Calais, 1, Lancaster\n");
    const Contour spots{{620, 150}, {520, 300}, {760, 700}, {300, 170}, {280, 420}, {1094, 800}};
    for (const StrongholdId id : draft.all()) {
        draft[id].at = spots[indexOf(id)];
    }
    draft.addAlly();
    draft.scenario.allies.front().army = "Burgundian 1471-1477";
    draft.scenario.strongholds.front().allyWeights = {1};
    draft.scenario.factions[Faction::First].army = "Yorkist 1455-1485";
    draft.scenario.strongholds.back().terrain = "North European Marsh";
    return scenarioJson(draft.scenario);
}

std::string exampleOrders() {
    return contentsOf(projectFile("data/examples/crown-of-thorns.orders"));
}

std::string refusalOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "accepted";
}

Table::Table(const std::string& script, Seed seed)
    : campaign(storage::standardCampaign(crown::ruleSet(), seed)) {
    play(script);
}

Table Table::started(const Json& scenario, const std::string& script, Seed seed) {
    return Table(storage::parseFile(QByteArray::fromStdString(scenario.dump()), seed).campaign)
        .play(script);
}

Table Table::afterYear(int year, const Ids& bohemonds) {
    const Json scenario = standardScenario();
    Json snapshot{{"year", year}, {"players", Json::object()}};
    snapshot["factions"]["amalric"]["strongholds"] = Json::array();
    snapshot["factions"]["bohemond"]["strongholds"] = bohemonds;
    for (const Json& stronghold : scenario["strongholds"]) {
        if (!bohemonds.contains(stronghold["id"].get<std::string>())) {
            snapshot["factions"]["amalric"]["strongholds"].push_back(stronghold["id"]);
        }
    }
    return Table({crown::ruleSet(), JsonReader(scenario), JsonReader(snapshot), Seed{1}, "Test"});
}

Table Table::on(const Json& scenario) {
    return Table({crown::ruleSet(), JsonReader(scenario), std::nullopt, Seed{1}, "Test"});
}

Table& Table::play(const std::string& script) {
    playScript(campaign, script);
    return *this;
}

std::string Table::refusal(const std::string& order) {
    const QByteArray before = storage::campaignFile(campaign);
    std::string message = refusalOf([&] { campaign.play(order); });
    CHECK((storage::campaignFile(campaign) == before));
    return message;
}

Json Table::at(const std::string& pointer) const {
    return status().at(Json::json_pointer("/" + pointer));
}

Ids Table::heldBy(const std::string& faction) const {
    return at("factions/" + faction + "/strongholds").get<Ids>();
}

Ids Table::orders() const {
    const std::vector<std::string> listed = campaign.game().orders();
    return {listed.begin(), listed.end()};
}

const crown::State& Table::state() const {
    return crown::asCrown(campaign.game()).state();
}

std::string Table::post(const std::string& format, std::optional<int> year, PostKind kind) const {
    const PostFormat& found = *findPostFormat(format);
    return written(campaign.post(found, kind, year), found, storage::bundledAsset);
}

Table fixture(const std::string& name) {
    const storage::Opened opened =
        storage::openCampaign(projectFile("tests/fixtures/" + name + ".json"));
    const Json file = Json::parse(opened.bytes.toStdString());
    CAPTURE(name);
    INFO(opened.notice);
    REQUIRE(opened.notice.empty());
    REQUIRE(opened.campaign.cursor() == file["steps"].size());
    REQUIRE(opened.campaign.steps().size() ==
            file["steps"].size() + file.value("undone", Json::array()).size());
    return Table(opened.campaign);
}

std::ptrdiff_t occurrences(const std::string& text, const std::string& pattern) {
    const QRegularExpression expression(QString::fromStdString(pattern));
    REQUIRE(expression.isValid());
    return QString::fromStdString(text).split(expression).size() - 1;
}

void playAtRandom(Campaign& campaign, unsigned seed, const std::function<void()>& afterEach) {
    constexpr std::size_t hang = 5000;
    std::mt19937 random(seed);
    for (auto orders = campaign.game().orders(); !orders.empty();
         orders = campaign.game().orders()) {
        std::string order = orders[random() % orders.size()];
        if (&campaign.rules() == &crown::ruleSet() && order.starts_with("result") &&
            random() % 2 == 0) {
            order = "result " + campaign.game().seats().front().id + " " +
                    std::to_string(random() % 75) + "-";
            order += std::to_string(random() % 75);
        }
        campaign.play(order);
        if (afterEach) {
            afterEach();
        }
        REQUIRE(campaign.cursor() < hang);
    }
}

} // namespace thorns::test
