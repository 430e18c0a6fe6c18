#include "cli/forecast_options.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <limits>

namespace thorns::cli {

ForecastRequest forecastAskedFor(const Invocation& call) {
    constexpr std::uint64_t mostCampaigns = 1'000'000'000;
    constexpr std::uint64_t mostThreads = 256;
    ForecastRequest request;
    const std::string policies =
        call.text("policy").value_or(QStringLiteral("greedy")).toStdString();
    const std::vector<std::string_view> names = split(policies, ',');
    for (std::size_t seat = 0; seat < request.policies.size(); ++seat) {
        const std::string name = folded(names[seat % names.size()]);
        if (names.size() > request.policies.size() || (name != "greedy" && name != "random")) {
            throw UsageError("--policy takes greedy or random, or one for each side, not " +
                             inQuotes(policies) + ".");
        }
        request.policies[seat] = name == "greedy" ? Policy::Greedy : Policy::Random;
    }
    request.edge = static_cast<int>(call.number("edge", 0, 100).value_or(ForecastRequest::even));
    request.campaigns = call.number("campaigns", 1, mostCampaigns).value_or(request.campaigns);
    if (const auto seed = call.number("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        request.seed = Seed{*seed};
    }
    request.threads = static_cast<unsigned>(call.number("threads", 1, mostThreads).value_or(0));
    return request;
}

Forecast forecastFor(const Campaign& campaign, const ForecastRequest& request) {
    const Advice* advice = campaign.rules().advice;
    if (advice == nullptr) {
        throw Refusal("This rule set has no forecast.");
    }
    Progress progress;
    return *forecastOf(advice->simulator(campaign.game(), request), request, progress);
}

} // namespace thorns::cli
