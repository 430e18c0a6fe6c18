#include "crown/crown_ui.hpp"

#include "crown/editor/scenario_editor.hpp"
#include "crown/next_step_panel.hpp"
#include "crown/referee/commands.hpp"
#include "crown/standings_panel.hpp"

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
            [](const Workbench& bench) -> QWidget* { return new StandingsPanel(bench.document); },
            16,
            [](const Workbench& bench) -> QWidget* { return new NextStepPanel(bench); },
            organiserCommands,
            ScenarioEditor::editScenario};
}

} // namespace thorns::crown
