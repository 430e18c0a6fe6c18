#include "chronopia/chronopia_ui.hpp"

#include "chronopia/dialogs/dialogs.hpp"
#include "chronopia/next_step_panel.hpp"
#include "chronopia/set_up/set_up_dialog.hpp"
#include "chronopia/standings_panel.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::chronopia {
namespace {

std::vector<OrganiserCommand> organiserCommands() {
    const auto always = [](const Game& /*present*/) { return true; };
    const auto betweenRolls = [](const Game& present) {
        return !present.isOver() && !asChronopia(present).state().errand;
    };
    return {{Panel::tr("Make a &Ruling…"), Panel::tr("Ctrl+R"), betweenRolls, askForRuling},
            {Panel::tr("&Ledger…"), Panel::tr("Ctrl+L"), always, showLedger},
            RefereeDialog::noteCommand(),
            RefereeDialog::playerCommand(),
            {Panel::tr("&End the Campaign…"), {}, betweenRolls, askToEnd}};
}

} // namespace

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
            [](const Workbench& bench) -> QWidget* { return new StandingsPanel(bench); },
            24,
            [](const Workbench& bench) -> QWidget* { return new NextStepPanel(bench); },
            organiserCommands,
            SetUpDialog::editScenario,
            [] { return Panel::tr("Choose the players, the options and the map…"); }};
}

} // namespace thorns::chronopia
