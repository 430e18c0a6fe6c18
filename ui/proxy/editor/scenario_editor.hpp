#pragma once

#include "shell/panels/table_editor.hpp"

namespace thorns::proxy {

/// The scenario's numbers and set-up, in tables.
class ScenarioEditor : public TableEditor {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    /// As RuleSetUi::editScenario.
    static void editScenario(const Campaign& like, const Services& services, QWidget* parent,
                             std::function<void(Campaign)> start);

private:
    ScenarioEditor(const Campaign& like, const Services& services, QWidget* parent,
                   std::function<void(Campaign)> start);

    [[nodiscard]] std::vector<ScenarioTable*> makeTables() const;
};

} // namespace thorns::proxy
