#include "storage/campaign_file.hpp"

#include "core/campaign/script.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/wording.hpp"
#include "storage/clock.hpp"
#include "storage/decoding.hpp"
#include "storage/known_rules.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/step_list.hpp"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <nlohmann/json.hpp>

#include <algorithm>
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
        throw NewerFile("saved by a newer version of this program, in format version " +
                        std::to_string(version) + ". This one reads up to version " +
                        std::to_string(formatVersion) + ", so please update it.");
    }
    return kind;
}

const RuleSet& readRules(const JsonReader& id) {
    const std::string text = id.text();
    try {
        return ruleSetNamed(text);
    } catch (const Refusal& refusal) {
        throw NewerFile(std::string("rules: ") + refusal.what() +
                        " A newer version may have more.");
    }
}

void composeStrings(Json& value) {
    if (value.is_string()) {
        value = composed(value.get_ref<const std::string&>());
    } else if (value.is_structured()) {
        std::for_each(value.begin(), value.end(), composeStrings);
    }
}

Json parseBytes(const QByteArray& bytes) {
    const std::string text = decodeText(bytes);
    Json json = parseJson(text);
    // Many formatters write accents as escapes, which decoding has not seen.
    if (text.find("\\u") != std::string::npos) {
        composeStrings(json);
    }
    return json;
}

