#include "crown/stakes_view.hpp"

#include "core/text.hpp"
#include "rules/crown/stakes.hpp"

#include <QSlider>

namespace thorns::crown {

StakesView::StakesView(const Workbench& bench)
    : Panel(bench, Look::Inset), margin_(shortLabel({}, Look::Strong)),
      lead_(new QSlider(Qt::Horizontal)) {
    box().setSpacing(4);
    lead_->setAccessibleName(tr("Winning margin"));
    lead_->setRange(1, Score::most);
    lead_->setValue(board().scenario().rout.lead);
    margin_->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("At stake, won by %1").arg(Score::most)) * 6 / 5);
    add(row({margin_, lead_}));
    for (const Faction faction : factions) {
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
    }
}

void StakesView::refresh() {
    margin_->setText(tr("At stake, won by %1").arg(lead_->value()));
    MapMarks marks = bench().map.marks();
    marks.atStake.clear();
    for (const Faction faction : factions) {
        const Stake stake = stakeOf(board(), held(), *attack_, faction, lead_->value());
        constexpr int mostNamed = 4;
        const QString reach = stake.reach.size() > mostNamed
                                  ? tr("the %1 ringed on the map").arg(stake.reach.size())
                                  : qt(inWords(board().names(stake.reach)));
        const QString margins = stake.fromLead == stake.toLead
                                    ? QString::number(stake.toLead)
                                    : tr("%1 to %2").arg(stake.fromLead).arg(stake.toLead);
        showText(worth_[faction],
                 tr("%1 gets %2 for a margin of %3. In reach: %4.")
                     .arg(nameOf(faction), qt(inShields(stake.prize)), margins, reach));
        for (const StrongholdId id : stake.reach) {
            marks.atStake.push_back({indexOf(id), board()[faction].emblem.colour});
        }
    }
    bench().map.mark(std::move(marks));
}

} // namespace thorns::crown
