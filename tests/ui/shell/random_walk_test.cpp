#include "rules/rule_sets.hpp"
#include "shell/theme.hpp"
#include "shell/widgets/snug_scroll_area.hpp"
#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>
#include <QTimer>

#include <random>

// THORNS_WALKS says how many seeds to walk with. docs/architecture.md has the command for ASan.
namespace thorns::test {
namespace {

/// Clicks, drags and types at random, often with the button still held.
class Walk {
public:
    Walk(Organiser& organiser, unsigned seed) : organiser_(organiser), random_(seed) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    ~Walk() {
        release();
        applyTheme(Theme::Light);
    }

    void step() {
        // A calendar's menu of months keeps the click that opened it from returning.
        QTimer closer;
        QObject::connect(&closer, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
        });
        closer.start(std::chrono::seconds(1));
        const int roll = below(100);
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, pick(std::vector{Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
        } else if (!held_.isNull()) {
            roll < 35 ? key() : (roll < 70 ? move() : (roll < 75 ? changeFile() : release()));
        } else if (roll < 70) {
            press(roll < 30);
        } else {
            roll < 92 ? key() : (roll < 98 ? chooseFromMenu() : changeFile());
        }
        settle();
    }

    void release() {
        if (!held_.isNull()) {
            QTest::mouseRelease(held_, Qt::LeftButton, {}, pointer_);
        }
        held_.clear();
    }

private:
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    template <class Things>
    typename Things::value_type pick(const Things& things) {
        return *(things.begin() + below(static_cast<int>(things.size())));
    }

    [[nodiscard]] QWidget* top() const {
        QWidget* modal = QApplication::activeModalWidget();
        return modal != nullptr ? modal : organiser_.window.get();
    }

    QPoint somewhereOn(MapView& map) {
        const QPoint anywhere(below(map.viewport()->width()), below(map.viewport()->height()));
        const MapModel& model = map.map();
        const int roll = below(10);
        if (roll < 2 && !model.counters.empty()) {
            return map.positionOfCounter(random_() % model.counters.size());
        }
        if (roll >= 8 || model.places.empty()) {
            return anywhere;
        }
        // What glows leads on, and the last place is the one that Undo may take away.
        const std::size_t place =
            roll < 5 && !map.marks().glowing.empty()
                ? pick(map.marks().glowing)
                : (roll == 5 ? model.places.size() - 1 : random_() % model.places.size());
        return map.positionOf(place) + QPoint(below(3) == 0 ? 35 : 0, 0);
    }

    void press(bool onMap) {
        std::vector<QWidget*> controls;
        for (QWidget* widget : top()->findChildren<QWidget*>()) {
            const bool works = widget->inherits("QAbstractButton") ||
                               widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                               widget->inherits("QSlider") || widget->inherits("QAbstractItemView");
            if ((onMap ? qobject_cast<MapView*>(widget) != nullptr : works) &&
                widget->isEnabled() &&
                !widget->visibleRegion().united(widget->childrenRegion()).isEmpty() &&
                widget->isVisible()) {
                controls.push_back(widget);
            }
        }
        if (controls.empty()) {
            return;
        }
        QWidget* control = pick(controls);
        auto* map = qobject_cast<MapView*>(control);
        pointer_ = map != nullptr
                       ? map->viewport()->mapTo(map->window(), somewhereOn(*map))
                       : control->mapTo(control->window(),
                                        QPoint(below(control->width()), below(control->height())));
        held_ = control->window()->windowHandle();
        QTest::mousePress(held_, Qt::LeftButton, {}, pointer_);
        if (below(map != nullptr ? 2 : 12) != 0) {
            release();
        }
    }

    void move() {
        pointer_ += QPoint(below(81) - 40, below(81) - 40);
        QTest::mouseMove(held_, pointer_);
    }

    void key() {
        if (below(8) == 0) {
            paste();
            return;
        }
        const QKeySequence keys(QString::fromLatin1(
            pick(std::vector{"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Return", "Return", "Space",
                             "Tab", "Down", "Up", "Del", "Backspace", "6", "2", "x", "Esc"})));
        if (QWindow* window = QApplication::focusWindow()) {
            QTest::keySequence(window, keys);
        }
    }

