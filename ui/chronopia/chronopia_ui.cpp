#include "chronopia/chronopia_ui.hpp"

#include "chronopia/cards/next_step_panel.hpp"
#include "chronopia/cards/standings_panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "chronopia/editor/scenario_editor.hpp"

namespace thorns::chronopia {

RuleSetUi ruleSetUi() {
    return {&ruleSet(),
            [] {
                return Panel::tr(
                    "Referees Daniel Smith's map campaign for the Chronopia miniatures game, for "
                    "two to "
                    "eight players. Enter their orders and their battles' results, and send each a "
                    "report that keeps the others' secrets.");
            },
            "chronopia.md",
            "chronopia-rulings.md",
            [](const Workbench& workbench) -> QWidget* { return new StandingsPanel(workbench); },
            24,
            [](const Workbench& workbench) -> StepPanel* { return new NextStepPanel(workbench); },
            organiserCommands,
            ScenarioEditor::editScenario,
            [] { return Panel::tr("Choose the players, the options and the map…"); }};
}

} // namespace thorns::chronopia
