#include "core/forecast/forecast.hpp"

#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <future>
#include <thread>

namespace thorns {
namespace {

using Wins = std::vector<std::uint64_t>;

/// Campaigns are handed out in batches, but each gets its bits from its own number alone.
Wins playBatches(const Simulator& simulator, const ForecastRequest& request,
                 std::atomic<std::uint64_t>& next, Progress& progress) {
    constexpr std::uint64_t batch = 256;
    Wins wins(simulator.seats.size() + 1);
    for (std::uint64_t first = next.fetch_add(batch);
         first < request.campaigns && !progress.cancelled; first = next.fetch_add(batch)) {
        const std::uint64_t end = std::min(first + batch, request.campaigns);
        for (std::uint64_t campaign = first; campaign < end; ++campaign) {
            ++wins[simulator.playOut(bitsAt(request.seed, campaign))];
        }
        progress.played += end - first;
    }
    return wins;
}

double wilsonMargin(double chance, double trials) {
    constexpr double z = 1.96;
    return z * std::sqrt(chance * (1 - chance) / trials + z * z / (4 * trials * trials)) /
           (1 + z * z / trials);
}

std::string withOneDecimal(long long tenths) {
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

} // namespace

std::optional<Forecast> forecastOf(const Simulator& simulator, const ForecastRequest& request,
                                   Progress& progress) {
    const unsigned threads =
        request.threads > 0 ? request.threads : std::thread::hardware_concurrency();
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&] { return playBatches(simulator, request, next, progress); };
    std::vector<std::future<Wins>> others;
    for (unsigned thread = 1; thread < threads; ++thread) {
        others.push_back(std::async(std::launch::async, work));
    }
    Wins wins = work();
    for (std::future<Wins>& other : others) {
        std::ranges::transform(wins, other.get(), wins.begin(), std::plus{});
    }
    if (progress.cancelled) {
        return std::nullopt;
    }
    Forecast forecast{request.campaigns, {}, simulator.assumptions};
    std::vector<Seat> outcomes = simulator.seats;
    outcomes.push_back({"draw", "Draw", {}});
    const auto trials = static_cast<double>(request.campaigns);
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const double chance = static_cast<double>(wins[index]) / trials;
        forecast.shares.push_back(
            {outcomes[index].id, outcomes[index].name, chance, wilsonMargin(chance, trials)});
    }
    return forecast;
}

std::string asPercent(double share) {
    return withOneDecimal(std::llround(share * 1000)) + "%";
}

std::string precisionOf(const Forecast& forecast) {
    const double margin = std::ranges::max(forecast.shares, {}, &Forecast::Share::margin).margin;
    return "From " + grouped(forecast.campaigns) + " simulated campaigns. The margin of error is " +
           withOneDecimal(std::llround(std::ceil(margin * 1000))) + " points, at 95% confidence.";
}

Json forecastJson(const Forecast& forecast) {
    Json json{{"campaigns", forecast.campaigns}};
    for (const Forecast::Share& share : forecast.shares) {
        json["shares"][share.id] = share.chance;
        json["margins"][share.id] = share.margin;
    }
    for (const Line& assumption : forecast.assumptions) {
        json["assumptions"].push_back(assumption.plain());
    }
    return json;
}

void addForecast(Post& post, const Forecast& forecast) {
    Line chances;
    for (const Forecast::Share& share : forecast.shares) {
        chances +=
            (chances.empty() ? "" : ", ") + typed(share.name) + " " + bold(asPercent(share.chance));
    }
    post.add(Post::Heading{"Forecast"});
    post.add(Post::Paragraph{"Chances: " + chances + ". " + precisionOf(forecast)});
    post.add(Post::List{false, {forecast.assumptions.begin(), forecast.assumptions.end()}, 1});
}

} // namespace thorns
