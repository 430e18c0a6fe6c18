#pragma once

#include "shell/panels/table_editor.hpp"

#include <array>

namespace thorns::proxy {

/// The scenario's numbers and set-up, in tables.
class ScenarioEditor : public TableEditor {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    /// This is RuleSetUi::editScenario.
    static void editScenario(const ScenarioToEdit& request);

private:
    explicit ScenarioEditor(const ScenarioToEdit& request);

    enum class Page : std::uint8_t { OfLeaders, OfAreas, OfBorders, OfNumbers };

    /// Anew, since a table points into the scenario, and names the areas as they were.
    void fill(Page page);
    /// A table over the buttons that add to its list, and take from it.
    [[nodiscard]] Column* listPage(Page page, const char* key, ScenarioTable* table,
                                   const QString& addText, const std::function<void()>& add);
    /// Runs the change, and shows its last row.
    void addRow(Page page, const std::function<void()>& change);
    void askForArea();
    [[nodiscard]] Field areaField(const char* key, const QString& heading) const;
    [[nodiscard]] ScenarioTable* leaderTable() const;
    [[nodiscard]] ScenarioTable* areaTable() const;
    [[nodiscard]] ScenarioTable* borderTable() const;
    [[nodiscard]] Column* numberTables() const;

    std::array<Slot*, 4> pages_{new Slot, new Slot, new Slot, new Slot};
};

} // namespace thorns::proxy
