#include "core/drawing/legend.hpp"
#include "core/drawing/map_layout.hpp"
#include "shell/fonts.hpp"
#include "shell/map/paint.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainterPath>
#include <QScreen>
#include <QTest>

namespace thorns::test {

TEST_CASE("No label lies on a Road or another label or a marker or the legend") {
    Table table;
    table.campaign.retitle(std::string(100, 'n'));
    const MapModel map = table.campaign.map({});
    const MapLayout layout(map);
    QPainterPath roads;
    for (const Contour& road : layout.roads()) {
        roads.addPolygon(polygonOf(road));
    }
    roads = QPainterPathStroker(QPen(Qt::black, 5)).createStroke(roads);
    for (std::size_t index = 0; index < map.places.size(); ++index) {
        CAPTURE(map.places[index].name);
        const MapLayout::Place& place = layout.places()[index];
        for (const QRectF& box : {rectOf(place.nameBounds), rectOf(place.shieldBounds)}) {
            CHECK_FALSE(roads.intersects(box));
            CHECK_FALSE(rectOf(layout.legend()).intersects(box));
            CHECK(rectOf(map.sheet.frame).contains(box));
            for (const MapLayout::Place& other : layout.places()) {
                QPainterPath marker;
                marker.addEllipse(pointOf(other.centre), other.radius, other.radius);
                CHECK_FALSE(marker.intersects(box));
                CHECK((&other == &place || !(rectOf(other.nameBounds).intersects(box) ||
                                             rectOf(other.shieldBounds).intersects(box))));
            }
        }
    }
}

TEST_CASE("A label lands where it is dragged on any side of its place") {
    MapModel map = Table().campaign.map({});
    map.sheet.frame = widened(map.sheet.frame, 500); // a label over the edge would move back
    for (const double shift : {-40, -150, -90, 130, 200}) {
        const MapLayout before(map);
        for (MapPlace& place : map.places) {
            place.label = shiftedLabel(place, *place.label, {shift, 30});
        }
        const MapLayout after(map);
        for (std::size_t index = 0; index < map.places.size(); ++index) {
            CHECK(distance(after.places()[index].nameBounds.corner,
                           before.places()[index].nameBounds.corner + MapPoint{shift, 30}) < 1e-6);
        }
    }
}

TEST_CASE("The map shows owners and first owners and rings by shape", "[pitfall]") {
    const MapModel map = Table("attack tripoli from beirut\nresult amalric 61-53").campaign.map({});
    const auto place = [&](const std::string& name) {
        return *std::ranges::find(map.places, name, &MapPlace::name);
    };
    CHECK(place("Tripoli").owner.value().shape == Emblem::Shape::JerusalemCross);
    CHECK(place("Tripoli").firstOwner.value().shape == Emblem::Shape::RoundShield);
    CHECK_FALSE(place("Beirut").firstOwner.has_value());
    REQUIRE(place("Antioch").rings.size() == 2);
    CHECK(std::set{place("Antioch").rings[0].shape, place("Antioch").rings[1].shape,
                   place("Gaza").rings.at(0).shape}
              .size() == 3);
    CHECK_THAT(map.footnote, has("Roads are reconstructed"));
}

TEST_CASE_METHOD(Organiser, "Every Stronghold answers to a click and has a tooltip", "[pitfall]") {
    begin();
    for (const MapPlace& place : saved().campaign.map({}).places) {
        clickOnMap(place.name);
        CHECK_THAT(screen(), has(place.name == "Tripoli" ? "Tripoli from Beirut" : place.name));
    }
    CHECK_THAT(map().toolTipAt(map().positionOf(0)).toStdString(),
               has("Antioch") && has("3 Shields, held by Bohemond") &&
                   has("Counts 5 for Byzantine"));
    CHECK_THAT(map().toolTipAt((map().positionOf(0) + map().positionOf(1)) / 2).toStdString(),
               has("Antioch – Latakia") && has("Reconstructed"));
}

TEST_CASE_METHOD(Organiser, "The map zooms and pans and fits and a drag is no click") {
    begin("attack tripoli from beirut");
    constexpr std::size_t tripoli = 6;
    const QPoint fitted = map().positionOf(tripoli);
    const double scale = map().transform().m11();
    press("Zoom in");
    CHECK(map().transform().m11() > scale * 1.2);

    const QPoint from = map().positionOf(tripoli);
    const QPoint to = from + QPoint(-40, 30);
    dragOnMap(from, to);
    CHECK(map().positionOf(tripoli) == to);
    CHECK_THAT(screen(), !has("awaits its result"));
    clickOnMap("Tripoli");
    CHECK_THAT(screen(), has("awaits its result"));

    key("Ctrl+0");
    CHECK(map().positionOf(tripoli) == fitted);
}

TEST_CASE_METHOD(Organiser, "The map on screen is what painting it whole would give") {
    // The backing since grabbing the widget would paint it anew.
    const auto onScreen = [this] {
        REQUIRE(QTest::qWaitFor([this] { return map().isSharp(); }, 20'000));
        map().say({});
        settle();
        return window->screen()
            ->grabWindow(window->winId())
            .toImage()
            .copy(QRect(map().mapTo(window.get(), QPoint()), map().size()));
    };
    const auto differingPixels = [](const QImage& one, const QImage& other) {
        REQUIRE((one.size() == other.size() && one.width() > 600));
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 8 ? 1 : 0;
            }
        }
        return count;
    };
    begin();
    const QImage opening = onScreen();
    clickOnMap("Tripoli");
    press("Declare the attack");
    window->document()->edit([](Campaign& campaign) { campaign.play("result amalric 70-10"); });
    settle();
    clickOnMap("Krak des Chevaliers");
    const bool zoomed = GENERATE(false, true);
    if (zoomed) {
        press("Zoom in");
        CHECK(differingPixels(onScreen(), opening) > 100'000);
        key("Ctrl+0");
    }
    QTest::mouseMove(window->windowHandle(), QPoint(5, 300));
    const QImage stepByStep = onScreen();
    restart();
    CHECK(differingPixels(stepByStep, opening) > 1000);
    CHECK(differingPixels(stepByStep, onScreen()) == 0);
}

TEST_CASE_METHOD(Organiser, "The picture is the same at any zoom or size or theme or scale factor",
                 "[real-desktop][pitfall]") {
    begin("attack tripoli from beirut");
    press("Copy map");
    const QImage copied = QGuiApplication::clipboard()->image();
    CHECK(copied.width() == 1440);
    // The frame is 960 by 1000, and the standings come under it.
    CHECK(copied.height() > 1500);

    window->resize(1100, 640);
    chooseFromMenu("Dark");
    press("Zoom in");
    pickedFile = folder.path("map.png");
    press("Save map…");
    chooseFromMenu("Light");
    CHECK((QImage(pickedFile) == copied));

    for (const char* scaleFactor : {"1", "2"}) {
        REQUIRE(
            runBuilt(THORNS_PROGRAM, "--export-map out.png FILE", file(), {}, scaleFactor).code ==
            0);
        CHECK((QImage(folder.path("out.png")) == copied));
    }
}

TEST_CASE_METHOD(Organiser, "thorns exports a year's map and refuses what it cannot do") {
    begin(contentsOf(projectFile("tests/fixtures/examples/points-victory.orders")));
    const auto run = [this](const std::string& arguments) {
        return runBuilt(THORNS_PROGRAM, arguments, file());
    };
    clickEntry("History", "End of 1164");
    press("Copy map");
    REQUIRE(run("--export-map out.png FILE --year 1164 --for amalric").code == 0);
    CHECK((QImage(folder.path("out.png")) == QGuiApplication::clipboard()->image()));

    CHECK(run("--export-map out.png FILE --year 1190").code == 1);
    CHECK(run("--export-map FILE FILE").code == 1);
    CHECK(run("--export-map out.png").code == 2);
    CHECK(run("--year 1163 FILE").code == 2);
    CHECK_THAT(run("--help").out, has("--export-map"));
    CHECK(saved().at("phase") == "over");
}

#ifdef Q_OS_WIN
SKIPPED_TEST_CASE("An emoji in a name is not left blank on a map", "Wine has no font for emoji")
#else
TEST_CASE("An emoji in a name is not left blank on a map") {
    TextTracer tracer;
    const TracedText& fox = tracer.traced("🦊", Face::Upright);
    const auto isPainted = [](const std::pair<QRectF, QImage>& picture) {
        return picture.second.pixelColor(picture.second.rect().center()).alpha() > 0;
    };
    CHECK((!fox.outline.isEmpty() || std::ranges::any_of(fox.pictures, isPainted)));
}
#endif

} // namespace thorns::test
