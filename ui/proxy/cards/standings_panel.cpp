#include "proxy/cards/standings_panel.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "proxy/cards/panel.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "shell/map/paint.hpp"
#include "shell/widgets/entry_list.hpp"

#include <QScrollBar>

namespace thorns::proxy {

/// One track that moves both ways, with a win at either end.
class StandingsPanel::Track : public QWidget {
public:
    Track() { setFixedHeight(12); }

    /// The share runs from -1 for a French win to 1 for an English one.
    void setLead(double share) {
        share_ = std::clamp(share, -1.0, 1.0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int middle = width() / 2;
        painter.fillRect(0, 3, width(), 6, palette().mid());
        const int reach = qRound(std::abs(share_) * middle);
        painter.fillRect(
            share_ > 0 ? middle - reach : middle, 1, reach, 10,
            colourOf(shaded(emblemOf(share_ > 0 ? Side::English : Side::French).colour, 1.2)));
        painter.fillRect(middle - 1, 0, 2, height(), palette().text());
    }

private:
    double share_ = 0;
};

StandingsPanel::StandingsPanel(const Document& document)
    : document_(document), track_(new Track), lead_(label({}, Look::Small)),
      list_(new EntryList(tr("Standings"))), leaders_(new LeaderTable) {
    box().setSpacing(6);
    auto* card = add(new Column(Look::Card));
    card->box().setSpacing(3);
    card->box().setContentsMargins(10, 6, 10, 6);
    for (const Side side : sides) {
        names_[side] = label({}, Look::Strong);
        points_[side] = shortLabel({}, Look::Strong);
        card->add(row({picture(emblemPicture(side, 20)), names_[side], points_[side]}));
    }
    card->add(track_);
    card->add(lead_);

    auto* pages = add(new Column(Look::Card));
    pages->box().setContentsMargins(4, 2, 3, 4);
    pages->box().setSpacing(2);
    pages->add(tabRow({tr("Score"), tr("Leaders"), tr("Prisons")}, [this](int page) {
        page_ = static_cast<Page>(page);
        follow();
        list_->scrollToTop();
    }));
    pages->add(list_);
    pages->add(leaders_);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&document, &Document::shownChanged, this, &StandingsPanel::follow);
    follow();
}

void StandingsPanel::resizeEvent(QResizeEvent* event) {
    Column::resizeEvent(event);
    fitPages();
}

void StandingsPanel::fitPages() {
    const int usual = window()->height() * 29 / 100;
    list_->setFixedHeight(usual);
    leaders_->setFixedHeight(std::clamp(leaders_->heightForASide(), usual, 2 * usual));
}

void StandingsPanel::follow() {
    const State& state = asProxy(document_.shown()).state();
    for (const Side side : sides) {
        showText(names_[side], qt(withPlayer(state, side)));
        points_[side]->setText(tr("%1 VP").arg(state.points[side]));
    }
    track_->setLead(1.0 * leadOf(state, Side::English) / state.scenario->winningLead);
    showText(lead_, state.phase == Phase::Over ? qt(outcomeText(state))
                                               : tr("%1 A lead of %2 wins.")
                                                     .arg(qt(leadText(state)))
                                                     .arg(state.scenario->winningLead));
    setShown(list_, page_ != Page::Cards);
    setShown(leaders_, page_ == Page::Cards);
    if (page_ == Page::Cards) {
        leaders_->showLeaders(state);
        fitPages();
        return;
    }
    Lines lines = page_ == Page::Score ? scoreLines(state) : prisonLines(state);
    const auto same = std::ranges::mismatch(lines, lines_).in1 - lines.begin();
    list_->model()->removeRows(static_cast<int>(same), list_->count() - static_cast<int>(same));
    for (auto line = lines.begin() + same; line != lines.end(); ++line) {
        if (line->detail) {
            list_->addEntry(line->title, *line->detail,
                            line->side ? QIcon(emblemPicture(*line->side, 18)) : QIcon());
        } else {
            list_->addHeading(line->title);
        }
    }
    lines_ = std::move(lines);
}

StandingsPanel::Lines StandingsPanel::scoreLines(const State& state) {
    const std::vector<ScoreItem> items = scoreItems(state);
    const QString heading =
        state.phase >= Phase::TurnEnd ? tr("%1: %2 in this turn") : tr("%1: %2 as things stand");
    Lines lines;
    for (const Side side : sides) {
        QStringList parts;
        for (const ScoreItem& item : items) {
            if (item.side == side) {
                parts << tr("%1 for %2").arg(item.points).arg(qt(causeInSentence(item)));
            }
        }
        lines.push_back({heading.arg(qt(realm(side)), qt(withSign(totalOf(items, side)))),
                         parts.join(u'\n'), side});
    }
    return lines;
}

StandingsPanel::Lines StandingsPanel::prisonLines(const State& state) {
    Lines lines;
    for (const Side side : sides) {
        lines.push_back({tr("Held by the %1").arg(qt(adjective(side))), std::nullopt});
        const Leaders held = state.leadersOf(enemyOf(side), Fate::Captive);
        for (const LeaderId leader : held) {
            lines.push_back({qt(state.name(leader)),
                             tr("%1 VP a turn\n%2")
                                 .arg(state.info(leader).rank)
                                 .arg(qt(joined(leaderDetails(state, leader), "\n"))),
                             enemyOf(side)});
        }
        if (held.empty()) {
            lines.push_back({tr("Nobody"), QString()});
        }
    }
    return lines;
}

} // namespace thorns::proxy
