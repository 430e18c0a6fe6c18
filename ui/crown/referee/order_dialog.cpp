#include "crown/referee/order_dialog.hpp"

namespace thorns::crown {

OrderDialog::OrderDialog(const Workbench& bench, const QString& title, const QString& applyText,
                         int width)
    : FormDialog(bench.map.window(), title, applyText, width), bench_(bench),
      game_(asCrown(bench.document.campaign().game()).self()) {}

void OrderDialog::play(const Order& order, const QString& notice) const {
    bench_.document.show(std::nullopt);
    bench_.document.edit([&](Campaign& campaign) { campaign.play(formatOrder(board(), order)); });
    bench_.map.say(notice);
}

} // namespace thorns::crown
