#include "core/drawing/chart.hpp"

#include "core/drawing/heraldry.hpp"

#include <algorithm>
#include <map>

namespace thorns {
namespace {

/// Turns places and values into points of a plot.
class Plot {
public:
    Plot(const Chart& chart, const ChartStyle& style)
        : chart_(chart), style_(style), font_{style.lettering},
          scaleWidth_(textWidth(std::to_string(chart.most), font_) + 0.6 * font_.size),
          area_{{scaleWidth_, 0.7 * font_.size},
                style.size - MapPoint{2 * scaleWidth_ + 0.7 * font_.size, 2.1 * font_.size}},
          // Room for a few battles at least, so that the first does not span the whole width.
          steps_(std::max<std::size_t>(chart.series.front().values.size() - 1, 4)) {}

    void draw(const Canvas& canvas) const {
        drawScale(canvas);
        drawPeriods(canvas);
        for (const Chart::Series& series : chart_.series) {
            drawLine(canvas, series);
        }
        drawEnds(canvas);
    }

private:
    [[nodiscard]] MapPoint pointAt(std::size_t place, int value) const {
        return area_.corner +
               MapPoint{area_.size.x * static_cast<double>(place) / static_cast<double>(steps_),
                        area_.size.y * (chart_.most - value) / chart_.most};
    }

    void drawScale(const Canvas& canvas) const {
        for (const int value : {0, chart_.most / 2, chart_.most}) {
            const MapPoint left = pointAt(0, value);
            canvas.lines({{left, pointAt(steps_, value)}}, {{style_.text, 0.25}, 1});
            canvas.words({std::to_string(value), left + MapPoint{-0.45, 0.33} * font_.size, font_,
                          Mark::Words::Anchor::End},
                         style_.text);
        }
    }

    void drawPeriods(const Canvas& canvas) const {
        double free = 0;
        for (const Chart::Period& period : chart_.periods) {
            const MapPoint foot = pointAt(period.first, 0);
            canvas.lines(
                {{pointAt(period.first, chart_.most), foot + MapPoint{0, 0.3 * font_.size}}},
                {{style_.text, 0.25}, 1});
            const std::string text = std::to_string(period.period);
            if (foot.x >= free) {
                canvas.words({text, foot + MapPoint{0, 1.2 * font_.size}, font_}, style_.text);
                free = foot.x + textWidth(text, font_) + 3;
            }
        }
    }

    /// Sides differ by their points' shape too: a diamond for a cross, and otherwise a disc.
    void drawLine(const Canvas& canvas, const Chart::Series& series) const {
        Contour line;
        for (const int value : series.values) {
            line.push_back(pointAt(line.size(), value));
        }
        const Colour colour = series.emblem.colour;
        // White on a light ground, or black on a dark one, is seen only by its edges.
        const bool isFaint =
            luminanceOf(style_.text) < 0.5 ? luminanceOf(colour) > 0.6 : luminanceOf(colour) < 0.05;
        canvas.lines({line},
                     {{style_.text, isFaint ? 1 : 0.45}, font_.size * (isFaint ? 0.32 : 0.24)});
        canvas.lines({line}, {colour, font_.size * 0.16});
        const Pen edge{{style_.text, 0.6}, 0.3};
        for (const MapPoint point : line) {
            const Canvas dot = canvas.at(point, font_.size * 0.2);
            if (series.emblem.shape == Emblem::Shape::RoundShield ||
                series.emblem.shape == Emblem::Shape::FleurDeLis) {
                dot.disc({}, 1, colour, edge);
            } else {
                dot.shape({{{0, -1.4}, {1.4, 0}, {0, 1.4}, {-1.4, 0}}}, colour, edge);
            }
        }
    }

    /// Each line ends in its emblem and its present value. Sides that are level stand in a row.
    void drawEnds(const Canvas& canvas) const {
        std::map<int, std::vector<Emblem>, std::greater<>> byValue;
        for (const Chart::Series& series : chart_.series) {
            byValue[series.values.back()].push_back(series.emblem);
        }
        const double pitch = 1.1 * font_.size;
        // The leaders come first, and the last may find no room.
        while (byValue.size() > 2 &&
               pitch * static_cast<double>(byValue.size() - 1) > area_.size.y) {
            byValue.erase(std::prev(byValue.end()));
        }
        double free = 0;
        double lowest = area_.corner.y + area_.size.y - pitch * static_cast<double>(byValue.size());
        for (const auto& [value, emblems] : byValue) {
            MapPoint end = pointAt(chart_.series.front().values.size() - 1, value);
            end.y = std::min(std::max(end.y, free), lowest += pitch);
            free = end.y + pitch;
            const double step =
                std::min(pitch, (end.x - area_.corner.x) / static_cast<double>(emblems.size()));
            for (std::size_t behind = emblems.size(); behind-- > 0;) {
                drawMarker(canvas.at(end - MapPoint{step * static_cast<double>(behind), 0},
                                     font_.size * 0.55 / markerRadius(0)),
                           emblems[behind]);
            }
            canvas.words({std::to_string(value), end + MapPoint{0.8, 0.33} * font_.size, font_},
                         style_.text);
        }
    }

    const Chart& chart_;
    ChartStyle style_;
    Font font_;
    double scaleWidth_;
    MapRect area_;
    std::size_t steps_;
};

} // namespace

Drawing plotOf(const Chart& chart, const ChartStyle& style) {
    Drawing drawing{{{}, style.size}, {}};
    Plot(chart, style).draw(Canvas(drawing));
    return drawing;
}

Drawing drawingOf(const Chart& chart, const std::string& campaignTitle) {
    constexpr double margin = 24;
    constexpr MapPoint plotSize{912, 330};
    const std::vector<std::string> title = wrapped(campaignTitle, {26}, plotSize.x);
    // The key of two sides stands beside the chart's title, and a longer one under it.
    constexpr std::size_t inARow = 4;
    const std::size_t keyRows =
        chart.series.size() > 2 ? (chart.series.size() + inARow - 1) / inARow : 0;
    const double top = margin + 30 * static_cast<double>(title.size() + keyRows) + 36;
    Drawing drawing{{{}, plotSize + MapPoint{2 * margin, top + margin / 2}}, {}};
    const Canvas canvas(drawing);
    canvas.shape({contourOf(drawing.frame)}, ink::paper);
    double y = margin - 8;
    for (const std::string& line : title) {
        canvas.words({line, {margin, y += 30}, {26}}, ink::road);
    }
    y += 28;
    canvas.words({chart.title, {margin, y}, {20, Face::Italic}}, ink::text);
    double x = margin + plotSize.x;
    for (std::size_t place = 0; keyRows > 0 && place < chart.series.size(); ++place) {
        const std::size_t line = place / inARow + 1;
        const Canvas key =
            canvas.at({margin + plotSize.x / inARow * static_cast<double>(place % inARow),
                       y + 30 * static_cast<double>(line)});
        drawMarker(key.at({12, -6}, 0.75), chart.series[place].emblem);
        key.words({chart.series[place].name, {30, 0}, {19}}, ink::text);
    }
    for (auto series = chart.series.rbegin(); keyRows == 0 && series != chart.series.rend();
         ++series) {
        canvas.words({series->name, {x, y}, {19}, Mark::Words::Anchor::End}, ink::text);
        x -= textWidth(series->name, {19}) + 18;
        drawMarker(canvas.at({x, y - 6}, 0.75), series->emblem);
        x -= 36;
    }
    Plot(chart, {plotSize, 18, ink::text}).draw(canvas.at({margin, top}));
    return drawing;
}

} // namespace thorns
