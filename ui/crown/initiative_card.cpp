#include "crown/initiative_card.hpp"

#include "rules/crown/rulings.hpp"

namespace thorns::crown {

InitiativeCard::InitiativeCard(const Workbench& bench) : Panel(bench) {
    add(label(tr("Who attacks first in %1?").arg(state().position.year), Look::Heading));
    add(label(
        tr("Both factions have %1.").arg(qt(inShields(board().shields(held()[Faction::First]))))));
    add(firstControl(button(
        tr("Roll for it"), [this] { play(FirstOrder{}); }, Look::Primary)));
    for (const Faction faction : factions) {
        QPushButton* choice = button(tr("%1 first").arg(onButton(nameOf(faction))),
                                     [this, faction] { play(FirstOrder{faction}); });
        choice->setIcon(emblemOf(faction));
        add(choice);
    }
    add(label(qt(rulings::levelShields), Look::Small));
}

} // namespace thorns::crown
