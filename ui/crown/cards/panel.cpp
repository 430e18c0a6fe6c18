#include "crown/cards/panel.hpp"

#include "crown/dialogs/correction_dialog.hpp"
#include "shell/map/symbols.hpp"

#include <QFormLayout>

namespace thorns::crown {

QString Panel::fullNameOf(Faction faction) const {
    return qt(withPlayer(board()[faction], state().players[faction]));
}

QPixmap Panel::emblemOf(Faction faction, int side) const {
    return emblemPicture(board()[faction].emblem, side);
}

void Panel::onMapClick(std::function<void(StrongholdId)> clicked) {
    onPlaceClick(
        [act = std::move(clicked)](std::size_t place) { act(static_cast<StrongholdId>(place)); });
}

void Panel::addHeading(Faction faction, const QString& text) {
    addEmblemHeading(emblemOf(faction), text);
}

const TakeOrder* Panel::lastTake() const {
    const std::optional<CrownGame::Move>& move = game().lastMove();
    const Campaign& campaign = workbench().document.campaign();
    if (campaign.canUndo() && campaign.steps()[campaign.cursor() - 1].automatic) {
        return nullptr;
    }
    return move ? std::get_if<TakeOrder>(&move->order) : nullptr;
}

QString Panel::questionAbout(const QString& subject) const {
    const Battle& battle = *state().battle;
    return qt(crown::nameOf(battle.key()) + attackRoute(board(), battle.attack)) + subject;
}

QLayout* Panel::correctionLinks() const {
    QHBoxLayout* correct =
        row({button(
                 tr("Correct this battle…"),
                 [this] { (new CorrectionDialog(workbench(), state().battle->key()))->open(); },
                 Look::Link),
             nullptr});
    if (lastTake() == nullptr || workbench().document.past()) {
        return correct;
    }
    // Side by side, unless the name is long.
    auto* links = new QFormLayout;
    links->setRowWrapPolicy(QFormLayout::WrapLongRows);
    links->setLabelAlignment(Qt::AlignLeft);
    links->setHorizontalSpacing(0);
    links->setVerticalSpacing(2);
    auto* back = new Column;
    back->box().setContentsMargins(0, 0, 16, 0);
    back->add(row({takeBackButton(Look::Link), nullptr}));
    links->addRow(back, correct);
    return links;
}

QPushButton* Panel::takeBackButton(Look look) const {
    const TakeOrder* take = lastTake();
    const QString text =
        take != nullptr && look == Look::Link
            ? tr("Take back %1").arg(withoutMnemonic(nameOf(take->strongholds.back())))
            : tr("Take back");
    const auto takeBack = [this, take] {
        // One order from a script can name several Strongholds. Only its last goes back.
        const TakeOrder kept{{take->strongholds.begin(), take->strongholds.end() - 1}};
        workbench().document.edit([&](Campaign& campaign) {
            campaign.undo();
            if (!kept.strongholds.empty()) {
                campaign.play(game().textOf(kept));
            }
        });
    };
    QPushButton* made = button(
        text, [this, takeBack] { workbench().attempt(takeBack); }, look);
    made->setEnabled(take != nullptr);
    return shrinkable(made);
}

} // namespace thorns::crown
