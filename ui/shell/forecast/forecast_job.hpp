#pragma once

#include "core/forecast/forecast.hpp"

#include <future>

namespace thorns {

/// Forecasts that run in the background, one after the other. Destroying it cancels them.
class ForecastJob {
public:
    struct Task {
        Simulator simulator;
        ForecastRequest request;
    };

    explicit ForecastJob(std::vector<Task> tasks);
    ForecastJob(const ForecastJob&) = delete;
    ForecastJob& operator=(const ForecastJob&) = delete;
    ~ForecastJob();

    [[nodiscard]] int percentDone() const;
    /// One for each task, and only once. Nothing until all are done.
    [[nodiscard]] std::optional<std::vector<Forecast>> takeAnswers();

private:
    std::uint64_t campaigns_ = 0;
    Progress progress_;
    std::future<std::vector<Forecast>> answers_;
};

} // namespace thorns
