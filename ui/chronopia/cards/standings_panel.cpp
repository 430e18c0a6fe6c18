#include "chronopia/cards/standings_panel.hpp"

#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"

#include "rules/chronopia/record/secrets.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns::chronopia {
namespace {

QString meansText(const State& seen, PlayerId player) {
    return seen.isOut(player) ? StandingsPanel::tr("Out of the campaign")
                              : StandingsPanel::tr("%1 in armies, %2")
                                    .arg(seen.points(player))
                                    .arg(qt(spendingText(seen, player)));
}

} // namespace

StandingsPanel::StandingsPanel(const Workbench& workbench)
    : Column(Look::Card), document_(workbench.document), viewer_(dropDown(tr("View the map as"))),
      list_(new EntryList(tr("Standings"))) {
    box().setContentsMargins(8, 8, 6, 8);
    box().setSpacing(4);
    add(row({shortLabel(tr("View as")), viewer_}))->setStretch(1, 1);
    add(list_)->setSelectionMode(QAbstractItemView::NoSelection);
    add(row({button(tr("Ledger…"), [&workbench] { showLedger(workbench); }),
             button(tr("Reports…"), [&workbench] { showReports(workbench); })}));
    connect(viewer_, &QComboBox::activated, this,
            [this](int index) { document_.viewAs(viewers_[static_cast<std::size_t>(index)]); });
    connect(&document_, &Document::shownChanged, this, &StandingsPanel::follow);
    follow();
}

void StandingsPanel::resizeEvent(QResizeEvent* event) {
    Column::resizeEvent(event);
    fitList();
}

void StandingsPanel::fitList() {
    list_->fitToEntries(window()->height() > 900 ? int{mostPlayers} : 5);
}

void StandingsPanel::follow() {
    const Game& present = document_.campaign().game();
    viewers_ = viewersOf(present);
    for (int index = 0; index < std::max(viewer_->count(), static_cast<int>(viewers_.size()));
         ++index) {
        if (index >= std::ssize(viewers_)) {
            viewer_->removeItem(index--);
        } else if (const QString name =
                       qt(nameOf(present, viewers_[static_cast<std::size_t>(index)]));
                   index == viewer_->count()) {
            viewer_->addItem(name);
        } else if (viewer_->itemText(index) != name) {
            viewer_->setItemText(index, name);
        }
    }
    viewer_->setCurrentIndex(
        static_cast<int>(std::ranges::find(viewers_, document_.viewer()) - viewers_.begin()));

    const State seen = seenBy(asChronopia(document_.shown()).state(), document_.viewer());
    const auto players = static_cast<int>(seen.players.size());
    list_->model()->removeRows(players, list_->count() - players);
    for (const PlayerId player : seen.scenario->allPlayers()) {
        const auto line = static_cast<int>(player);
        const QString title = tr("%1: %2").arg(qt(withPlayer(seen, player)),
                                               qt(hexCount(seen.hexesOf(player).size())));
        const QString detail = seen.shows(player) ? meansText(seen, player) : QString();
        if (line == list_->count()) {
            list_->addEntry(title, detail, emblemOf(seen, player));
            fitList();
        } else if (list_->item(line)->text() != title || list_->detailOf(line) != detail) {
            list_->changeEntry(line, title, detail, emblemOf(seen, player));
        }
    }
}

} // namespace thorns::chronopia
