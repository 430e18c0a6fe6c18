#include "crown/cards/initiative_card.hpp"

#include "rules/crown/record/rulings.hpp"

#include <QPainter>

namespace thorns::crown {

InitiativeCard::InitiativeCard(const Workbench& workbench) : Panel(workbench) {
    add(label(tr("Who attacks first in %1?").arg(state().position.year), Look::Heading));
    add(label(
        tr("Both factions have %1.").arg(qt(inShields(board().shields(held()[Faction::First]))))));
    add(firstControl(button(
        tr("Roll for it"), [this] { play(FirstOrder{}); }, Look::Primary)));
    for (const Faction faction : bothSides) {
        QPushButton* choice = button(tr("%1 first").arg(withoutMnemonic(nameOf(faction))),
                                     [this, faction] { play(FirstOrder{faction}); });
        // A style sheet leaves no gap between a button's icon and its text.
        QPixmap icon(emblemOf(faction).size() + QSize(emblemOf(faction).width() / 3, 0));
        icon.setDevicePixelRatio(emblemOf(faction).devicePixelRatio());
        icon.fill(Qt::transparent);
        QPainter(&icon).drawPixmap(0, 0, emblemOf(faction));
        choice->setIcon(icon);
        choice->setIconSize({24, 18});
        add(shrinkable(choice));
    }
    if (!game().hasSeen<FirstOrder>()) {
        add(label(qt(rulings::levelShields), Look::Small));
    }
}

} // namespace thorns::crown
