#include "chronopia/dialogs/organiser_commands.hpp"

#include "chronopia/cards/panel.hpp"
#include "shell/panels/step_correction_dialog.hpp"

namespace thorns::chronopia {

std::vector<OrganiserCommand> organiserCommands() {
    const auto always = [](const Game& /*present*/) { return true; };
    const auto betweenRolls = [](const Game& present) {
        return !present.isOver() && !asChronopia(present).state().errand;
    };
    const auto inPlay = [](const Game& present) { return !present.isOver(); };
    return {{Panel::tr("Paste an &Order Sheet…"), Panel::tr("Ctrl+V"), inPlay,
             [](const Workbench& workbench) { askForSheet(workbench, std::nullopt); }},
            {Panel::tr("Set a &Deadline…"), {}, inPlay, askForDeadline},
            {Panel::tr("Make a &Ruling…"), Panel::tr("Ctrl+R"), betweenRolls, askForRuling, true},
            StepCorrectionDialog::command(),
            {Panel::tr("&Ledger…"), Panel::tr("Ctrl+L"), always, showLedger},
            RefereeDialog::noteCommand(),
            RefereeDialog::playerCommand(),
            {Panel::tr("&Add or Remove a Player…"), {}, betweenRolls, askAboutPlayers},
            {Panel::tr("Change a &Table…"), {}, betweenRolls, askForTableChange},
            {Panel::tr("&End the Campaign…"), {}, betweenRolls, askToEnd}};
}

} // namespace thorns::chronopia
