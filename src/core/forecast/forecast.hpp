#pragma once

#include "core/campaign/game.hpp"

#include <array>
#include <atomic>
#include <functional>

// Each side's chance of winning, by playing the rest of the campaign many times.
namespace thorns {

enum class Policy : std::uint8_t { Greedy, Random };

struct ForecastRequest {
    static constexpr int even = 50;

    /// How each of the two seats chooses its moves.
    std::array<Policy, 2> policies{Policy::Greedy, Policy::Greedy};
    /// In how many battles of 100 the first seat's player does better.
    int edge = even;
    std::uint64_t campaigns = 100'000;
    Seed seed{1};
    /// 0 for all cores. The answer does not depend on it.
    unsigned threads = 0;
};

/// A position and the rules, cut loose from the campaign, so that any thread may use it.
struct Simulator {
    std::vector<Seat> seats;
    /// Plays to the end from some random bits. Returns the winner's place in `seats`, or the
    /// place after the last for a draw.
    std::function<std::size_t(std::uint64_t bits)> playOut;
    /// Sentences for whoever reads the answer.
    std::vector<Line> assumptions;
};

struct Forecast {
    struct Share {
        std::string id;
        std::string name;
        double chance = 0;
        /// Half the width of the 95% Wilson interval.
        double margin = 0;
    };

    std::uint64_t campaigns = 0;
    /// One for each seat, and then the draw.
    std::vector<Share> shares;
    std::vector<Line> assumptions;
};

/// Shared with the thread that waits for a forecast.
struct Progress {
    std::atomic<std::uint64_t> played = 0;
    std::atomic<bool> cancelled = false;
};

/// Nothing if it was cancelled.
[[nodiscard]] std::optional<Forecast>
forecastOf(const Simulator& simulator, const ForecastRequest& request, Progress& progress);

/// "61.8%".
[[nodiscard]] std::string asPercent(double share);
/// "From 100,000 simulated campaigns, good to within 0.3 points 19 times in 20."
[[nodiscard]] std::string precisionOf(const Forecast& forecast);
[[nodiscard]] Json forecastJson(const Forecast& forecast);
void addForecast(Post& post, const Forecast& forecast);

} // namespace thorns
