#include "shell/forecast/forecast_panel.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QProgressBar>
#include <QSlider>

#include <span>

namespace thorns {
namespace {

constexpr int edgeStep = 5;

class ChanceBar : public QWidget {
public:
    ChanceBar(double chance, const QColor& colour) : chance_(chance), colour_(colour) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(16);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(QRectF(0, 0, width() * chance_, height()), colour_);
        painter.setPen(palette().placeholderText().color());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    double chance_;
    QColor colour_;
};

} // namespace

ForecastPanel::ForecastPanel(const Advice& advice)
    : advice_(advice),
      policy_(dropDown(tr("How the players choose"), {tr("Greedily"), tr("At random")})),
      edge_(new QSlider(Qt::Horizontal)), ends_{label({}, Look::Small), label({}, Look::Small)},
      progress_(new QProgressBar),
      cancel_(button(tr("Cancel"), [this] { job_ ? cancel() : start(); })), view_(new Slot) {
    edge_->setAccessibleName(tr("Which player is stronger"));
    edge_->setRange(1, 100 / edgeStep - 1);
    edge_->setValue(ForecastRequest::even / edgeStep);
    edge_->setPageStep(1);

    ends_.back()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setAccessibleName(tr("Progress"));
    QSizePolicy steady = progress_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(steady);

    add(FormDialog::named(firstControl(policy_)));
    auto* strength = add(FormDialog::named(edge_));
    strength->add(row(
        {ends_.front(),
         button(
             tr("Even"), [this] { edge_->setValue(ForecastRequest::even / edgeStep); }, Look::Link),
         ends_.back()}));
    add(row({progress_, cancel_}));
    add(view_);

    poller_.setInterval(40);
    connect(&poller_, &QTimer::timeout, this, &ForecastPanel::poll);
    connect(policy_, &QComboBox::currentIndexChanged, this, &ForecastPanel::start);
    connect(edge_, &QSlider::valueChanged, this, &ForecastPanel::start);
}

void ForecastPanel::forecast(GamePtr game, bool withHistory) {
    game_ = std::move(game);
    withHistory_ = withHistory;
    for (std::size_t seat = 0; seat < ends_.size(); ++seat) {
        showText(ends_[seat], qt(game_->seats()[seat].name));
    }
    start();
}

void ForecastPanel::start() {
    ForecastRequest request;
    request.policies.fill(static_cast<Policy>(policy_->currentIndex()));
    // The slider moves towards the stronger side, and the first seat is on the left.
    request.edge = 100 - edge_->value() * edgeStep;
    std::vector<ForecastJob::Task> tasks{{advice_.simulator(*game_, request), request}};
    // The chart shows whole percents, and needs fewer campaigns.
    request.campaigns /= 5;
    periods_.clear();
    for (const HistoryEntry& entry :
         withHistory_ ? game_->history() : std::vector<HistoryEntry>()) {
        if (entry.kind == HistoryEntry::Kind::PeriodEnd) {
            continue;
        }
        if (periods_.empty() || periods_.back().period != entry.period) {
            periods_.push_back({entry.period, periods_.empty() ? 0 : tasks.size() - 2});
        }
        tasks.push_back({advice_.simulator(*entry.game, request), request});
    }
    stop();
    progress_->show();
    view_->setEnabled(false);
    cancel_->setText(tr("Cancel"));
    job_.emplace(std::move(tasks));
    poller_.start();
}

void ForecastPanel::stop() {
    poller_.stop();
    job_.reset();
    answer_.reset();
    chart_.reset();
    progress_->setValue(0);
    progress_->hide();
    cancel_->setText(tr("Run again"));
    answerChanged();
}

void ForecastPanel::cancel() {
    stop();
    view_->fill(label(tr("Cancelled, so there is no forecast."), Look::Muted));
    view_->setEnabled(true);
    cancelled();
}

bool ForecastPanel::isEvenlyMatched() const {
    return edge_->value() * edgeStep == ForecastRequest::even;
}

void ForecastPanel::poll() {
    progress_->setValue(job_->percentDone());
    const std::optional<std::vector<Forecast>> answers = job_->takeAnswers();
    if (!answers) {
        return;
    }
    stop();
    answer_ = answers->front();
    if (withHistory_) {
        chart_ = {tr("Chance of winning, in percent").toStdString(), game_->chart().series,
                  periods_, 100};
        for (std::size_t seat = 0; seat < chart_->series.size(); ++seat) {
            std::vector<int>& values = chart_->series[seat].values = {};
            for (const Forecast& past : std::span(*answers).subspan(1)) {
                values.push_back(qRound(100 * past.shares[seat].chance));
            }
            values.back() = qRound(100 * answer_->shares[seat].chance);
        }
    }
    view_->fill(answerView());
    view_->setEnabled(true);
    answerChanged();
}

QWidget* ForecastPanel::answerView() const {
    auto* view = new Column(Look::Card);
    auto* grid = view->add(new QGridLayout);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    const std::vector<Chart::Series> sides = game_->chart().series;
    for (std::size_t index = 0; index < answer_->shares.size(); ++index) {
        const Forecast::Share& share = answer_->shares[index];
        const auto line = static_cast<int>(index);
        grid->addWidget(label(qt(share.name), Look::Strong), line, 0);
        grid->addWidget(
            new ChanceBar(share.chance, index < sides.size()
                                            ? colourOf(inSight(sides[index].emblem.colour))
                                            : Qt::gray),
            line, 1);
        grid->addWidget(shortLabel(qt(asPercent(share.chance)), Look::Strong), line, 2,
                        Qt::AlignRight);
    }
    view->add(label(qt(precisionOf(*answer_))));
    for (const Line& assumption : answer_->assumptions) {
        view->add(label(qt(assumption), Look::Small));
    }
    return view;
}

} // namespace thorns
