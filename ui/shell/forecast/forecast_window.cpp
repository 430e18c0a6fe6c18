#include "shell/forecast/forecast_window.hpp"

#include "shell/forecast/forecast_panel.hpp"
#include "shell/map/chart_view.hpp"

#include <QCheckBox>

namespace thorns {

ForecastWindow::ForecastWindow(Document& document, const Services& services, QWidget* parent)
    : QDialog(parent), notice_(label({}, Look::Muted)),
      publisher_(document, services, *this,
                 [this](const QString& text) { notice_->setText(breakable(text)); }) {
    setWindowTitle(tr("Forecast"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* panel = new ForecastPanel(*document.campaign().rules().advice);
    panel->box().addStretch();
    auto* chart = new ChartView;
    auto* posted = new QCheckBox(tr("Add the forecast to the post, until the next step"));
    posted->setChecked(document.postsForecast());
    const auto picture = [panel, &document] {
        return Publisher::Picture{drawingOf(*panel->chart(), document.campaign().title()),
                                  tr("forecast")};
    };
    auto* history = new Column;
    history->add(chart, 1);
    history->add(
        row({button(tr("Copy the chart"), [this, picture] { publisher_.copyPicture(picture()); }),
             button(tr("Save the chart…"),
                    [this, picture] { publisher_.savePicture(picture(), PictureKind::Png); }),
             nullptr}));
    history->hide();

    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 14, 16, 14);
    box->setSpacing(10);
    QHBoxLayout* sides = row({panel, history});
    sides->setSpacing(16);
    sides->setStretch(0, 4);
    sides->setStretch(1, 5);
    box->addLayout(sides, 1);
    box->addLayout(row({posted, notice_, button(tr("Close"), [this] { reject(); })}));

    const auto post = [&document, panel, posted] {
        document.setPostedForecast(posted->isChecked() ? panel->answer() : std::nullopt);
    };
    panel->answerChanged = [panel, chart, history, post] {
        history->setEnabled(panel->chart().has_value());
        if (panel->chart()) {
            chart->showChart(*panel->chart());
            history->setVisible(!chart->isHidden());
        }
        post();
    };
    panel->cancelled = [posted] { posted->setChecked(false); };
    connect(posted, &QCheckBox::toggled, this, post);
    const auto follow = [&document, panel] {
        panel->forecast(document.campaign().game().shared_from_this(), true);
    };
    connect(&document, &Document::campaignChanged, this, [posted, follow] {
        posted->setChecked(false);
        follow();
    });
    follow();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    resize(digit * (document.campaign().game().history().size() > 1 ? 118 : 72),
           fontMetrics().lineSpacing() * 33);
}

} // namespace thorns
