#include "support/organiser.hpp"

#include "app/program.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

namespace thorns::test {
namespace {

std::string readable(const QString& text) {
    return replaced(text.toStdString(), zeroWidthSpace, "");
}

std::string textOf(const QWidget* widget) {
    return readable(widget->property("text").toString());
}

/// Clicks whatever is on top at that point of the window, as a real mouse would.
void clickAt(QWidget* widget, QPoint point) {
    QWidget* top = widget->window()->childAt(widget->mapTo(widget->window(), point));
    REQUIRE(top == widget);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), point));
    settle();
}

/// As a window manager does when a dialog has closed.
void activateTopWindow() {
    for (QWidget* each : QApplication::topLevelWidgets()) {
        const QWidget* modal = QApplication::activeModalWidget();
        if (QApplication::focusWindow() == nullptr && each->isVisible() &&
            (modal == nullptr || modal == each)) {
            each->activateWindow();
            REQUIRE(QTest::qWaitForWindowActive(each));
        }
    }
}

} // namespace

void settle() {
    for (int pass = 0; pass < 6; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

Organiser::Organiser() : preferences(folder.path("settings.ini")) {
    preferences.setCampaignFolder(folder.path("Campaigns"));
    restart();
}

void Organiser::restart(const QString& file) {
    window.reset();
    const auto pick = [this](QWidget*, const Prompts::File&) { return pickedFile; };
    window = std::make_unique<MainWindow>(
        Services{preferences,
                 {pick, pick, [this](QWidget*, const QString&) { return unsavedAnswer; }, pick}},
        ruleSetUis());
    window->start(file);
    window->setWindowState(Qt::WindowNoState);
    // What a 1366x768 screen leaves between a title bar and a task bar.
    window->resize(1366, 700);
    window->show();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    settle();
}

void Organiser::begin(const std::string& script) {
    begin(Table(script));
}

void Organiser::begin(const Table& table) {
    restart(folder.write("campaign.json", storage::campaignFile(table.campaign).toStdString()));
}

QWidget* Organiser::findWidget(const QMetaObject& kind, const std::string& name) const {
    const QWidget* top = QApplication::activeModalWidget();
    for (QWidget* widget : (top != nullptr ? top : window.get())->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->metaObject()->inherits(&kind) &&
            (readable(widget->accessibleName()) == name || textOf(widget) == name)) {
            return widget;
        }
    }
    return nullptr;
}

std::string Organiser::listed(const std::string& listName) const {
    const auto* list = find<QListWidget>(listName);
    REQUIRE(list != nullptr);
    std::string text;
    for (int row = 0; row < list->count(); ++row) {
        text += (list->item(row)->text() + u'\n' +
                 list->item(row)->data(Qt::AccessibleDescriptionRole).toString() + u'\n')
                    .toStdString();
    }
    return text;
}

bool Organiser::canPress(const std::string& buttonText) const {
    const auto* found = find<QAbstractButton>(buttonText);
    return found != nullptr && found->isEnabled();
}

void Organiser::press(const std::string& buttonText) const {
    CAPTURE(buttonText, screen());
    REQUIRE(canPress(buttonText));
    auto* found = find<QAbstractButton>(buttonText);
    // A check box answers only on its box and its words.
    clickAt(found,
            found->inherits("QCheckBox") ? QPoint(7, found->height() / 2) : found->rect().center());
}

MapView& Organiser::map() const {
    auto* view =
        find<MapView>(QApplication::activeModalWidget() != nullptr ? "Scenario map" : "Map");
    REQUIRE(view != nullptr);
    return *view;
}

void Organiser::clickOnMap(const std::string& placeName) const {
    clickAt(map().viewport(), positionOf(placeName));
}

void Organiser::clickCounter(const std::string& name) const {
    CAPTURE(name);
    const std::vector<MapCounter>& counters = map().map().counters;
    const auto counter = std::ranges::find(counters, name, &MapCounter::name);
    REQUIRE((counter != counters.end()));
    clickAt(map().viewport(),
            map().positionOfCounter(static_cast<std::size_t>(counter - counters.begin())));
}

void Organiser::dragOnMap(QPoint from, QPoint to) const {
    QTest::mousePress(map().viewport(), Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, map().mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QCoreApplication::sendEvent(map().viewport(), &move);
    QTest::mouseRelease(map().viewport(), Qt::LeftButton, {}, to);
    settle();
}

QPoint Organiser::positionOf(const std::string& placeName) const {
    CAPTURE(placeName);
    const std::vector<MapPlace>& places = map().map().places;
    const auto place = std::ranges::find(places, placeName, &MapPlace::name);
    REQUIRE((place != places.end()));
    return map().positionOf(static_cast<std::size_t>(place - places.begin()));
}

void Organiser::clickEntry(const std::string& listName, const std::string& startOfTitle) const {
    CAPTURE(listName, startOfTitle);
    auto* list = find<QListWidget>(listName);
    REQUIRE(list != nullptr);
    const QList<QListWidgetItem*> items = list->findItems(qt(startOfTitle), Qt::MatchStartsWith);
    REQUIRE_FALSE(items.isEmpty());
    list->scrollToItem(items.front());
    clickAt(list->viewport(), list->visualItemRect(items.front()).center());
}

void Organiser::fillIn(const std::string& fieldName, const std::string& text) const {
    CAPTURE(fieldName);
    auto* line = find<QLineEdit>(fieldName);
    REQUIRE(line != nullptr);
    clickAt(line, line->rect().center());
    line->selectAll();
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::sendKeyEvent(QTest::Click, line, Qt::Key_unknown, qt(text), {});
    settle();
}

void Organiser::choose(const std::string& listName, const std::string& startOfEntry) const {
    CAPTURE(listName, startOfEntry);
    auto* list = find<QComboBox>(listName);
    REQUIRE((list != nullptr && list->isEnabled()));
    const int entry = list->findText(qt(startOfEntry), Qt::MatchStartsWith);
    REQUIRE(entry >= 0);
    list->setCurrentIndex(entry);
    Q_EMIT list->activated(entry);
    settle();
}

void Organiser::paste(const std::string& text) {
    QGuiApplication::clipboard()->setText(qt(text));
    key("Ctrl+V");
}

void Organiser::chooseFromMenu(const std::string& itemText) const {
    CAPTURE(itemText);
    const QList<QAction*> actions = window->findChildren<QAction*>();
    const auto found = std::ranges::find(
        actions, qt(itemText), [](const QAction* action) { return action->text().remove(u'&'); });
    REQUIRE((found != actions.end() && (*found)->isEnabled()));
    (*found)->trigger();
    settle();
}

void Organiser::key(const std::string& keys) {
    activateTopWindow();
    REQUIRE(QApplication::focusWindow() != nullptr);
    QTest::keySequence(QApplication::focusWindow(), QKeySequence(qt(keys)));
    settle();
}

void Organiser::type(const std::string& text) {
    activateTopWindow();
    REQUIRE(QApplication::focusWidget() != nullptr);
    QTest::keyClicks(QApplication::focusWidget(), qt(text));
    settle();
}

std::string Organiser::screen() const {
    std::string text;
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->inherits("QLineEdit") && !textOf(widget).empty()) {
            text += textOf(widget) + "\n";
        }
    }
    return text;
}

Ids Organiser::glowing() const {
    Ids names;
    for (const std::size_t place : map().marks().glowing) {
        names.insert(map().map().places[place].name);
    }
    return names;
}

std::string Organiser::clipboard() {
    return QGuiApplication::clipboard()->text().toStdString();
}

Table Organiser::saved() const {
    return Table(storage::openCampaign(file()).campaign);
}

} // namespace thorns::test
