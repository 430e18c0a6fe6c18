#include "chronopia/dialogs/organiser_commands.hpp"

#include "chronopia/cards/panel.hpp"
#include "shell/panels/step_correction_dialog.hpp"

namespace thorns::chronopia {

std::vector<OrganiserCommand> organiserCommands() {
    const auto always = [](const Game& /*present*/) { return true; };
    const auto betweenRolls = [](const Game& present) {
        return !present.isOver() && !asChronopia(present).state().errand;
    };
    return {{Panel::tr("Make a &Ruling…"), Panel::tr("Ctrl+R"), betweenRolls, askForRuling},
            StepCorrectionDialog::command(),
            {Panel::tr("&Ledger…"), Panel::tr("Ctrl+L"), always, showLedger},
            RefereeDialog::noteCommand(),
            RefereeDialog::playerCommand(),
            {Panel::tr("&End the Campaign…"), {}, betweenRolls, askToEnd}};
}

} // namespace thorns::chronopia
