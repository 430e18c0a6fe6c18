#include "crown/crown_ui.hpp"

#include "crown/cards/next_step_panel.hpp"
#include "crown/cards/standings_panel.hpp"
#include "crown/dialogs/organiser_commands.hpp"
#include "crown/dialogs/position_dialog.hpp"
#include "field_of_glory/editor/scenario_editor.hpp"

namespace thorns::crown {

RuleSetUi ruleSetUi() {
    return {&ruleSet(),
            [] {
                return QCoreApplication::translate(
                    "Crown",
                    "Runs A Crown of Thorns, kronenblatt's campaign for Field of Glory II: "
                    "Medieval. Click the attacks, type in the results, and paste the "
                    "standings into your forum.");
            },
            "guide.md",
            "rulings.md",
            [](const Workbench& workbench) -> QWidget* {
                return new StandingsPanel(workbench.document);
            },
            16,
            [](const Workbench& workbench) -> StepPanel* { return new NextStepPanel(workbench); },
            organiserCommands,
            ScenarioEditor::editScenario,
            nullptr,
            nullptr,
            askForPosition};
}

} // namespace thorns::crown
