#include "storage/mail/copy_start.hpp"

#include "core/limits.hpp"
#include "core/post/differences.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "storage/campaign_file.hpp"
#include "storage/known_rules.hpp"

#include <QtEndian>
#include <nlohmann/json.hpp>

namespace thorns::storage {
namespace {

/// All that the steps are played on.
Json boardOf(const Campaign& campaign) {
    const auto orNull = [](const Json* part) { return part != nullptr ? *part : Json(); };
    return {{"scenario", campaign.scenario()},
            {"continued_from", orNull(campaign.continuedFrom())},
            {"stored_position", orNull(campaign.storedPosition())}};
}

std::string packed(const Json& patch) {
    return qCompress(QByteArray::fromStdString(patch.dump()))
        .toBase64(QByteArray::OmitTrailingEquals)
        .toStdString();
}

Json patched(const Json& board, const std::string& text) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(text));
    // Deflate packs a thousandfold at most.
    constexpr std::size_t mostPacked = limits::fileBytes / 256;
    if (bytes.size() < 4 || static_cast<std::size_t>(bytes.size()) > mostPacked ||
        qFromBigEndian<quint32>(bytes.data()) > limits::fileBytes) {
        throw Refusal("The board in the message is larger than a game's can be.");
    }
    const Json patch = parseJson(qUncompress(bytes).toStdString());
    for (const JsonReader& change : JsonReader(patch).items(0, limits::jsonValues)) {
        // Copying could make a short patch into any amount of memory.
        (void)change["op"].oneOf({"add", "remove", "replace"});
    }
    try {
        return parseJson(board.patch(patch).dump());
    } catch (const Json::exception&) {
        throw Refusal("The board in the message does not fit this version of the program.");
    }
}

/// "leaders, Edward I, bravery", for a place in a scenario.
std::string placeInWords(const Json& scenario, Json::json_pointer place) {
    std::vector<std::string> words;
    for (; !place.empty(); place.pop_back()) {
        const bool isNamed = scenario.contains(place) && scenario[place].is_object() &&
                             scenario[place].value("name", Json()).is_string();
        if (place.back() != "-") {
            words.insert(words.begin(), isNamed ? scenario[place]["name"].get<std::string>()
                                                : replaced(place.back(), "_", " "));
        }
    }
    return joined(words, ", ");
}

std::string valueInWords(const Json& value) {
    const Json& shown = value.is_object() && value.contains("name") ? value["name"] : value;
    return inQuotes(shown.is_string() ? shown.get<std::string>() : shown.dump());
}

std::string changeInWords(const Json& usual, const Json& change) {
    const Json::json_pointer place(change["path"].get<std::string>());
    const std::string where = "The scenario is changed: " + placeInWords(usual, place);
    if (change["op"] == "remove") {
        return where + " is removed.";
    }
    return change["op"] == "add" ? where + " gains " + valueInWords(change["value"]) + "."
                                 : where + " is " + valueInWords(change["value"]) + " instead of " +
                                       valueInWords(usual[place]) + ".";
}

} // namespace

std::vector<std::string> changesToStart(const Campaign& campaign) {
    const Campaign usual = standardCampaign(campaign.rules(), Seed{});
    std::vector<std::string> changes;
    for (const Json& change : Json::diff(usual.scenario(), campaign.scenario())) {
        // The editor marks whatever it changes as assumed, which is no change of its own.
        if (change["path"].get<std::string>().find("/assumed") == std::string::npos) {
            changes.push_back(changeInWords(usual.scenario(), change));
        }
    }
    for (const std::string& order : campaign.setUpOrders()) {
        if (firstWord(order).word != "player") {
            changes.push_back("The set-up has the order " + inQuotes(campaign.inPlainWords(order)) +
                              ".");
        }
    }
    if (campaign.continuedFrom() != nullptr || campaign.storedPosition() != nullptr) {
        changes.push_back("The game goes on from a saved position: " + campaign.start().moment() +
                          ".");
        std::ranges::move(
            differencesBetween(usual.game().summary({}), campaign.start().summary({})),
            std::back_inserter(changes));
    }
    return changes;
}

void addStart(MovesText& message, const Campaign& campaign) {
    message.start = {{"title", campaign.title()},
                     {"seed", std::to_string(static_cast<std::uint64_t>(campaign.seed()))}};
    for (const std::string& order : campaign.setUpOrders()) {
        message.start.emplace_back("setup", order);
    }
    // Only what differs from the scenario that both programs have.
    const Json patch =
        Json::diff(boardOf(standardCampaign(campaign.rules(), Seed{})), boardOf(campaign));
    if (!patch.empty()) {
        message.start.emplace_back(packedLabel, packed(patch));
    }
}

Campaign campaignStartedBy(const MovesText& message) {
    const auto valueOf = [&](std::string_view label) {
        const auto found =
            std::ranges::find(message.start, label, &std::pair<std::string, std::string>::first);
        return found != message.start.end() ? found->second : std::string();
    };
    const RuleSet& rules = ruleSetNamed(message.rules);
    if (rules.mail == nullptr) {
        throw Refusal(std::string(rules.name) + " is not played by sending moves.");
    }
    Json board = boardOf(standardCampaign(rules, Seed{}));
    if (const std::string changes = valueOf(packedLabel); !changes.empty()) {
        board = patched(board, changes);
    }
    const JsonReader parts(board);
    Campaign campaign(rules, parts["scenario"], parts.find("continued_from"),
                      Seed{QByteArray::fromStdString(valueOf("seed")).toULongLong()},
                      valueOf("title"));
    if (const std::optional<JsonReader> stored = parts.find("stored_position")) {
        campaign.resume(*stored);
    }
    for (const auto& [label, order] : message.start) {
        if (label == "setup") {
            campaign.setUp(order);
        }
    }
    if (digestOfGame(campaign) != message.game) {
        throw Refusal("The sender's program has another version of the scenario. Both of you "
                      "need the same version of the program to start a game.");
    }
    return campaign;
}

std::string digestOfGame(const Campaign& campaign) {
    // In the order of the keys, which a formatter may have changed.
    return digestOf(std::to_string(static_cast<std::uint64_t>(campaign.seed())) +
                    nlohmann::json(boardOf(campaign)).dump());
}

} // namespace thorns::storage
