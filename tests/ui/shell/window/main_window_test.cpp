#include "rules/rule_sets.hpp"
#include "shell/document/file_names.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

namespace thorns::test {
namespace {

const std::string oneYear = "attack tripoli from beirut\nresult amalric 30-30\n"
                            "attack beirut from tripoli\nresult amalric 60-59\n";

} // namespace

TEST_CASE_METHOD(Organiser, "A new campaign gets its names and a file and is reopened") {
    fillIn("Title", "  ");
    press("Start the campaign");
    CHECK_THAT(screen(), has("A title cannot be empty"));
    fillIn("Title", awkwardName);
    fillIn("Amalric's player", awkwardName);
    press("Start the campaign");
    CHECK_FALSE(canPress("Undo"));

    restart();
    CHECK(saved().campaign.title() == awkwardName);
    CHECK_THAT(screen(), has("Amalric (" + awkwardName + ") is to attack"));
    for (const QLabel* text : window->findChildren<QLabel*>()) {
        CHECK((text->text().isEmpty() || text->textFormat() == Qt::PlainText));
    }
    // The preview is written a moment after the window is painted.
    const auto* preview = window->findChild<QTextBrowser*>();
    REQUIRE(QTest::qWaitFor([&] { return !preview->document()->isEmpty(); }, 20'000));
    CHECK_THAT(preview->toPlainText().toStdString(), has(awkwardName));
}

TEST_CASE_METHOD(Organiser, "Two campaigns of one title keep their own files", "[pitfall]") {
    press("Start the campaign");
    const QString first = file();
    key("Ctrl+N");
    press("Start the campaign");
    CHECK(file() != first);
    key("Ctrl+N");
    clickEntry("Recent campaigns", "A Crown of Thorns");
    CHECK(file().endsWith(u"A Crown of Thorns 2.thorns"));
}

TEST_CASE("A title becomes a file name that Windows accepts") {
    const auto nameFor = [](const char* title) {
        return fileNameFor(QString::fromUtf8(title)).toStdString();
    };
    CHECK(nameFor("../Us: \"1163\"/67?") == "Us 1163 67");
    CHECK(nameFor("CON") == "Campaign CON");
    CHECK(nameFor("...") == "Campaign");
}

TEST_CASE_METHOD(Organiser, "Undo and redo survive reopening") {
    begin(oneYear);
    key("Ctrl+Z");
    CHECK_THAT(screen(), has("Undone: the result at Beirut."));
    // The result comes back in its fields, to be put right.
    CHECK(canPress("Record the result"));
    key("Ctrl+Z");
    restart();
    CHECK_THAT(screen(), has("Bohemond is to attack"));
    press("Redo");
    key("Ctrl+Y");
    CHECK(saved().at("year") == 1164);
    CHECK_FALSE(canPress("Redo"));
}

TEST_CASE_METHOD(Organiser, "The history shows the past and lets nothing change", "[pitfall]") {
    begin(oneYear);
    const std::string before = contentsOf(file());
    clickEntry("History", "1. Amalric: Tripoli");
    CHECK(map().map().moment == "1163, after battle 1");
    CHECK(std::ranges::none_of(map().map().places,
                               [](const MapPlace& it) { return it.firstOwner.has_value(); }));
    CHECK(glowing().empty());
    clickOnMap("Beirut");
    CHECK_THAT(screen(), has("The past cannot be changed"));
    key("Ctrl+Z");
    key("Alt+Right");
    CHECK_THAT(screen(), has("Gained: Tripoli."));
    press("Copy forum post");
    CHECK(clipboard() == saved().post("phpbb"));
    key("Esc");
    CHECK(glowing() == Ids{"Tartus", "Krak des Chevaliers"});
    CHECK(contentsOf(file()) == before);
}

TEST_CASE_METHOD(Organiser, "The example is browsed without a file") {
    press("Browse a finished example");
    CHECK_THAT(screen(), has("wins the campaign") && has("Not saved"));
    clickEntry("History", "End of 1164");
    CHECK_THAT(screen(), has("1164 has ended"));
    press("Back to the present");
    press("Undo");
    press("Start my own campaign");
    CHECK(canPress("Start the campaign"));
    CHECK(preferences.recentCampaigns().isEmpty());
}

TEST_CASE_METHOD(Organiser, "A year is exported and a new campaign goes on from it") {
    begin("player bohemond Bob\n" + oneYear);
    pickedFile = folder.path("1163.json");
    chooseFromMenu("1163…");
    const std::string year = contentsOf(pickedFile);
    key("Ctrl+O");
    CHECK_THAT(screen(), has("It starts from 1163.json"));
    press("Start the campaign");
    CHECK(saved().at("year") == 1164);
    CHECK(saved().at("players/bohemond") == "Bob");
    CHECK(contentsOf(pickedFile) == year);
}

TEST_CASE_METHOD(Organiser, "An export never replaces the campaign's own file") {
    begin(oneYear);
    pickedFile = file();
    press("Export the year…");
    CHECK_THAT(screen(), has("holds a campaign"));
    CHECK(saved().campaign.steps().size() == 4);
}

TEST_CASE_METHOD(Organiser, "An unreadable file is named and left untouched") {
    begin();
    const std::string broken = "{\n  \"format\": oops";
    pickedFile = folder.write("broken.json", broken);
    key("Ctrl+O");
    CHECK_THAT(screen(), has("broken.json: line 2, column 13") && has("Amalric is to attack"));

    folder.write("campaign.json", broken);
    restart();
    CHECK_THAT(screen(), has("campaign.json: line 2"));
    CHECK(canPress("Start the campaign"));
    CHECK(contentsOf(folder.path("campaign.json")) == broken);
}

TEST_CASE_METHOD(Organiser, "The title and players are changed in one dialog") {
    begin("player amalric Alice");
    key("F2");
    fillIn("Amalric's player", "");
    press("OK");
    CHECK_THAT(screen(), has("not left empty"));
    fillIn("Amalric's player", "Carol");
    fillIn("Title", "Second Crown");
    press("OK");
    CHECK(saved().at("players/amalric") == "Carol");
    CHECK(window->windowTitle() == u"Second Crown");
}

TEST_CASE_METHOD(Organiser, "A misspelt player is put right in past battles too and Redo is kept") {
    begin("player amalric Alcie\n" + std::string(oneYear));
    key("Ctrl+Z");
    key("F2");
    fillIn("Amalric's player", "Alice");
    fillIn("Bohemond's player", "Bob");
    press("OK");
    press("Redo");
    CHECK_THAT(saved().post("text"), has("1. Amalric (Alice): attacks") &&
                                         has("2. Bohemond (Bob): attacks") && !has("Alcie") &&
                                         !has("New player"));
}

TEST_CASE_METHOD(Organiser, "A team's player is respelt and one on both sides is pointed out") {
    begin("team amalric Alcie, Carol\nattack tripoli from beirut\nresult amalric 61-53");
    key("F2");
    fillIn("Amalric's player 1", "Alice");
    fillIn("Bohemond's player", "Carol");
    press("OK");
    CHECK_THAT(saved().post("text"), has("1. Amalric (Alice): attacks") && !has("Alcie"));
    CHECK_THAT(screen(), has("Carol is on both sides"));
}

TEST_CASE_METHOD(Organiser, "The window fits a laptop at 150 percent with its steps in sight") {
    // What 1366x768 leaves at that scale.
    const QSize laptop(910, 460);
    for (const RuleSet* rules : ruleSets()) {
        begin(Table(storage::exampleCampaign(*rules)));
        window->resize(laptop);
        settle();
        CHECK(window->size() == laptop);
    }
    begin("team amalric Al, Bo\nteam bohemond Cy, Di\nset password x\n"
          "attack tripoli from beirut\ndeadline 2020-01-31");
    window->resize(laptop);
    settle();
    for (const QScrollArea* panel : window->findChildren<QScrollArea*>()) {
        panel->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    }
    for (const char* name : {"1  Attack", "Copy a reminder"}) {
        CHECK_FALSE(find<QAbstractButton>(name)->visibleRegion().isEmpty());
    }
}

TEST_CASE_METHOD(Organiser, "A draw's headline gives what each army lost as it was typed") {
    begin("attack tripoli from beirut");
    press("3  Result");
    fillIn("Amalric's army: % routed", "31");
    fillIn("Bohemond's army: % routed", "38");
    CHECK_THAT(screen(), has("Draw: Amalric lost 31%, Bohemond lost 38%"));
}

TEST_CASE_METHOD(Organiser, "The longest names leave the window its size") {
    Table table("player amalric " + std::string(60, 'W') + "\nattack tripoli from beirut");
    table.campaign.retitle(std::string(100, 'W'));
    begin(table);
    press("Enter the result");
    CHECK(window->size() == QSize(1366, 700));
    CHECK(map().width() > 600);
}

TEST_CASE_METHOD(Organiser,
                 "Every control that takes the focus has an accessible name and no markup") {
    const auto checkNames = [this] {
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr) {
                CAPTURE(widget->metaObject()->className());
                CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)
                                ->text(QAccessible::Name)
                                .isEmpty());
                CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)
                                ->text(QAccessible::Description)
                                .contains(u'<'));
            }
        }
    };
    checkNames();
    begin("attack tripoli from beirut");
    press("Dice rolled elsewhere…");
    checkNames();
    press("3  Result");
    checkNames();
    begin("attack tripoli from beirut\nresult amalric 70-10");
    checkNames();
}

