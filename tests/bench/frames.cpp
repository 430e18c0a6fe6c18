#include "app/file_store.hpp"
#include "app/program.hpp"
#include "bench/measures.hpp"
#include "core/text.hpp"
#include "shell/main_window.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/text_file.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QThread>
#include <nlohmann/json.hpp>

#include <map>

namespace thorns::bench {
namespace {

constexpr double oneFrame = 1000.0 / 60;

/// Plays the example by mouse in a full-HD window, and times each event until it is on screen.
class Sitting {
public:
    Sitting(const QDir& folder, const QString& file)
        : preferences_(folder.filePath(QStringLiteral("settings.ini"))),
          window_({store_, preferences_, {}}, ruleSetUis()) {
        window_.start(file);
        window_.setGeometry(0, 0, 1920, 1080);
        window_.show();
        (void)QTest::qWaitForWindowActive(&window_, 1000);
        QTest::qWait(300);
    }

    void play(const std::string& order) {
        const auto [verb, details] = firstWord(order);
        if (verb == "attack") {
            clickPlace("Click: choose a target", firstWord(details).word);
            if (!buttonNamed("Declare the attack")->isEnabled()) {
                clickPlace("Click: choose a target", details.substr(details.rfind(' ') + 1));
            }
            press("Click: declare an attack", "Declare the attack");
        } else if (verb == "result") {
            enterResult(details);
        } else if (verb == "take") {
            for (const std::string_view place : split(details, ',')) {
                clickPlace("Click: take a Stronghold", place);
            }
        } else {
            window_.document()->edit([&](Campaign& campaign) { campaign.play(order); });
            QTest::qWait(50);
        }
    }

    /// Moves by real clicks. Any other order is handed to the document, as its button would.
    void playAtWar(const std::string& order) {
        const auto [verb, details] = firstWord(order);
        if (verb != "move") {
            time("War by Proxy: any other step", [&] {
                window_.document()->edit([&](Campaign& campaign) { campaign.play(order); });
            });
            return;
        }
        const std::size_t link = details.find(" to ");
        const MapView* map = named<MapView>("Map");
        for (const std::string_view leader : split(details.substr(0, link), ',')) {
            const std::vector<MapCounter>& counters = map->map().counters;
            const auto counter =
                std::ranges::find(counters, folded(leader), [](const MapCounter& it) {
                    return folded(replaced(it.name, "'", " "));
                });
            click("War by Proxy: choose a leader", map->viewport(),
                  map->positionOfCounter(static_cast<std::size_t>(counter - counters.begin())));
        }
        clickPlace("War by Proxy: move", folded(details.substr(link + 4)));
    }

    void browse() {
        for (const char* name : {"Undo", "Undo", "Undo", "Redo", "Redo", "Redo"}) {
            press("Click: Undo or Redo", name);
        }
        const auto* history = named<QListWidget>("History");
        for (int row = history->count() - 2; row >= history->count() - 6; --row) {
            if (history->item(row)->flags() != Qt::NoItemFlags) {
                click("Click: an entry of the history", history->viewport(),
                      history->visualItemRect(history->item(row)).center());
            }
        }
    }

    void zoomAndPan() {
        QWidget* view = named<MapView>("Map")->viewport();
        const QPoint centre = view->mapTo(&window_, view->rect().center());
        const auto turnWheel = [&](int notches) {
            for (int notch = 0; notch < std::abs(notches); ++notch) {
                QWheelEvent wheel(centre, window_.mapToGlobal(centre), {},
                                  {0, notches > 0 ? 120 : -120}, Qt::NoButton, {},
                                  Qt::NoScrollPhase, false);
                time(
                    "A frame of zoom",
                    [&] { QCoreApplication::sendEvent(window_.windowHandle(), &wheel); }, 16);
            }
            rest(400);
        };
        turnWheel(7);
        QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, centre);
        for (int move = 1; move <= 20; ++move) {
            time(
                "A frame of pan",
                [&] { QTest::mouseMove(window_.windowHandle(), centre + QPoint(15, 20) * move); },
                16);
        }
        QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, centre + QPoint(300, 400));
        rest(400);
        turnWheel(-7);
    }

    [[nodiscard]] const Campaign& campaign() const { return window_.document()->campaign(); }
    [[nodiscard]] const std::map<std::string, std::vector<double>>& times() const { return times_; }

private:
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
        times_["The longest stall between events"].push_back(longest);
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

    void enterResult(std::string_view result) {
        const FirstWord words = firstWord(result);
        press("Click: turn to the result", "Enter the result");
        const std::vector<std::string_view> inflicted = split(words.rest, '-');
        for (const Seat& seat : campaign().game().seats()) {
            auto* field = named<QLineEdit>(seat.name + "'s army: % routed");
            time("Typing: a percentage",
                 [&] { field->insert(qt(inflicted[seat.id == words.word ? 1 : 0])); });
        }

        press("Click: record a result", "Record the result");
    }

    FileStore store_;
    Preferences preferences_;
    MainWindow window_;
    std::map<std::string, std::vector<double>> times_;
};

Figures framesOf(const RuleSet& rules, const QDir& folder) {
    const bool isDefault = &rules == ruleSetUis().front().rules;
    const Campaign example = storage::exampleCampaign(rules);
    constexpr int sittings = 5;
    std::map<std::string, std::vector<std::vector<double>>> byEvent;
    for (int run = 0; run < sittings; ++run) {
        const QString file = folder.filePath(QStringLiteral("%1.json").arg(run));
        storage::writeAtomically(
            file, storage::campaignFile(storage::standardCampaign(rules, example.seed())));
        Sitting sitting(folder, file);
        for (const Step& step : example.steps()) {
            isDefault ? sitting.play(step.order) : sitting.playAtWar(step.order);
        }
        if (sitting.campaign().game().status({}) != example.game().status({})) {
            throw Refusal("The clicks did not play the example.");
        }
        if (isDefault) {
            sitting.zoomAndPan();
            sitting.browse();
        }
        for (const auto& [measure, times] : sitting.times()) {
            byEvent[measure].resize(times.size());
            for (std::size_t event = 0; event < times.size(); ++event) {
                byEvent[measure][event].push_back(times[event]);
            }
        }
    }
    // Each event's best time sheds the machine's noise. Of those, the slowest counts.
    Figures figures;
    for (const auto& [measure, events] : byEvent) {
        double slowest = 0;
        for (const std::vector<double>& times : events) {
            slowest = std::max(slowest, std::ranges::min(times));
        }
        figures.push_back(
            {isDefault || measure.starts_with("War") ? measure : "War by Proxy: the longest stall",
             slowest, oneFrame, "ms", isDefault ? 1.0 : 2.0});
    }
    return figures;
}

} // namespace

Figures measureFrames(const QDir& folder) {
    applyTheme(Theme::Light);
    return framesOf(*ruleSetUis().front().rules, folder);
}

Figures measureWarFrames(const QDir& folder) {
    applyTheme(Theme::Light);
    return framesOf(*ruleSetUis().at(1).rules, folder);
}

} // namespace thorns::bench