std::string hexadecimalSha256(const std::string& line) {
    return QCryptographicHash::hash(QByteArrayView(line), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

/// Only letters, which no forum takes for a smiley. Without vowels they spell no word.
std::string freshDiceTag() {
    constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz";
    std::string tag;
    while (tag.size() < 6) {
        tag += letters[QRandomGenerator::system()->bounded(quint32{letters.size()})];
    }
    return tag;
}

Loaded readCampaign(const RuleSet& rules, const JsonReader& file) {
    Campaign campaign(rules, file["scenario"], file.find("continued_from"),
                      Seed{file["seed"].unsignedInteger()},
                      file["title"].line(Campaign::longestTitle));
    // A format that this version lacks is no reason to refuse the campaign.
    if (const auto id = file.find("post_format"); id && findPostFormat(id->text()) != nullptr) {
        campaign.setPostFormat(*findPostFormat(id->text()));
    }
    if (const auto tag = file.find("dice_tag")) {
        campaign.setOpenDice(OpenDice{tag->line(limits::playerName), hexadecimalSha256});
    }
    std::string notice = readSteps(campaign, file);
    return {FileKind::Campaign, std::move(campaign), std::move(notice)};
}

Campaign continueFrom(const RuleSet& rules, const JsonReader& file, Seed seed) {
    Json snapshot = file.value();
    for (const char* key : {"format", "version", "rules", "title", "scenario"}) {
        snapshot.erase(key);
    }
    return {rules, file["scenario"], JsonReader(snapshot), seed,
            file["title"].line(Campaign::longestTitle)};
}

/// In quotes if a JSON tool that holds every number as a double would round it.
Json seedJson(Seed seed) {
    const auto number = static_cast<std::uint64_t>(seed);
    return (number >> 53U) == 0 ? Json(number) : Json(std::to_string(number));
}

QByteArray bundled(const char* pattern, const RuleSet& rules) {
    return readBytes(
        QString::fromLatin1(pattern).arg(QString::fromStdString(std::string(rules.id))));
}

Loaded readFile(const JsonReader& file, Seed seed) {
    const FileKind kind = readKind(file);
    const RuleSet& rules = readRules(file["rules"]);
    if (kind == FileKind::Campaign) {
        return readCampaign(rules, file);
    }
    if (kind == FileKind::Scenario && readFlag(file, "draft")) {
        throw UnfinishedScenario(
            "this is a draft that was saved with errors. Open it in the window, "
            "where its editor shows them.",
            rules, std::make_shared<const Json>(file.value()));
    }
    const Json whole =
        rules.forNewCampaign != nullptr ? rules.forNewCampaign(file, seed) : file.value();
    if (kind == FileKind::SavedPeriod) {
        return {kind, continueFrom(rules, JsonReader(whole), seed)};
    }
    return {
        kind,
        {rules, JsonReader(whole), std::nullopt, seed, file["name"].line(Campaign::longestTitle)}};
}

} // namespace

std::string Opened::noticeFor(const Viewer& viewer) const {
    if (notice.empty()) {
        return {};
    }
    const SetAside& aside = campaign.stepsSetAside().back();
    return campaign.rules().shows(aside.steps[aside.refused].order, viewer)
               ? notice
               : "Step " + std::to_string(aside.refused + 1) +
                     " can no longer be played, and is set aside. To see why, add --for referee.";
}

Loaded parseFile(const QByteArray& bytes, std::optional<Seed> seed) {
    const Json json = parseBytes(bytes);
    Loaded loaded = readFile(JsonReader(json), seed ? *seed : freshSeed());
    if (!seed && loaded.kind != FileKind::Campaign && loaded.campaign.rules().hasOpenDice) {
        loaded.campaign.setOpenDice(OpenDice{freshDiceTag(), hexadecimalSha256});
    }
    loaded.campaign.setZones(zoneOffset);
    return loaded;
}

Loaded loadFile(const QString& path, const QByteArray& bytes) {
    return inFile(path, [&] { return parseFile(bytes, std::nullopt); });
}

Opened openCampaign(const QString& path) {
    const QByteArray bytes = readBytes(path);
    return inFile(path, [&] {
        Loaded loaded = parseFile(bytes, Seed{});
        if (loaded.kind != FileKind::Campaign) {
            throw Refusal(
                std::string("this is a ") +
                (loaded.kind == FileKind::Scenario
                     ? "scenario"
                     : "saved " + wordFor(loaded.campaign.rules().periodKind)) +
                ", not a campaign. Start one from it with: thorns-cli new FILE --scenario");
        }
        return Opened{std::move(loaded.campaign), bytes, std::move(loaded.notice)};
    });
}

QByteArray campaignFile(const Campaign& campaign) {
    Json file = objectWithRoomFor(20);
    file.update(header(FileKind::Campaign, campaign));
    file["post_format"] = campaign.postFormat().id;
    file["scenario"] = campaign.scenario();
    if (campaign.continuedFrom() != nullptr) {
        file["continued_from"] = *campaign.continuedFrom();
    }
    file["seed"] = seedJson(campaign.seed());
    if (campaign.openDice()) {
        file["dice_tag"] = campaign.openDice()->tag;
    }
    writeSteps(campaign, file);
    campaign.game().addRecordTo(file);
    file["status"] = campaign.game().status(Viewer::referee());
    return QByteArray::fromStdString(readableJson(file));
}

QByteArray savedPeriodFile(const Campaign& campaign, int period, const Viewer& viewer) {
    const PeriodKind periodKind = campaign.rules().periodKind;
    if (campaign.rules().hasSecrets() && viewer != Viewer::referee()) {
        throw Refusal("A saved " + wordFor(periodKind) +
                      " holds every secret, so it is only for the referee. Add --for referee.");
    }
    std::vector<std::string> finished;
    for (const Json& snapshot : campaign.game().snapshots(viewer)) {
        if (snapshot.at(wordFor(periodKind)) == period) {
            Json file = header(FileKind::SavedPeriod, campaign);
            file.update(snapshot);
            file["scenario"] = campaign.scenario();
            return QByteArray::fromStdString(readableJson(file));
        }
        finished.push_back(snapshot.at(wordFor(periodKind)).dump());
    }
    throw Refusal(
        capitalised(nameOf(periodKind, period)) + " is not a finished " + wordFor(periodKind) +
        " of this campaign. " +
        (finished.empty() ? "None has finished yet." : "Finished: " + inWords(finished) + "."));
}

Seed freshSeed() {
    return Seed{QRandomGenerator::system()->generate()};
}

Campaign standardCampaign(const RuleSet& rules, std::optional<Seed> seed) {
    return parseFile(bundled(":/data/%1.json", rules), seed).campaign;
}

Json bundledScenario(const LineUp::Map& map) {
    return parseBytes(
        readBytes(QString::fromStdString(":/data/" + std::string(map.file) + ".json")));
}

Campaign exampleCampaign(const RuleSet& rules) {
    Campaign campaign = standardCampaign(rules, Seed{1163});
    campaign.retitle("Example campaign");
    playScript(campaign, decodeText(bundled(":/data/examples/%1.orders", rules)));
    return campaign;
}

} // namespace thorns::storage
