#include "shell/window/details_fields.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"

#include <QFormLayout>

namespace thorns {

DetailsFields::DetailsFields(const Campaign& campaign) : title_(field(tr("Title"))) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title_->setText(qt(campaign.title()));
    title_->selectAll();
    firstControl(title_);
    form->addRow(shortLabel(title_->accessibleName()), title_);
    for (const Seat& seat : campaign.game().seats()) {
        QLineEdit* player = field(
            (seat.name.ends_with('s') ? tr("%1' player") : tr("%1's player")).arg(qt(seat.name)));
        player->setText(qt(seat.player));
        player->setPlaceholderText(tr("Forum name (optional)"));
        form->addRow(shortLabel(player->accessibleName()), player);
        if (seat.team.empty()) {
            players_.emplace_back(seat, player);
        } else {
            player->setText(qt(joined(seat.team, ", ")));
            player->setEnabled(false);
            player->setToolTip(tr("Use Organiser > Teams."));
        }
    }
}

void DetailsFields::applyTo(Campaign& campaign) const {
    campaign.retitle(fromKeyboard(title_->text()));
    for (const auto& [seat, player] : players_) {
        const std::string name = fromKeyboard(player->text().trimmed());
        if (name.empty() && !seat.player.empty()) {
            throw Refusal(tr("%1 has a player, so the name can be changed but not left empty.")
                              .arg(qt(seat.name))
                              .toStdString());
        }
        if (name != seat.player) {
            campaign.respell(seat, name);
        }
    }
}

} // namespace thorns
