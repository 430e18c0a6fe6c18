#pragma once

#include "shell/qt_text.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

/// A panel built from the moment that is shown. It is replaced when that changes.
class StepPanel : public Column {
    Q_DECLARE_TR_FUNCTIONS(StepPanel)

public:
    /// What the page keeps in sight above the panel, however that is scrolled. Null if nothing.
    [[nodiscard]] QWidget* head() const { return head_; }

protected:
    using OnIndex = std::function<void(std::size_t)>;
    struct Entry {
        QString title;
        QString detail{};
        /// A pointer, unless it has its own.
        QIcon icon{};
    };

    StepPanel(const Workbench& workbench, Look look);

    [[nodiscard]] const Workbench& workbench() const { return workbench_; }
    [[nodiscard]] const Game& game() const { return *shown_; }

    [[nodiscard]] Column& pinned();

    /// Plays an order, or shows why not.
    void playText(const std::string& order) const;

    /// These are called only while this panel's moment is the one shown.
    void onPlaceClick(OnIndex clicked);
    void onCounterClick(OnIndex clicked);

    /// A null emblem is left out.
    void addEmblemHeading(const QPixmap& emblem, const QString& text, Look look = Look::Heading);

    /// A list in which one click, or Enter, chooses. It scrolls beyond `mostShown`.
    [[nodiscard]] QWidget* entryList(const QString& name, const std::vector<Entry>& entries,
                                     OnIndex chosen, int mostShown = INT_MAX);

    struct DiceDue {
        int count = 0;
        int sides = 0;
        QString toolTip;
        /// For the faces that were typed or, with none, for a roll.
        std::function<std::string(std::vector<int>)> order;
        /// There is then no button that rolls.
        bool onlyTyped = false;
    };
    /// A button that rolls, and a field for dice that were rolled elsewhere.
    void addDiceEntry(const QString& buttonText, const DiceDue& due);

    void addAccount(const QString& title, const std::vector<std::string>& lines, Look look);
    void addTurnLinks(int turn);
    /// For the entry of the history that is shown.
    void addCorrectionLink();

    /// Sends a digit that is typed on the button of addDiceEntry to its field.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Throws Refusal.
    void send(const std::string& order) const;

    const Workbench& workbench_;
    GamePtr shown_;
    Column* head_ = nullptr;
    QLineEdit* faces_ = nullptr;
};

} // namespace thorns
