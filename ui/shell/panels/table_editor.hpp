#pragma once

#include "shell/panels/scenario_table.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <memory>

namespace thorns {

/// An editor that works on a scenario's JSON, page by page. The rule set's reader checks it.
class TableEditor : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TableEditor)

public:
    /// Changes are thrown away only on a second try, after a warning.
    void reject() override;

protected:
    using Field = CellTable::Field;

    /// `start` gets a new campaign on the edited scenario.
    TableEditor(const Campaign& like, const Services& services, QWidget* parent,
                const QString& title, const QString& applyText,
                std::function<void(Campaign)> start);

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
    void saveAsFile();

    const RuleSet& rules_;
    const Services& services_;
    std::shared_ptr<Json> scenario_;
    /// As last saved, or warned about.
    std::string kept_;
    QLabel* message_;
};

} // namespace thorns
