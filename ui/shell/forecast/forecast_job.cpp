#include "shell/forecast/forecast_job.hpp"

namespace thorns {

ForecastJob::ForecastJob(std::vector<Task> tasks) {
    for (const Task& task : tasks) {
        campaigns_ += task.request.campaigns;
    }
    answers_ = std::async(std::launch::async, [this, all = std::move(tasks)] {
        std::vector<Forecast> answers;
        for (const Task& task : all) {
            if (std::optional<Forecast> answer =
                    forecastOf(task.simulator, task.request, progress_)) {
                answers.push_back(std::move(*answer));
            }
        }
        return answers;
    });
}

ForecastJob::~ForecastJob() {
    // The future then waits for the threads, which stop within a batch.
    progress_.cancelled = true;
}

int ForecastJob::percentDone() const {
    return static_cast<int>(progress_.played * 100 / campaigns_);
}

std::optional<std::vector<Forecast>> ForecastJob::takeAnswers() {
    const bool ready =
        answers_.valid() && answers_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready ? std::optional(answers_.get()) : std::nullopt;
}

} // namespace thorns
