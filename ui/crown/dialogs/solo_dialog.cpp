#include "crown/dialogs/solo_dialog.hpp"

#include "crown/dialogs/order_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>

namespace thorns::crown {
namespace {

/// Who takes a side over when the program starts or stops playing it, so that the log credits
/// nobody with the program's battles. Empty if the side has had no player.
std::string playerWhenSolo(const CrownGame& game, Faction faction, bool programPlays) {
    constexpr const char* program = "the program";
    for (const CrownGame* moment = &game; moment != nullptr; moment = moment->before()) {
        if (const std::string& name = moment->state().players[faction]; name != program) {
            return programPlays && !name.empty() ? program : name;
        }
    }
    return {};
}

} // namespace

void askForSolo(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(workbench, tr("Play solo"), tr("OK"));
    form->body().add(label(
        tr("The program declares a side's attacks and picks its Prizes, and says why. "
           "You fight each battle against Field of Glory II's own AI, and type in the result.")));
    const PerSide<bool> was = form->state().arranged().playedByProgram;
    PerSide<const QCheckBox*> boxes{};
    for (const Faction faction : bothSides) {
        boxes[faction] = form->body().add(checkBox(
            tr("The program plays %1").arg(qt(form->board()[faction].name)), was[faction]));
    }
    form->apply = [=] {
        const ProgramOrder order{
            {{boxes[Faction::First]->isChecked(), boxes[Faction::Second]->isChecked()}}};
        std::vector<Order> orders;
        for (const Faction faction : bothSides) {
            if (const std::string name =
                    playerWhenSolo(form->game(), faction, order.plays[faction]);
                order.plays[faction] != was[faction] && !name.empty()) {
                orders.emplace_back(PlayerOrder{faction, name});
            }
        }
        if (order.plays != was) {
            orders.emplace_back(order);
        }
        form->playEach(orders, {});
    };
    form->resize(form->minimumWidth(), form->heightForWidth(form->minimumWidth()));
    form->open();
}

} // namespace thorns::crown
