#include "shell/map/chart_view.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"

namespace thorns {

namespace {
constexpr int rim = 4;
} // namespace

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
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(
        QStringLiteral("<p>%1</p>")
            .arg(accessibleDescription().toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"))));
    pictureStyle_ = {};
    if (isVisible()) {
        startPicture();
    }
    setVisible(chart_.series.front().values.size() > 1);
    update();
}

QRect ChartView::plotArea() const {
    return rect().adjusted(6, title_->geometry().bottom() + 1, -4, -4);
}

ChartView::Style ChartView::presentStyle() const {
    return {plotArea().size(), devicePixelRatioF(), QFontInfo(font()).pixelSize(),
            palette().text().color().rgb()};
}

void ChartView::startPicture() {
    pictureStyle_ = presentStyle();
    picture_ = std::async(std::launch::async, [chart = chart_, style = pictureStyle_] {
        // With a rim, for what stands out over the edge of the plot.
        QImage image((style.size + QSize(2 * rim, 2 * rim)).expandedTo({1, 1}) * style.pixelRatio,
                     QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(style.pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(rim, rim);
        paint(painter, plotOf(chart, {{1.0 * style.size.width(), 1.0 * style.size.height()},
                                      1.0 * style.lettering,
                                      Colour{style.text & 0xFFFFFFU}}));
        painter.end();
        return image;
    });
}

void ChartView::paintEvent(QPaintEvent* event) {
    Column::paintEvent(event);
    if (pictureStyle_ != presentStyle()) {
        startPicture();
    }
    QPainter(this).drawImage(plotArea().topLeft() - QPoint(rim, rim), picture_.get());
}

} // namespace thorns
