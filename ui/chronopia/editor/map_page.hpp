#pragma once

#include "rules/chronopia/editing/draft.hpp"
#include "shell/map/map_view.hpp"
#include "shell/widgets/cell_table.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::chronopia {

/// The players, the optional rules, and a map that a click repaints.
class MapPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    /// It edits the scenario in place.
    explicit MapPage(Json& scenario);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Tool = std::function<void(HexId)>;

    void addPlayers(Column& side);
    void addOptions(Column& side);
    void addMapControls(Column& side);
    /// Makes a change that Undo can take back, or says why not.
    void edit(const std::function<void()>& change);
    void undo();
    void follow();
    void fillTools(const State& preview);

    Json& scenario_;
    Draft draft_;
    std::vector<std::string> earlier_;
    std::vector<Tool> tools_;
    bool following_ = false;

    MapView* map_;
    QSpinBox* count_;
    CellTable* players_ = nullptr;
    std::vector<QCheckBox*> options_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QComboBox* tool_;
    QPushButton* undo_;
    QLabel* flaw_;
};

[[nodiscard]] std::vector<CellTable::Option> surfaceOptions();

} // namespace thorns::chronopia
