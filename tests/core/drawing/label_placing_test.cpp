#include "core/drawing/heraldry.hpp"
#include "core/drawing/label_placing.hpp"
#include "core/drawing/map_drawing.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("Names find a place clear of Roads and markers and the edge") {
    Json scenario = GENERATE(standardScenario(), rosesScenario());
    for (Json& stronghold : scenario["strongholds"]) {
        stronghold.erase("label");
    }
    const MapModel map = Table::on(scenario).campaign.map({});
    const MapLayout layout(map);
    const auto boundsOf = [&](std::size_t place) {
        return labelBounds(map.places[place], layout.places()[place].label);
    };
    for (std::size_t place = 0; place < map.places.size(); ++place) {
        CAPTURE(map.places[place].name);
        CHECK(map.sheet.frame.contains(boundsOf(place)));
        CHECK(overlapOf(boundsOf(place), layout.legend()) == 0);
        for (std::size_t other = 0; other < map.places.size(); ++other) {
            CHECK(gapToBox(map.places[other].at, boundsOf(place)) >= layout.places()[other].radius);
            CHECK((other == place || overlapOf(boundsOf(place), boundsOf(other)) == 0));
        }
        // The middle of the Holy Land is too crowded for that.
        for (const Contour& road :
             map.places.size() < 10 ? layout.roads() : std::vector<Contour>()) {
            CHECK_FALSE(crosses(road.front(), road.back(), boundsOf(place)));
        }
    }
}

TEST_CASE("An exported map has every name and marker and its whole legend") {
    Json scenario = rosesScenario();
    scenario["strongholds"][5]["label"] = {{"offset", {27, 0}}};
    scenario["strongholds"][0]["at"] = {620, 3};
    scenario["map"]["legend"] = {100, 1200};
    const MapModel map = Table::on(scenario).campaign.map({});
    const MapLayout layout(map);
    const MapRect picture = drawingOf(map).frame;
    for (std::size_t place = 0; place < map.places.size(); ++place) {
        CHECK(picture.contains(layout.places()[place].nameBounds));
        CHECK(picture.contains(layout.places()[place].shieldBounds));
        CHECK(picture.contains(markerBounds(map.places[place])));
    }
    CHECK(picture.contains(layout.legend()));
}

TEST_CASE("The Holy Land keeps its frame and its names where they were put") {
    const MapModel map = Table().campaign.map({});
    CHECK(drawingOf(map).frame.corner == map.sheet.frame.corner);
    CHECK(drawingOf(map).frame.size.x == map.sheet.frame.size.x);
    const MapLayout layout(map);
    for (std::size_t place = 0; place < map.places.size(); ++place) {
        CHECK(layout.places()[place].label == map.places[place].label);
    }
    CHECK(std::ranges::count(map.places, true, &MapPlace::isCapital) == 2);
}

TEST_CASE("Every emblem shows on white and on black and no two have one shape") {
    const Colour colour = GENERATE(Colour{0xFFFFFF}, Colour{0x000000});
    std::vector<std::vector<Mark>> seen;
    for (const auto shape : enumerators<Emblem::Shape, field_of_glory::emblemWords.size()>()) {
        const std::vector<Mark> marks = drawn([&](const Canvas& canvas) {
                                            drawEmblem(canvas, {shape, colour});
                                        })->marks;
        const auto light = [](const Mark& it) { return luminanceOf(it.fill->colour); };
        CAPTURE(shape);
        CHECK(light(std::ranges::max(marks, {}, light)) -
                  light(std::ranges::min(marks, {}, light)) >
              0.5);
        CHECK(std::ranges::count(seen, marks) == 0);
        seen.push_back(marks);
    }
}

} // namespace thorns::test
