#include "rules/proxy/art/borders.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// Points at even steps along a course.
Contour pacedAlong(const Contour& course, double pace) {
    double length = 0;
    for (std::size_t index = 1; index < course.size(); ++index) {
        length += distance(course[index - 1], course[index]);
    }
    // A scenario's line can be of any length.
    constexpr double mostSteps = 300;
    pace = std::max(pace, length / mostSteps);
    Contour points;
    double ahead = 0;
    for (std::size_t index = 1; index < course.size(); ++index) {
        const double leg = distance(course[index - 1], course[index]);
        while (ahead < leg) {
            points.push_back(course[index - 1] +
                             (course[index] - course[index - 1]) * (ahead / leg));
            ahead += pace;
        }
        ahead -= leg;
    }
    return points;
}

void drawRidge(const Canvas& canvas, const Contour& course) {
    constexpr Colour rock{0x5A3D1E};
    canvas.lines({course}, {rock, 2.2});
    std::vector<Contour> peaks;
    for (const MapPoint point : pacedAlong(course, 11)) {
        peaks.push_back(
            {point + MapPoint{-5.5, 3.5}, point + MapPoint{0, -6}, point + MapPoint{5.5, 3.5}});
    }
    canvas.shape(peaks, rock, Pen{ink::paper, 0.7});
}

void drawSeaLane(const Canvas& canvas, const Contour& course) {
    const Contour points = pacedAlong(course, 6.5);
    std::vector<Contour> dashes;
    for (std::size_t index = 1; index < points.size(); index += 2) {
        dashes.push_back({points[index - 1], points[index]});
    }
    canvas.lines(dashes, {ink::road, 2.6});
    for (const MapPoint end : {course.front(), course.back()}) {
        canvas.disc(end, 3.6, ink::paper, Pen{ink::road, 2});
    }
}

} // namespace

void drawBorders(const Canvas& canvas, const std::vector<Contour>& courses, Border::Kind kind) {
    using enum Border::Kind;
    if (kind == Clear) {
        canvas.lines(courses, {ink::faint, 1.7});
    } else if (kind == River) {
        canvas.lines(courses, {Colour{0x17648F}, 6.4});
        canvas.lines(courses, {Colour{0x8FD3F0}, 3.4});
    } else {
        for (const Contour& course : courses) {
            (kind == Obstructed ? drawRidge : drawSeaLane)(canvas, course);
        }
    }
}

} // namespace thorns::proxy
