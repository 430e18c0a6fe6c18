#include "proxy/cards/leader_table.hpp"

#include "core/text/strings.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/record/explain.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

#include <QHeaderView>
#include <QScrollBar>

namespace thorns::proxy {

LeaderTable::LeaderTable() {
    setAccessibleName(tr("Leaders"));
    setLook(this, Look::Small);
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(2, QHeaderView::Stretch);
}

void LeaderTable::showLeaders(const proxy::State& state) {
    const int scrolled = verticalScrollBar()->value();
    clear();
    largestSide_ = 0;
    for (const Side side : sides) {
        Leaders leaders;
        for (const Fate fate : {Fate::InPlay, Fate::Fallen, Fate::Routed, Fate::Captive}) {
            std::ranges::copy(state.leadersOf(side, fate), std::back_inserter(leaders));
        }
        largestSide_ = std::max(largestSide_, static_cast<int>(leaders.size()));
        addGroup(state, qt(adjective(side)), leaders);
    }
    for (const Fate fate : {Fate::Waiting, Fate::Dead}) {
        Leaders leaders = state.scenario->allLeaders();
        std::erase_if(leaders, [&](LeaderId it) { return state[it].fate != fate; });
        addGroup(state, fate == Fate::Dead ? tr("Dead") : tr("Still to come"), leaders);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

int LeaderTable::heightForASide() const {
    return (largestSide_ + 1) * sizeHintForRow(0) + 2;
}

void LeaderTable::addGroup(const proxy::State& state, const QString& heading,
                           const Leaders& leaders) {
    if (leaders.empty()) {
        return;
    }
    auto* title = new QTreeWidgetItem(
        this,
        {heading, {}, {}, state[leaders.front()].fate == Fate::InPlay ? tr("SP") : QString()});
    QFont bold = font();
    bold.setBold(true);
    title->setFont(0, bold);
    for (const LeaderId id : leaders) {
        const LeaderInfo& info = state.info(id);
        const bool inPlay = state[id].fate == Fate::InPlay;
        const QString where = state[id].fate == Fate::Waiting && info.arrives > 0
                                  ? tr("Turn %1").arg(info.arrives)
                                  : qt(inPlay ? state.name(state[id].at) : whereabouts(state, id));
        auto* line = new QTreeWidgetItem(
            this, {qt(info.shortName),
                   QStringLiteral("%1 %2").arg(qt(shortRatings(info)), QString(info.rank, u'*')),
                   where, inPlay ? QString::number(strengthOf(state[id].troops)) : QString()});
        line->setTextAlignment(3, Qt::AlignRight | Qt::AlignVCenter);
        const QString card = qt(joined(leaderDetails(state, id), "\n"));
        line->setData(0, Qt::AccessibleDescriptionRole, card);
        for (int column = 0; column < columnCount(); ++column) {
            line->setToolTip(column, QStringLiteral("<p style='white-space:pre'><b>%1</b>\n%2</p>")
                                         .arg(qt(info.name).toHtmlEscaped(), card.toHtmlEscaped()));
        }
    }
}

} // namespace thorns::proxy
