#pragma once

#include "core/drawing/drawing.hpp"

namespace thorns {

/// How each side's score has gone, event by event.
struct Chart {
    struct Series {
        std::string name;
        Emblem emblem;
        /// One for the start, and one after each event.
        std::vector<int> values;
        bool operator==(const Series&) const = default;
    };
    struct Period {
        int period = 0;
        /// Where it begins among the values.
        std::size_t first = 0;
        bool operator==(const Period&) const = default;
    };

    std::string title;
    std::vector<Series> series;
    std::vector<Period> periods;
    /// The top of the scale.
    int most = 0;
    bool operator==(const Chart&) const = default;
};

struct ChartStyle {
    MapPoint size;
    double lettering = 0;
    Colour text{};
};

/// The lines, their scale and the years, on no background.
[[nodiscard]] Drawing plotOf(const Chart& chart, const ChartStyle& style);

/// With paper, titles and a key: the chart as it is exported.
[[nodiscard]] Drawing drawingOf(const Chart& chart, const std::string& campaignTitle);

} // namespace thorns