TEST_CASE_METHOD(Organiser, "Text has a contrast of 4.5 to 1 in both themes", "[pitfall]") {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    begin();
    for (const std::string theme : {"Dark", "Light"}) {
        chooseFromMenu(theme);
        const QPalette palette = QApplication::palette();
        CHECK((palette.window().color().lightness() < 128) == (theme == "Dark"));
        for (const auto ink :
             {QPalette::Text, QPalette::PlaceholderText, QPalette::Link, QPalette::BrightText}) {
            for (const auto paper : {QPalette::Window, QPalette::Base, QPalette::AlternateBase}) {
                const double ratio =
                    luminance(palette.color(ink)) / luminance(palette.color(paper));
                CHECK(std::max(ratio, 1 / ratio) >= 4.5);
            }
        }
        const QTextDocument& post = *find<QTextBrowser>("Preview of the forum post")->document();
        CHECK(QTest::qWaitFor([&] {
            const QRegularExpression name(QStringLiteral("Bohemond(?= holds)"));
            const QColor side = post.find(name).charFormat().foreground().color();
            const double ratio = luminance(side) / luminance(palette.alternateBase().color());
            return side.saturation() > 0 && std::max(ratio, 1 / ratio) >= 4.5;
        }));
    }
}

TEST_CASE_METHOD(Organiser, "Help has the guide and every ruling") {
    chooseFromMenu("Rulings");
    CHECK_THAT(find<QTextBrowser>("Help")->toPlainText().toStdString(),
               has("17 Shields as a year begins"));
    chooseFromMenu("Organiser's Guide");
    CHECK_THAT(find<QTextBrowser>("Help")->toPlainText().toStdString(), has("Declare the attack"));
}

} // namespace thorns::test
