#include "shell/map/chart_view.hpp"

#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns {

ChartView::ChartView()
    : Column(Look::Card), title_(label({}, Look::Small)), heading_(row({title_})) {
    box().setContentsMargins(10, 4, 6, 4);
    add(heading_);
    hide();
    box().addStretch();
}

void ChartView::showChart(Chart chart) {
    if (chart == chart_) {
        return;
    }
    chart_ = std::move(chart);
    title_->setText(qt(chart_.title));
    QStringList lines;
    for (const Chart::Series& series : chart_.series) {
        QStringList values;
        for (const int value : series.values) {
            values << QString::number(value);
        }
        lines << qt(series.name) + QStringLiteral(": ") + values.join(QStringLiteral(", "));
    }
    setAccessibleName(title_->text());
    setTip(this, lines.join(u'\n'));
    setVisible(chart_.series.front().values.size() > 1);
    update();
}

void ChartView::paintEvent(QPaintEvent* event) {
    Column::paintEvent(event);
    const QRectF area = rect().adjusted(6, title_->geometry().bottom() + 1, -4, -4);
    QPainter painter(this);
    painter.translate(area.topLeft());
    drawingPainter_.paint(painter,
                          plotOf(chart_, {{area.width(), area.height()},
                                          1.0 * QFontInfo(font()).pixelSize(),
                                          Colour{palette().text().color().rgb() & 0xFFFFFFU}}));
}

} // namespace thorns
