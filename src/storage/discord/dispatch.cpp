#include "storage/discord/dispatch.hpp"

#include <QCryptographicHash>

namespace thorns::storage {
namespace {

std::string shortDigestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256)
        .toHex()
        .left(12)
        .toStdString();
}

std::vector<Dispatch::Part> discordParts(const Post& post) {
    const PostFormat& discord = *findPostFormat("discord");
    std::vector<Dispatch::Part> parts;
    for (Post& part : partsOf(post, discord)) {
        const std::string text = discord.write(part, {});
        parts.push_back({std::move(part), text, shortDigestOf(text)});
    }
    return parts;
}

/// The first stands for the start, and each other for the steps up to one more.
std::vector<std::string> chainOfSteps(const Campaign& campaign) {
    std::vector<std::string> digests{
        shortDigestOf(std::to_string(static_cast<std::uint64_t>(campaign.seed())))};
    for (const Step& step : std::span(campaign.steps()).first(campaign.cursor())) {
        digests.push_back(shortDigestOf(digests.back() + step.order));
    }
    return digests;
}

/// What the players now have to act on, or the finale.
void addSequel(Post& news, const Campaign& campaign, const Game* since) {
    const bool isOver = campaign.game().isOver();
    if (!campaign.rules().has(PostKind::Finale) ||
        (since != nullptr && since->whoseMove() == campaign.game().whoseMove() &&
         since->moment() == campaign.game().moment())) {
        return;
    }
    try {
        std::ranges::move(
            campaign.post(*findPostFormat("discord"), isOver ? PostKind::Finale : PostKind::SetUp)
                .blocks,
            std::back_inserter(news.blocks));
    } catch (const Refusal&) {
        // No battle awaits its result.
    }
}

} // namespace

bool Dispatch::changesStandings(const ChannelRecord& record) const {
    return !std::ranges::equal(standing, record.standing, {}, &Part::digest,
                               &ChannelRecord::Message::digest);
}

Dispatch dispatchFor(const Campaign& campaign, const ChannelRecord& record) {
    Dispatch dispatch{discordParts(campaign.post(*findPostFormat("discord"), PostKind::Campaign,
                                                 campaign.usualPostPeriod())),
                      {},
                      chainOfSteps(campaign)};
    const auto told = static_cast<std::size_t>(
        std::ranges::find_if_not(dispatch.steps,
                                 [&](const std::string& it) { return record.told.contains(it); }) -
        dispatch.steps.begin());
    const Game* since = told > 0 ? &campaign.gameAfter(told - 1) : nullptr;
    Post news = campaign.newsSince(since, campaign.game());
    // A new password, say, is a step and no news.
    if (since != nullptr &&
        textWriter().write(campaign.newsSince(since, *since)) == textWriter().write(news)) {
        return dispatch;
    }
    addSequel(news, campaign, since);
    dispatch.news = discordParts(news);
    std::erase_if(dispatch.news,
                  [&](const Dispatch::Part& it) { return record.partsSent.contains(it.digest); });
    return dispatch;
}

} // namespace thorns::storage
