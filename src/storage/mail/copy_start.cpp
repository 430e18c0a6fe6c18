#include "storage/mail/copy_start.hpp"

#include "core/limits.hpp"
#include "core/text/strings.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"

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

} // namespace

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
    if (!rules.goesByMail) {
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

std::string digestOfSteps(const Campaign& campaign, std::size_t count) {
    std::string text = joined(campaign.setUpOrders(), "\n");
    for (std::size_t index = 0; index < count; ++index) {
        const Step& step = campaign.steps()[index];
        text.append("\n").append(step.order).append(Json(step.dice).dump());
    }
    return digestOf(text);
}

} // namespace thorns::storage
