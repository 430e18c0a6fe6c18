#include "field_of_glory/dialogs/owner_list.hpp"

#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns::field_of_glory {

QComboBox* ownerList(const QString& name, const Scenario& scenario, Faction chosen) {
    QComboBox* list = dropDown(name);
    for (const FactionInfo& faction : scenario.factions.values) {
        list->addItem(emblemPicture(faction.emblem, 18), qt(faction.name), list->count());
    }
    if (scenario.rounds) {
        list->addItem(emblemPicture(neutrals().emblem, 18), qt(neutrals().name),
                      static_cast<int>(Faction::Neutral));
    }
    list->setCurrentIndex(list->findData(static_cast<int>(chosen)));
    return list;
}

Faction ownerIn(const QComboBox& list) {
    return static_cast<Faction>(list.currentData().toInt());
}

} // namespace thorns::field_of_glory
