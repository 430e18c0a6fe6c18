#include "proxy/proxy_ui.hpp"

#include "proxy/cards/next_step_panel.hpp"
#include "proxy/cards/standings_panel.hpp"
#include "proxy/dialogs/organiser_commands.hpp"
#include "proxy/editor/scenario_editor.hpp"

namespace thorns::proxy {

RuleSetUi ruleSetUi() {
    return {
        &ruleSet(),
        [] {
            return QCoreApplication::translate(
                "Proxy",
                "Referees War by Proxy, a scenario for Makoto Nakajima's Warriors of God: England "
                "against France in the Low Countries. Move the leaders on the map, roll the "
                "dice here or at home, and post each turn.");
        },
        "war-by-proxy.md",
        "war-by-proxy-rulings.md",
        [](const Workbench& workbench) -> QWidget* {
            return new StandingsPanel(workbench.document);
        },
        30,
        [](const Workbench& workbench) -> StepPanel* { return new NextStepPanel(workbench); },
        organiserCommands,
        ScenarioEditor::editScenario};
}

} // namespace thorns::proxy
