#include "core/drawing/story_drawing.hpp"

#include "core/drawing/heraldry.hpp"

#include <algorithm>
#include <cmath>

namespace thorns {
namespace {

constexpr double storyWidth = 1080;
constexpr double storyMargin = 26;
constexpr double captionHeight = 78;

/// Returns its height.
double drawBanner(const Canvas& canvas, const Story& story) {
    const double indent = storyMargin + 20 +
                          110 * static_cast<double>(std::min<std::size_t>(story.winners.size(), 3));
    const DrawingPtr words = drawn([&](const Canvas& lines) {
        double y = 18;
        for (const auto& [text, font, colour] :
             {std::tuple(story.title, Font{30, Face::Italic}, ink::paper),
              {story.outcome, Font{46}, Colour{0xFFD75E}}}) {
            for (std::string& line : wrapped(text, font, storyWidth - indent - storyMargin)) {
                lines.words({std::move(line), {indent, y += font.size * 1.15}, font}, colour);
            }
        }
    });
    const double height = std::get<Mark::Words>(words->marks.back().shape).at.y + 34;
    canvas.shape({contourOf({{-2, -2}, {storyWidth + 4, height}})}, ink::road, Pen{ink::gold, 4});
    for (std::size_t place = 0; place < std::min<std::size_t>(story.winners.size(), 3); ++place) {
        const Canvas spot =
            canvas.at({storyMargin + 52 + 110 * static_cast<double>(place), height / 2});
        spot.disc({}, 50, ink::gold);
        drawEmblem(spot.at({}, 45), story.winners[place]);
    }
    canvas.copy(*words);
    return height;
}

/// In the map's own units.
void drawSmallMap(const Canvas& canvas, const MapModel& map, const MapModel& before,
                  std::span<const std::size_t> chain) {
    canvas.cutting(map.sheet, map.sheet.frame);
    std::vector<Contour> roads;
    for (const MapRoad& road : map.roads) {
        roads.push_back({map.places[road.from].at, map.places[road.to].at});
    }
    for (const MapPlace& place : map.places) {
        if (place.owner) {
            canvas.disc(place.at, 36, Ink(place.owner->colour, 0.42));
        }
    }
    canvas.lines(roads, {{ink::road, 0.7}, 2.6});
    Contour way;
    for (const std::size_t place : chain) {
        way.push_back(map.places[place].at);
    }
    if (!way.empty()) {
        canvas.lines({way}, {ink::text, 22});
        canvas.lines({way}, {Colour{0xFFD75E}, 15});
    }
    for (std::size_t place = 0; place < map.places.size(); ++place) {
        if (map.places[place].owner != before.places[place].owner) {
            canvas.disc(map.places[place].at, 28, ink::white, Pen{ink::text, 2});
        }
    }
    for (const MapPlace& place : map.places) {
        drawMarker(canvas.at(place.at, 1.25), place.owner);
    }
}

void drawSceneCaption(const Canvas& canvas, const Story::Scene& scene, double width) {
    canvas.words({scene.map.moment, {width / 2, 29}, {26}, Mark::Words::Anchor::Middle}, ink::road);
    int all = 0;
    for (const auto& [colour, share] : scene.shares) {
        all += share;
    }
    double x = 0;
    for (const auto& [colour, share] : scene.shares) {
        const double length = width * share / std::max(all, 1);
        canvas.shape({contourOf({{x, 39}, {length, 24}})}, colour, Pen{ink::text, 1});
        if (const std::string number = std::to_string(share);
            length > textWidth(number, {19}) + 4) {
            canvas.words({number, {x + length / 2, 57}, {19}, Mark::Words::Anchor::Middle},
                         luminanceOf(colour) > 0.25 ? ink::text : ink::white);
        }
        x += length;
    }
}

/// The first, the last, and others evenly between.
std::vector<const Story::Scene*> scenesToShow(const Story& story) {
    const std::size_t count = std::min<std::size_t>(story.scenes.size(), 12);
    std::vector<const Story::Scene*> shown;
    for (std::size_t place = 0; place < count; ++place) {
        shown.push_back(
            &story.scenes[place * (story.scenes.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
    }
    return shown;
}

} // namespace

Drawing drawingOf(const Story& story) {
    const std::vector<const Story::Scene*> scenes = scenesToShow(story);
    const MapRect region = scenes.front()->map.sheet.frame;
    const std::size_t columns = scenes.size() == 2 || scenes.size() == 4 ||
                                        (region.size.x > region.size.y && scenes.size() < 7)
                                    ? 2
                                    : 3;
    const double width = (storyWidth - storyMargin) / static_cast<double>(columns) - storyMargin;
    const double scale = width / region.size.x;
    const double height = region.size.y * scale;
    Drawing drawing;
    const Canvas canvas(drawing);
    double y = drawBanner(canvas, story) + storyMargin;
    for (std::size_t place = 0; place < scenes.size(); ++place) {
        const std::size_t inRow = std::min(columns, scenes.size() - place / columns * columns);
        const double column =
            static_cast<double>(place % columns) + static_cast<double>(columns - inRow) / 2;
        const Canvas cell = canvas.at({storyMargin + (width + storyMargin) * column, y});
        const bool isLast = place + 1 == scenes.size();
        drawSmallMap(cell.at(region.corner * -scale, scale), scenes[place]->map,
                     scenes[std::max<std::size_t>(place, 1) - 1]->map,
                     std::span(story.chain).first(isLast ? story.chain.size() : 0));
        cell.lines({{{0, 0}, {width, 0}, {width, height}, {0, height}, {0, 0}}},
                   {isLast ? ink::gold : ink::faint, isLast ? 6 : 1.5});
        drawSceneCaption(cell.at({0, height}), *scenes[place], width);
        y += isLast || place % columns + 1 == columns ? height + captionHeight + 6 : 0;
    }
    const Font note{22, Face::Italic};
    for (std::string& line :
         wrapped("A white ring marks what has just changed hands. " + story.chainMeaning, note,
                 storyWidth - 2 * storyMargin)) {
        canvas.words(
            {std::move(line), {storyWidth / 2, (y += 26) - 10}, note, Mark::Words::Anchor::Middle},
            ink::text);
    }
    drawing.frame = {{}, {storyWidth, y + 12}};
    drawing.marks.insert(drawing.marks.begin(),
                         {Mark::Outline{{contourOf(drawing.frame)}}, ink::paper, std::nullopt});
    return drawing;
}

} // namespace thorns
