#pragma once

#include "core/campaign/rule_set.hpp"
#include "shell/forecast/forecast_job.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>
#include <QTimer>

class QProgressBar;
class QSlider;

namespace thorns {

/// A forecast's settings, its progress and its answer. It starts again whenever a setting changes.
class ForecastPanel : public Column {
    Q_DECLARE_TR_FUNCTIONS(ForecastPanel)

public:
    explicit ForecastPanel(const Advice& advice);

    /// With `withHistory`, also from the start and after each event, for the chart.
    void forecast(GamePtr game, bool withHistory);

    /// Both are nothing while there is no answer.
    [[nodiscard]] const std::optional<Forecast>& answer() const { return answer_; }
    [[nodiscard]] const std::optional<Chart>& chart() const { return chart_; }
    [[nodiscard]] bool isEvenlyMatched() const;
    std::function<void()> answerChanged = [] {};
    std::function<void()> cancelled = [] {};

private:
    void start();
    void stop();
    void cancel();
    void poll();
    [[nodiscard]] QWidget* answerView() const;

    const Advice& advice_;
    GamePtr game_;
    bool withHistory_ = false;
    std::optional<ForecastJob> job_;
    std::optional<Forecast> answer_;
    std::optional<Chart> chart_;
    std::vector<Chart::Period> periods_;
    QComboBox* policy_;
    QSlider* edge_;
    /// The seats at the two ends of the slider.
    std::array<QLabel*, 2> ends_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    Slot* view_;
    QTimer poller_;
};

} // namespace thorns
