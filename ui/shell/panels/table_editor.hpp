#pragma once

#include "shell/panels/scenario_table.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <memory>

namespace thorns {

/// An editor that works on a scenario's JSON, page by page. The rule set's reader checks it.
class TableEditor : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TableEditor)

protected:
    using Field = CellTable::Field;

    TableEditor(const ScenarioToEdit& request, const QString& title, const QString& applyText);

    [[nodiscard]] bool hasUnsavedWork() const override;

    /// `turnedTo` hears of each page before it is shown.
    void addPages(const std::vector<std::pair<QString, QWidget*>>& pages,
                  const std::function<void(int)>& turnedTo = {});
    /// Tables under their names, each as tall as its rows.
    [[nodiscard]] static Column* stacked(const std::vector<QWidget*>& tables);

    /// No key may be added to it once a table points into it.
    [[nodiscard]] Json& scenario() const { return *scenario_; }
    [[nodiscard]] std::vector<Json*> objectsOf(const char* key) const;
    /// Throws Refusal.
    [[nodiscard]] Campaign campaign() const;

private:
    /// Returns whether it was saved.
    bool saveAsFile();

    const Services& services_;
    std::shared_ptr<Json> scenario_;
    /// The scenario as it was opened, or last saved.
    std::string kept_;
    QLabel* message_;
};

} // namespace thorns