    /// Nothing, a picture or some text, and into a box of several lines if there is one.
    void paste() {
        QClipboard* clipboard = QGuiApplication::clipboard();
        clipboard->clear();
        if (const int roll = below(4); roll == 0) {
            clipboard->setImage(QImage(2, 2, QImage::Format_RGB32));
        } else if (roll == 1) {
            clipboard->setText(QStringLiteral("move 1 to C4\nPikemen\t10\t18"));
        }
        if (auto* box = top()->findChild<QPlainTextEdit*>()) {
            box->setFocus();
        }
        if (QWindow* window = QApplication::focusWindow()) {
            QTest::keySequence(window, QKeySequence::Paste);
        }
    }

    void chooseFromMenu() {
        QAction* action = pick(top()->findChildren<QAction*>() << nullptr);
        if (action != nullptr && action->isEnabled() && action->isVisible() &&
            action->menuRole() != QAction::QuitRole) {
            action->trigger();
        }
    }

    /// As thorns-cli would, while the window is open.
    void changeFile() {
        Document* document = organiser_.window->document();
        if (document == nullptr || !document->file() || top() != organiser_.window.get()) {
            return;
        }
        Campaign campaign = document->campaign();
        if (const std::vector<std::string> orders = campaign.game().orders(); !orders.empty()) {
            campaign.play(pick(orders));
            (void)storage::saveOver(document->path(), storage::campaignFile(campaign));
            document->checkFile();
        }
    }

    Organiser& organiser_;
    std::mt19937 random_;
    QPointer<QWindow> held_;
    QPoint pointer_;
};

/// The example with long names, and a share of its steps undone.
Table underWay(const RuleSet& rules, double shareUndone) {
    const Campaign example = storage::exampleCampaign(rules);
    Json scenario = example.scenario();
    for (const char* list : {"strongholds", "factions", "leaders", "areas", "peoples"}) {
        for (Json& named : scenario.contains(list) ? scenario[list] : scenario["name"]) {
            if (named.is_object()) {
                const std::string name =
                    named["name"].get<std::string>() + " " + std::string(40, 'W');
                named["name"] = name.substr(0, 40);
            }
        }
    }
    Campaign campaign(rules, JsonReader(scenario), std::nullopt, example.seed(), "A walk");
    for (const Step& step : example.steps()) {
        campaign.play(step.order);
    }
    for (int step = 0; step < shareUndone * static_cast<double>(example.steps().size()); ++step) {
        campaign.undo();
    }
    return Table(campaign);
}

void checkWindow(const Organiser& organiser) {
    REQUIRE(organiser.window->isVisible());
    for (const QScrollArea* panel : organiser.window->findChildren<QScrollArea*>()) {
        if (dynamic_cast<const SnugScrollArea*>(panel) != nullptr && panel->isVisible()) {
            CAPTURE(organiser.screen());
            REQUIRE(panel->widget()->width() <= panel->viewport()->width());
        }
    }
}

} // namespace

TEST_CASE_METHOD(Organiser, "No name widens a panel at any step of an example") {
    begin(underWay(*ruleSets()[GENERATE(range(std::size_t{0}, ruleSets().size()))], 0));
    Document& document = *window->document();
    const std::size_t stride = document.campaign().steps().size() / 80 + 1;
    while (document.campaign().cursor() >= stride) {
        checkWindow(*this);
        document.edit([stride](Campaign& campaign) {
            for (std::size_t step = 0; step < stride; ++step) {
                campaign.undo();
            }
        });
        settle();
    }
}

TEST_CASE("A random walk through every page and editor breaks nothing", "[walk]") {
    const RuleSet& rules = *ruleSets()[GENERATE(range(std::size_t{0}, ruleSets().size()))];
    const bool inEditor = GENERATE(false, true);
    const auto walks =
        static_cast<unsigned>(std::max(qEnvironmentVariableIntValue("THORNS_WALKS"), 2));
    for (unsigned seed = 0; seed < walks; ++seed) {
        Organiser organiser;
        organiser.unsavedAnswer = Prompts::Unsaved::Discard;
        organiser.begin(underWay(rules, static_cast<double>(std::mt19937(seed)() % 100) / 100));
        Walk walk(organiser, seed);
        for (int step = 0; step < 200; ++step) {
            CAPTURE(std::string(rules.id), inEditor, seed, step);
            if (inEditor && QApplication::activeModalWidget() == nullptr) {
                walk.release();
                organiser.chooseFromMenu("Scenario Editor…");
            }
            walk.step();
            checkWindow(organiser);
        }
        if (const Document* open = organiser.window->document(); open != nullptr && open->file()) {
            CHECK(organiser.saved().status() == open->campaign().game().status(Viewer::referee()));
        }
    }
}

} // namespace thorns::test
