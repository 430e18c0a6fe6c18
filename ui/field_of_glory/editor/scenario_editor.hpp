#pragma once

#include "field_of_glory/editor/editor_map.hpp"
#include "rules/field_of_glory/editing/flaws.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QDialog>

namespace thorns {
class Banner;
class EntryList;
} // namespace thorns

namespace thorns::field_of_glory {

/// The map beside pages of settings, checked as they change. It deletes itself when closed.
class ScenarioEditor : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditor)

public:
    /// This is RuleSetUi::editScenario.
    static void editScenario(const ScenarioToEdit& request);
    /// Only what a running campaign can change: its looks, its Roads, and names and Shields.
    static void editMap(const Workbench& workbench);

    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A running campaign has the first two.
    enum class Tab : std::uint8_t { Map, Picture, Sides, Rules, Dice, BalanceOrRegions };

    /// `held` is for a running campaign.
    ScenarioEditor(Draft draft, std::optional<Owners> held, const Services& services,
                   QWidget* parent);

    [[nodiscard]] QWidget* side(bool running);
    void showTab(Tab tab);
    void refresh(EditSession::Change change);
    void listFlaws();
    void visitFlaw(const Flaw& flaw);
    [[nodiscard]] QWidget* page();
    [[nodiscard]] bool isPlayable() const;
    [[nodiscard]] Campaign newCampaign() const;
    void addFileButtons(std::function<void(Campaign, bool)> start);
    void openFile();
    /// Returns whether it was saved.
    bool saveFile();
    /// Asks first, if the draft has unsaved changes.
    void leaveDraft(const std::function<void()>& leave);
    void replaceDraft(const Draft& draft);
    /// Shows a refusal in the banner.
    void attempt(const std::function<void()>& act);

    const Services& services_;
    EditSession session_;
    Tab tab_ = Tab::Map;
    std::vector<Flaw> flaws_;
    EditorMap* map_;
    Banner* banner_;
    QHBoxLayout* tabs_ = nullptr;
    Slot* page_;
    QLabel* health_;
    EntryList* flawList_;
    QAction* undo_;
    QAction* redo_;
    QHBoxLayout* buttons_;
    /// Enabled while nothing blocks the scenario.
    QPushButton* start_ = nullptr;
};

} // namespace thorns::field_of_glory
