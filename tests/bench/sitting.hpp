#pragma once

#include "app/program.hpp"
#include "bench/measures.hpp"
#include "core/text/matching.hpp"
#include "shell/qt_text.hpp"
#include "shell/window/main_window.hpp"

#include <QPushButton>
#include <QTest>
#include <QThread>

#include <map>

namespace thorns::bench {

using Times = std::map<std::string, std::vector<double>>;

/// Works a full-HD window by mouse, and times each event until it is on screen.
class Sitting {
public:
    Sitting(const QDir& folder, const QString& file, std::string stall)
        : preferences_(folder.filePath(QStringLiteral("settings.ini"))),
          window_({preferences_, {}}, ruleSetUis()), stall_(std::move(stall)) {
        window_.start(file);
        window_.setGeometry(0, 0, 1920, 1080);
        window_.show();
        (void)QTest::qWaitForWindowActive(&window_, 1000);
        QTest::qWait(300);
    }

    [[nodiscard]] const Campaign& campaign() const { return window_.document()->campaign(); }
    [[nodiscard]] const Times& times() const { return times_; }

protected:
    [[nodiscard]] MainWindow& window() { return window_; }

    /// Hands an order to the document, as its button would.
    void hand(const std::string& measure, const std::string& order) {
        time(measure, [&] { window_.document()->play(order); });
    }

    /// Runs events until there are none, and until the display has drawn what it was sent.
    static void catchUp() {
        for (int pass = 0; pass < 4; ++pass) {
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        (void)QCursor::pos();
    }

    /// Work that was put off until now counts too: its longest stretch is a measure of its own.
    void rest(int milliseconds) {
        double longest = 0;
        for (const QDeadlineTimer end(milliseconds); !end.hasExpired(); QThread::msleep(1)) {
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        }
        times_[stall_].push_back(longest);
    }

    void time(const std::string& measure, const std::function<void()>& act, int pause = 70) {
        times_[measure].push_back(millisecondsOf([&] {
            act();
            catchUp();
        }));
        rest(pause);
    }

    template <class Widget>
    [[nodiscard]] Widget* named(const std::string& name) const {
        for (QWidget* widget : window_.findChildren<QWidget*>()) {
            if (auto* found = dynamic_cast<Widget*>(widget);
                found != nullptr && widget->isVisible() &&
                (widget->accessibleName() == qt(name) || widget->property("text") == qt(name))) {
                return found;
            }
        }
        throw Refusal("The window shows no " + name);
    }

    [[nodiscard]] QPushButton* buttonNamed(const std::string& name) const {
        return named<QPushButton>(name);
    }

    void click(const std::string& measure, const QWidget* widget, QPoint at) {
        const QPoint inWindow = widget->mapTo(&window_, at);
        QTest::mouseMove(window_.windowHandle(), inWindow);
        rest(20);
        time(
            measure,
            [&] { QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, inWindow); }, 20);
        time(measure,
             [&] { QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, inWindow); });
    }

    void press(const std::string& measure, const std::string& name) {
        const QPushButton* button = buttonNamed(name);
        click(measure, button, button->rect().center());
    }

    void clickPlace(const std::string& measure, std::string_view id) {
        const MapView* map = named<MapView>("Map");
        const std::vector<MapPlace>& places = map->map().places;
        const auto place = std::ranges::find_if(
            places, [&](const MapPlace& it) { return folded(it.name).starts_with(id); });
        click(measure, map->viewport(),
              map->positionOf(static_cast<std::size_t>(place - places.begin())));
    }

private:
    Preferences preferences_;
    MainWindow window_;
    /// The name of that measure.
    std::string stall_;
    Times times_;
};

/// Of several sittings that had the same events. Each event's best time sheds the machine's noise,
/// and of those the slowest of its kind counts.
[[nodiscard]] inline Figures slowestOf(const std::vector<Times>& sittings) {
    Figures figures;
    for (const auto& [measure, first] : sittings.front()) {
        double slowest = 0;
        for (std::size_t event = 0; event < first.size(); ++event) {
            double best = first[event];
            for (const Times& times : sittings) {
                best = std::min(best, times.at(measure).at(event));
            }
            slowest = std::max(slowest, best);
        }
        figures.push_back({measure, slowest});
    }
    return figures;
}

} // namespace thorns::bench
