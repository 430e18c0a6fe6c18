#include "rounds/rounds_ui.hpp"

#include "field_of_glory/editor/scenario_editor.hpp"
#include "rounds/cards/next_step_panel.hpp"
#include "rounds/cards/standings_list.hpp"
#include "rounds/dialogs/line_up_dialog.hpp"
#include "rounds/dialogs/organiser_commands.hpp"

namespace thorns::rounds {

RuleSetUi ruleSetUi() {
    return {
        &ruleSet(),
        [] {
            return QCoreApplication::translate(
                "Rounds", "A map campaign for Field of Glory II with 2 to 9 factions. They "
                          "declare their attacks in turn, and fight all of a round's battles "
                          "at once.");
        },
        "many-factions.md",
        "many-factions.md",
        [](const Workbench& workbench) { return standingsList(workbench.document); },
        22,
        [](const Workbench& workbench) -> StepPanel* { return new NextStepPanel(workbench); },
        organiserCommands,
        ScenarioEditor::editScenario,
        [] { return QCoreApplication::translate("Rounds", "Choose the map and the factions…"); },
        askForLineUp};
}

} // namespace thorns::rounds
