#pragma once

#include "proxy/scenario_table.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <memory>

namespace thorns::proxy {

/// The scenario's numbers and set-up, in tables.
class ScenarioEditor : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    /// As RuleSetUi::editScenario.
    static void editScenario(const Campaign& like, const Services& services, QWidget* parent,
                             std::function<void(Campaign)> start);

    /// Changes are thrown away only on a second try, after a warning.
    void reject() override;

private:
    using Field = ScenarioTable::Field;

    ScenarioEditor(const Campaign& like, const Services& services, QWidget* parent,
                   std::function<void(Campaign)> start);

    [[nodiscard]] std::vector<Json*> objectsOf(const char* key) const;
    [[nodiscard]] std::vector<ScenarioTable*> makeTables() const;
    /// Throws Refusal.
    [[nodiscard]] Campaign campaign() const;
    void saveAsFile();

    const Services& services_;
    std::shared_ptr<Json> scenario_;
    /// As last saved, or warned about.
    std::string kept_;
    QLabel* message_;
};

} // namespace thorns::proxy
