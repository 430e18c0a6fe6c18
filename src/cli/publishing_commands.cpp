#include "cli/campaign_access.hpp"
#include "cli/commands.hpp"
#include "cli/forecast_options.hpp"
#include "core/post/formats.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "storage/assets.hpp"
#include "storage/campaign_file.hpp"

#include <nlohmann/json.hpp>

namespace thorns::cli {
namespace {

void runSnapshot(const Invocation& call) {
    const std::optional<int> period = call.period();
    if (!period) {
        throw UsageError("Say which year or turn, as in --year 1163 or --turn 1.");
    }
    const Campaign campaign = campaignOf(call);
    call.streams().out << storage::savedPeriodFile(campaign, *period,
                                                   viewerAskedFor(call, campaign))
                              .toStdString();
    if (campaign.rules().hasSecrets()) {
        call.streams().err << "A snapshot holds every secret. Do not send it to a player.\n";
    }
}

/// Null leaves it to the campaign.
const PostFormat* formatAskedFor(const Invocation& call) {
    const std::optional<QString> id = call.text("format");
    if (!id || findPostFormat(id->toStdString()) != nullptr) {
        return id ? findPostFormat(id->toStdString()) : nullptr;
    }
    std::vector<std::string> known;
    for (const PostFormat& format : postFormats()) {
        known.emplace_back(format.id);
    }
    throw UsageError("--format takes " + inWords(known, "or") + ", not " +
                     inQuotes(id->toStdString()) + ".");
}

PostKind kindAskedFor(const Invocation& call) {
    const std::string kind =
        folded(call.text("kind").value_or(QStringLiteral("campaign")).toStdString());
    const bool onePeriod = kind == "year" || kind == "turn" || kind == "round";
    if (kind == "campaign" || (onePeriod && call.period())) {
        return PostKind::Campaign;
    }
    if (call.period() || onePeriod) {
        throw UsageError("One year's post takes --year Y, and no other --kind.");
    }
    for (const auto& [word, meant] : {std::pair("latest", PostKind::Latest),
                                      {"set up", PostKind::SetUp},
                                      {"setup", PostKind::SetUp},
                                      {"options", PostKind::Options},
                                      {"reminder", PostKind::Reminder},
                                      {"receipt", PostKind::Receipt},
                                      {"finale", PostKind::Finale}}) {
        if (kind == word) {
            return meant;
        }
    }
    throw UsageError(
        "--kind takes campaign, latest, set-up, options, reminder, finale or receipt, not " +
        inQuotes(kind) + ".");
}

void runExport(const Invocation& call) {
    const PostFormat* asked = formatAskedFor(call);
    const PostKind kind = kindAskedFor(call);
    const std::optional<int> period = call.period();
    const Campaign campaign = campaignOf(call);
    const Viewer viewer = viewerAskedFor(call, campaign);
    const PostFormat& format = asked != nullptr ? *asked : campaign.postFormat();
    Post post = campaign.post(format, kind, period, viewer);
    if (call.has("forecast")) {
        addForecast(post, forecastFor(campaign, {}));
    }
    call.streams().out << written(post, format, storage::bundledAsset);
}

void runForecast(const Invocation& call) {
    const ForecastRequest request = forecastAskedFor(call);
    const Forecast forecast = forecastFor(campaignOf(call), request);
    Post post;
    addForecast(post, forecast);
    call.streams().out << (call.has("json") ? forecastJson(forecast).dump() + "\n"
                                            : textWriter().write(post));
}

} // namespace

std::vector<Command> commandsForPublishing() {
    return {
        {"snapshot",
         {"FILE"},
         "Print a finished year, turn or round as JSON, for new --scenario.",
         {{"year", "Y", "The year. Required."},
          {"turn", "N", "The same, for a game of turns."},
          {"round", "N", "The same, for a game of rounds."},
          toFile},
         runSnapshot},
        {"export",
         {"FILE"},
         "Print a forum post with the standings and the log.",
         {{"format", "F",
           "phpbb, xenforo, discord, markdown, html, text or csv. Default: the campaign's own."},
          {"kind", "K",
           "campaign (the default), latest, set-up, options, reminder, finale or receipt."},
          {"year", "Y", "One year only."},
          {"turn", "N", "One turn only."},
          {"round", "N", "One round only."},
          {"forecast", "", "Add each side's chance of winning."},
          toFile},
         runExport},
        {"forecast",
         {"FILE"},
         "Give each side's chance of winning, by simulated campaigns.",
         {{"policy", "P", "greedy (the default) or random. One for each side: greedy,random."},
          {"edge", "PERCENT", "How often the first side's player does better. Default: 50."},
          {"campaigns", "N", "Default: 100000."},
          {"seed", "N", "Default: 1."},
          {"threads", "N", "Default: all cores. The answer is the same on any number."},
          {"json", "", "Print one JSON object."},
          toFile},
         runForecast},
    };
}

} // namespace thorns::cli
