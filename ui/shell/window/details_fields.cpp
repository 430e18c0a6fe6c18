#include "shell/window/details_fields.hpp"

#include "core/campaign/renaming.hpp"
#include "core/refusal.hpp"
#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"

#include <QFormLayout>

namespace thorns {

DetailsFields::DetailsFields(const Campaign& campaign, Teams teams) : title_(field(tr("Title"))) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title_->setText(qt(campaign.title()));
    title_->selectAll();
    firstControl(title_);
    form->addRow(shortLabel(title_->accessibleName()), title_);
    const auto addRow = [this, form](const QString& name, const std::string& text) {
        QLineEdit* line = field(name);
        line->setText(qt(text));
        const int room = fontMetrics().horizontalAdvance(u'0') * 24;
        form->addRow(shortLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, room)), line);
        return line;
    };
    for (const Seat& seat : campaign.game().seats()) {
        const QString whose = tr("%1 player").arg(qt(possessive(seat.name)));
        if (seat.team.empty()) {
            players_.push_back({seat, seat.player, addRow(whose, seat.player)});
            players_.back().field->setPlaceholderText(tr("Forum name (optional)"));
        } else if (teams == Teams::Listed) {
            addRow(whose, joined(namesToShow(seat.team), ", "))->setEnabled(false);
        }
        for (std::size_t place = 0; teams == Teams::Editable && place < seat.team.size(); ++place) {
            const std::string& name = seat.team[place];
            players_.push_back({seat, name, addRow(tr("%1 %2").arg(whose).arg(place + 1), name)});
        }
    }
}

void DetailsFields::applyTo(Campaign& campaign) const {
    campaign.retitle(fromKeyboard(title_->text()));
    const bool hasBegun = !campaign.steps().empty() || campaign.correspondence();
    for (const auto& [seat, was, line] : players_) {
        const std::string name = fromKeyboard(line->text().trimmed());
        if (name == was) {
            continue;
        }
        if (name.empty()) {
            throw Refusal(tr("%1 has a player, so the name can be changed but not left empty.")
                              .arg(qt(seat.name))
                              .toStdString());
        }
        if (std::ranges::count(seat.team, name) > 0) {
            throw Refusal(
                tr("%1 is in that team already. To change its members or their order, use "
                   "Organiser > Teams.")
                    .arg(qt(name))
                    .toStdString());
        }
        if (seat.team.empty() && (was.empty() || !hasBegun)) {
            campaign.nameFirstPlayer(seat, name);
        } else {
            campaign.playKeepingRedo(renamingOrder(seat, was, name));
        }
    }
}

} // namespace thorns
