#include "crown/cards/parts/stakes_view.hpp"

#include "rules/crown/advice/stakes.hpp"

#include <QScrollArea>
#include <QSlider>
#include <QTimer>

namespace thorns::crown {

StakesView::StakesView(const Workbench& workbench)
    : Panel(workbench, Look::Inset), margin_(shortLabel({}, Look::Strong)),
      lead_(new QSlider(Qt::Horizontal)) {
    box().setSpacing(2);
    box().setContentsMargins(8, 5, 6, 6);
    lead_->setAccessibleName(tr("Winning margin"));
    lead_->setRange(1, Score::most);
    lead_->setValue(board().scenario().rout.lead);
    margin_->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("If won by %1 points").arg(Score::most)) * 6 / 5);
    add(row({margin_, lead_}));
    for (const Faction faction : bothSides) {
        worth_[faction] = label({});
        add(pictureRow(emblemOf(faction, 20), worth_[faction]));
    }
    connect(lead_, &QSlider::valueChanged, this, &StakesView::refresh);
}

void StakesView::showAttack(std::optional<Attack> attack) {
    attack_ = attack;
    setVisible(attack.has_value());
    if (attack) {
        refresh();
        // In a short window it may have come up below the edge.
        QTimer::singleShot(50, this, [this] {
            for (QWidget* around = parentWidget(); around != nullptr;
                 around = around->parentWidget()) {
                if (auto* scroll = qobject_cast<QScrollArea*>(around)) {
                    scroll->ensureWidgetVisible(this, 0, 12);
                }
            }
        });
    }
}

void StakesView::followInTabOrder(QWidget* control) const {
    setTabOrder(control, lead_);
}

void StakesView::refresh() {
    margin_->setText(tr("If won by %1 points").arg(lead_->value()));
    MapMarks marks = workbench().map.marks();
    marks.atStake.clear();
    for (const Faction faction : bothSides) {
        const Stake stake = stakeOf(board(), held(), *attack_, faction, lead_->value());
        const QString margins = stake.fromLead == stake.toLead
                                    ? QString::number(stake.toLead)
                                    : tr("%1 to %2").arg(stake.fromLead).arg(stake.toLead);
        showText(worth_[faction], tr("%1: a Prize of %2 (margin %3). It buys %4.")
                                      .arg(nameOf(faction), qt(inShields(stake.prize)), margins,
                                           qt(purchasesText(board(), stake, 3))));
        for (const StrongholdId id : stake.reach) {
            marks.atStake.push_back({indexOf(id), board()[faction].emblem.colour});
        }
    }
    workbench().map.mark(std::move(marks));
}

} // namespace thorns::crown
