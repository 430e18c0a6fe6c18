#include "storage/campaign_file.hpp"

#include "core/script.hpp"
#include "core/text.hpp"
#include "rules/rule_sets.hpp"
#include "storage/text_file.hpp"

#include <QRandomGenerator>
#include <nlohmann/json.hpp>

#include <limits>

namespace thorns::storage {
namespace {

const std::vector<std::string>& formatNames() {
    static const std::vector<std::string> names{"thorns-campaign", "thorns-scenario",
                                                "thorns-snapshot"};
    return names;
}

Json header(FileKind kind, const Campaign& campaign) {
    return {{"format", formatNames()[static_cast<std::size_t>(kind)]},
            {"version", formatVersion},
            {"rules", campaign.rules().id},
            {"title", campaign.title()}};
}

FileKind readKind(const JsonReader& file) {
    if (!file.value().is_object() || !file.find("format")) {
        throw Refusal("this is JSON, but not a file of this program: it has no \"format\".");
    }
    const auto kind = static_cast<FileKind>(file["format"].oneOf(formatNames()));
    const int version = file["version"].integer(1, std::numeric_limits<int>::max());
    if (version > formatVersion) {
        throw Refusal("saved by a newer version of this program, in format version " +
                      std::to_string(version) + ". This one reads up to version " +
                      std::to_string(formatVersion) + ", so please update it.");
    }
    return kind;
}

/// Runs `work`, putting the place in the file in front of any refusal.
template <class Work>
decltype(auto) at(const JsonReader& place, const std::string& context, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        place.refuse(context + refusal.what());
    }
}

void replaySteps(Campaign& campaign, const std::vector<JsonReader>& steps) {
    constexpr int largestDie = 1000;
    for (const JsonReader& step : steps) {
        const std::string order = step["order"].text();
        std::vector<int> dice;
        for (const JsonReader& die : step.itemsOf("dice")) {
            dice.push_back(die.integer(1, largestDie));
        }
        at(step, inQuotes(order) + " is refused. ", [&] { campaign.replay(order, dice); });
    }
}

Campaign readCampaign(const RuleSet& rules, const JsonReader& file) {
    Campaign campaign(rules, file["scenario"], file.find("continued_from"),
                      Seed{file["seed"].unsignedInteger()},
                      file["title"].line(Campaign::longestTitle));
    // A format that this version lacks is no reason to refuse the campaign.
    if (const auto id = file.find("post_format"); id && findPostFormat(id->text()) != nullptr) {
        campaign.setPostFormat(*findPostFormat(id->text()));
    }
    for (const JsonReader& entry : file.itemsOf("set_up")) {
        const std::string order = entry.text();
        at(entry, "", [&] { campaign.setUp(order); });
    }
    replaySteps(campaign, file["steps"].items());
    const std::size_t inForce = campaign.cursor();
    replaySteps(campaign, file.itemsOf("undone"));
    while (campaign.cursor() > inForce) {
        campaign.undo();
    }
    return campaign;
}

Campaign continueFrom(const RuleSet& rules, const JsonReader& file, Seed seed) {
    Json snapshot = file.value();
    for (const char* key : {"format", "version", "rules", "title", "scenario"}) {
        snapshot.erase(key);
    }
    return {rules, file["scenario"], JsonReader(snapshot), seed,
            file["title"].line(Campaign::longestTitle)};
}

Json stepsJson(const Campaign& campaign, std::size_t from, std::size_t to) {
    Json steps = Json::array();
    for (std::size_t index = from; index < to; ++index) {
        const Step& step = campaign.steps()[index];
        Json& json = steps.emplace_back(Json{{"order", step.order}});
        if (!step.dice.empty()) {
            json["dice"] = step.dice;
        }
    }
    return steps;
}

QByteArray bundled(const char* pattern, const RuleSet& rules) {
    return readBytes(
        QString::fromLatin1(pattern).arg(QString::fromStdString(std::string(rules.id))));
}

} // namespace

Loaded parseFile(const QByteArray& bytes, Seed seed) {
    const Json json = parseJson(decodeText(bytes));
    const JsonReader file(json);
    const FileKind kind = readKind(file);
    const std::string rulesId = file["rules"].text();
    const RuleSet& rules = *at(file["rules"], "", [&] { return &ruleSetNamed(rulesId); });
    if (kind == FileKind::Scenario) {
        return {kind, {rules, file, std::nullopt, seed, file["name"].line(Campaign::longestTitle)}};
    }
    return {kind, kind == FileKind::Campaign ? readCampaign(rules, file)
                                             : continueFrom(rules, file, seed)};
}

Campaign loadCampaign(const QString& path) {
    const QByteArray bytes = readBytes(path);
    return inFile(path, [&] {
        Loaded loaded = parseFile(bytes, Seed{});
        if (loaded.kind != FileKind::Campaign) {
            throw Refusal(
                std::string("this is a ") +
                (loaded.kind == FileKind::Scenario ? "scenario" : "saved year") +
                ", not a campaign. Start one from it with: thorns-cli new FILE --scenario");
        }
        return std::move(loaded.campaign);
    });
}

QByteArray campaignFile(const Campaign& campaign) {
    Json file = header(FileKind::Campaign, campaign);
    file["post_format"] = campaign.postFormat().id;
    file["scenario"] = campaign.scenario();
    if (campaign.continuedFrom() != nullptr) {
        file["continued_from"] = *campaign.continuedFrom();
    }
    file["seed"] = static_cast<std::uint64_t>(campaign.seed());
    file["set_up"] = campaign.setUpOrders();
    file["steps"] = stepsJson(campaign, 0, campaign.cursor());
    file["undone"] = stepsJson(campaign, campaign.cursor(), campaign.steps().size());
    file["snapshots"] = campaign.game().snapshots();
    file["status"] = campaign.game().status({Viewer::Role::Referee, {}});
    return QByteArray::fromStdString(readableJson(file));
}

QByteArray savedYearFile(const Campaign& campaign, int year) {
    std::vector<std::string> finished;
    for (const Json& snapshot : campaign.game().snapshots()) {
        if (snapshot.at("year") == year) {
            Json file = header(FileKind::SavedYear, campaign);
            file.update(snapshot);
            file["scenario"] = campaign.scenario();
            return QByteArray::fromStdString(readableJson(file));
        }
        finished.push_back(snapshot.at("year").dump());
    }
    throw Refusal(
        std::to_string(year) + " is not a finished year of this campaign. " +
        (finished.empty() ? "None has finished yet." : "Finished: " + inWords(finished) + "."));
}

Seed freshSeed() {
    return Seed{QRandomGenerator::system()->generate()};
}

Campaign standardCampaign(const RuleSet& rules, Seed seed) {
    return parseFile(bundled(":/data/%1.json", rules), seed).campaign;
}

Campaign exampleCampaign(const RuleSet& rules) {
    Campaign campaign = standardCampaign(rules, Seed{1163});
    campaign.retitle("Example campaign");
    playScript(campaign, decodeText(bundled(":/data/examples/%1.orders", rules)));
    return campaign;
}

} // namespace thorns::storage
