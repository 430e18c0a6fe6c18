#pragma once

#include "rules/chronopia/model/scenario.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {
class CellTable;
}

namespace thorns::chronopia {

/// The roster editor: a row for each unit, with its points, and always an empty row to type in.
class RosterTable : public Column {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    /// In digits of the font.
    static constexpr int usualWidth = 124;

    /// With `isWhole`, pasted rows replace the others, as a whole army list would. Their costs are
    /// held against those of the `known` units.
    RosterTable(const Scenario& scenario, const Roster& units, bool isWhole, Roster known = {});

    /// Throws Refusal.
    [[nodiscard]] Roster roster() const;
    void show(const Roster& units);

protected:
    /// Several cells on the clipboard are pasted as rows, even into an open cell.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Cell : std::uint8_t {
        Name,
        Kind,
        Models,
        Cost,
        Extra,
        Leadership,
        Allowed,
        Standard,
        Musician,
        Spells,
        Points
    };

    [[nodiscard]] QString textAt(int row, Cell cell) const;
    [[nodiscard]] bool isBlank(int row) const;
    /// Throws Refusal.
    [[nodiscard]] Unit unitAt(int row) const;
    void put(int row, const Unit& unit);
    void paste();
    void takePasted(const Roster& units);
    void removeCurrent();
    void sumUp();
    void announce();

    const Scenario& scenario_;
    Roster known_;
    bool isWhole_;
    CellTable* table_;
    QLabel* total_;
    QLabel* problem_;
};

} // namespace thorns::chronopia
