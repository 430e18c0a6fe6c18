#include "bench/sitting.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "storage/known_rules.hpp"
#include "storage/writing.hpp"

#include <QLineEdit>
#include <QListWidget>
#include <nlohmann/json.hpp>

namespace thorns::bench {
namespace {

/// Plays the example of Crown of Thorns, or of War by Proxy.
class ExampleSitting : public Sitting {
public:
    using Sitting::Sitting;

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
            window().document()->edit([&](Campaign& campaign) { campaign.play(order); });
            QTest::qWait(50);
        }
    }

    /// Moves by real clicks.
    void playAtWar(const std::string& order) {
        const auto [verb, details] = firstWord(order);
        if (verb != "move") {
            hand("War by Proxy: any other step", order);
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
        const QPoint centre = view->mapTo(&window(), view->rect().center());
        const auto turnWheel = [&](int notches) {
            for (int notch = 0; notch < std::abs(notches); ++notch) {
                QWheelEvent wheel(centre, window().mapToGlobal(centre), {},
                                  {0, notches > 0 ? 120 : -120}, Qt::NoButton, {},
                                  Qt::NoScrollPhase, false);
                time(
                    "A frame of zoom",
                    [&] { QCoreApplication::sendEvent(window().windowHandle(), &wheel); }, 16);
            }
            rest(400);
        };
        turnWheel(7);
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, centre);
        for (int move = 1; move <= 20; ++move) {
            time(
                "A frame of pan",
                [&] { QTest::mouseMove(window().windowHandle(), centre + QPoint(15, 20) * move); },
                16);
        }
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, centre + QPoint(300, 400));
        rest(400);
        turnWheel(-7);
    }

private:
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
};

Figures framesOf(const RuleSet& rules, const QDir& folder) {
    const bool isDefault = &rules == ruleSetUis().front().rules;
    const Campaign example = storage::exampleCampaign(rules);
    std::vector<Times> sittings;
    for (int run = 0; run < 5; ++run) {
        const QString file = folder.filePath(QStringLiteral("%1.json").arg(run));
        storage::writeWithoutWaiting(
            file, storage::campaignFile(storage::standardCampaign(rules, example.seed())));
        ExampleSitting sitting(folder, file,
                               isDefault ? "The longest stall between events"
                                         : "War by Proxy: the longest stall");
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
        sittings.push_back(sitting.times());
    }
    return slowestOf(sittings);
}

} // namespace

Figures measureFrames(const QDir& folder) {
    applyTheme(Theme::Light);
    return framesOf(*ruleSetUis().front().rules, folder);
}

Figures measureWarFrames(const QDir& folder) {
    applyTheme(Theme::Light);
    return framesOf(storage::ruleSetNamed("war-by-proxy"), folder);
}

} // namespace thorns::bench
