#pragma once

#include "shell/window/main_window.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <QKeySequence>

namespace thorns::test {

/// Works the real window as a person does: by what is on screen, with mouse and keys.
class Organiser {
public:
    Organiser();

    /// Closes the program, and starts it again with a file or without.
    void restart(const QString& file = {});
    /// Opens a campaign that has had these orders.
    void begin(const std::string& script = {});
    void begin(const Table& table);

    void press(const std::string& buttonText) const;
    void clickOnMap(const std::string& placeName) const;
    void clickCounter(const std::string& name) const;
    void dragOnMap(QPoint from, QPoint to) const;
    [[nodiscard]] QPoint positionOf(const std::string& placeName) const;
    void clickEntry(const std::string& listName, const std::string& startOfTitle) const;
    /// Replaces the text of the field with this accessible name.
    void fillIn(const std::string& fieldName, const std::string& text) const;
    /// Picks from the drop-down list with this accessible name.
    void choose(const std::string& listName, const std::string& startOfEntry) const;
    /// Into whatever has the focus.
    static void paste(const std::string& text);
    void chooseFromMenu(const std::string& itemText) const;
    /// These two go to whatever has the focus.
    static void key(const std::string& keys);
    static void type(const std::string& text);

    /// The text of every visible label and button, a line each.
    [[nodiscard]] std::string screen() const;
    /// The title and the detail of each entry of a list, a line each.
    [[nodiscard]] std::string listed(const std::string& listName) const;
    [[nodiscard]] bool canPress(const std::string& buttonText) const;
    [[nodiscard]] Ids glowing() const;
    [[nodiscard]] MapView& map() const;
    [[nodiscard]] static std::string clipboard();
    /// The campaign as its file has it.
    [[nodiscard]] Table saved() const;
    [[nodiscard]] QString file() const { return window->document()->path(); }

    /// The visible widget with this text or accessible name, or null.
    template <class Widget>
    [[nodiscard]] Widget* find(const std::string& name) const {
        return dynamic_cast<Widget*>(findWidget(Widget::staticMetaObject, name));
    }

    Folder folder;
    Preferences preferences;
    /// What the next file dialog and the next question about unsaved steps are answered with.
    QString pickedFile;
    Prompts::Unsaved unsavedAnswer = Prompts::Unsaved::Cancel;
    std::unique_ptr<MainWindow> window;

private:
    [[nodiscard]] QWidget* findWidget(const QMetaObject& kind, const std::string& name) const;
};

/// Lets layouts, deletions and timers of no length run.
void settle();

} // namespace thorns::test
