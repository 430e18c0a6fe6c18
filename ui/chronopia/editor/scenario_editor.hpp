#pragma once

#include "shell/panels/table_editor.hpp"

namespace thorns::chronopia {

/// A new campaign's players and map, and the tables that stand in for the lost ones.
class ScenarioEditor : public TableEditor {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    /// This is RuleSetUi::editScenario.
    static void editScenario(const ScenarioToEdit& request);

private:
    explicit ScenarioEditor(const ScenarioToEdit& request);

    /// Under a line on what the shading means.
    [[nodiscard]] static QWidget* pageOf(const QString& remark,
                                         const std::vector<ScenarioTable*>& tables);
    [[nodiscard]] ScenarioTable* tableById(const QString& name, const char* key,
                                           std::vector<Field> fields) const;
    [[nodiscard]] QWidget* numbersPage() const;
    [[nodiscard]] QWidget* explorationPage() const;
};

} // namespace thorns::chronopia
