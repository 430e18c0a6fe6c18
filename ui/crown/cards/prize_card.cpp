#include "crown/cards/prize_card.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/correction_dialog.hpp"
#include "rules/crown/advice/prize_planner.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/rulings.hpp"
#include "shell/map/symbols.hpp"
#include "shell/widgets/own_clicks_only.hpp"

namespace thorns::crown {
namespace {

/// A row of shields: filled for those spent, hollow for those left.
class ShieldGauge : public QWidget {
public:
    ShieldGauge(int spent, int total, const QColor& colour)
        : spent_(spent), total_(total), colour_(colour) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(26);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double pitch = std::min(23.0, (width() - 2.0) / total_);
        painter.setPen(QPen(palette().text().color(), pitch > 12 ? 1.2 : 0.7));
        for (int shield = 0; shield < total_; ++shield) {
            painter.setBrush(shield < spent_ ? QBrush(colour_) : QBrush());
            painter.drawPolygon(polygonOf(
                shieldShape({{1 + shield * pitch, 13 - pitch / 2}, {pitch * 0.8, pitch}})));
        }
    }

private:
    int spent_;
    int total_;
    QColor colour_;
};

} // namespace

PrizeCard::PrizeCard(const Workbench& workbench)
    : Panel(workbench), prize_(*state().position.in<PrizePhase>()) {
    const StrongholdSet choices = prizeChoices(board(), state().position);
    choices_.assign(choices.begin(), StrongholdSet::end());
    const Battle& battle = *state().battle;
    addHeading(prize_.victor, qt(verdictHeadline(duelOf(board(), battle), *battle.result)));
    add(new VerdictText(board(), *battle.result));
    addGauge();
    const int underGauge = box().count();
    addChoices();
    addFinishing(underGauge);
    addPlans();
    workbench.map.mark({placesOf(choices), placesOf(battle.result->gains), std::nullopt});
    onMapClick([this](StrongholdId id) { play(TakeOrder{{id}}); });
}

void PrizeCard::addGauge() {
    const BattleResult& result = *state().battle->result;
    const Shields total = result.prize->total();
    auto* box = add(new Column(Look::Inset));
    box->add(row({new ShieldGauge((total - prize_.left).count, total.count,
                                  colourOf(inSight(board()[prize_.victor].emblem.colour))),
                  shortLabel(tr("%1 left").arg(qt(inShields(prize_.left))), Look::Strong)}));
    QStringList taken;
    for (const StrongholdId id : result.gains) {
        taken << (taken.isEmpty() ? tr("%1 (%2, always first)") : tr("%1\u00A0(%2)"))
                     .arg(nameOf(id), QString::number(board().shields(id).count));
    }
    box->add(label(tr("Taken: %1").arg(taken.join(tr(", ")))));
}

void PrizeCard::addChoices() {
    add(label(tr("Click a glowing Stronghold for %1 to take it.").arg(fullNameOf(prize_.victor))));
    auto* list = add(firstControl(new OwnClicksOnly<EntryList>(tr("Can be taken next"))));
    for (const StrongholdId id : choices_) {
        list->addEntry(tr("%1 (%2)").arg(nameOf(id), qt(inShields(board().shields(id)))),
                       consequenceOf(id), emblemOf(enemyOf(prize_.victor)));
    }
    list->fitToEntries(4);
    const auto current = [this, list] {
        return choices_[static_cast<std::size_t>(list->currentRow())];
    };
    const auto take = [this, current] { play(TakeOrder{{current()}}); };
    QPushButton* takeButton = add(shrinkable(button({}, take, Look::Primary)));
    connect(list, &EntryList::confirmed, this, take);
    connect(list, &QListWidget::currentRowChanged, this, [this, takeButton, current] {
        takeButton->setText(tr("Take %1").arg(withoutMnemonic(nameOf(current()))));
    });
    list->setCurrentRow(0);
}

void PrizeCard::addPlans() {
    const PrizePlans plans = planPrize(board(), state().position);
    if (choices_.size() == 1 && plans.best.front().picks.size() == 1) {
        return;
    }
    add(label(tr("Or take a whole Prize with one click"), Look::Strong));
    auto* list = add(new OwnClicksOnly<EntryList>(tr("Best complete choices")));
    for (const PrizePlan& plan : plans.best) {
        Shields cost;
        for (const StrongholdId id : plan.picks) {
            cost = cost + board().shields(id);
        }
        list->addEntry(tr("%1 (%2)").arg(qt(inWords(board().names(plan.picks))),
                                         qt(inShields(cost)).replace(u' ', QChar::Nbsp)),
                       qt(joined(plan.reasons, " ")), emblemOf(prize_.victor));
    }
    list->fitToEntries(list->count());
    list->setCursor(Qt::PointingHandCursor);
    if (!plans.exact) {
        add(label(tr("This Prize has too many choices to try them all. These are the best of those "
                     "tried."),
                  Look::Small));
    }
    const auto show = [this, plans](int row) {
        MapMarks marks = workbench().map.marks();
        marks.atStake.clear();
        for (const StrongholdId id : row < 0 ? std::vector<StrongholdId>()
                                             : plans.best[static_cast<std::size_t>(row)].picks) {
            marks.atStake.push_back({indexOf(id), board()[prize_.victor].emblem.colour});
        }
        if (isVisible()) {
            workbench().map.mark(std::move(marks));
        }
    };
    const auto take = [this, list, plans] {
        play(TakeOrder{plans.best[static_cast<std::size_t>(list->currentRow())].picks});
    };
    connect(list, &EntryList::pointedAt, this, show);
    connect(list, &QListWidget::currentRowChanged, this, show);
    connect(list, &QListWidget::itemClicked, this, take);
    connect(list, &EntryList::confirmed, this, take);
}

QString PrizeCard::consequenceOf(StrongholdId choice) const {
    const Holdings after = afterTaking(board(), state().position, choice).held;
    QStringList changes;
    for (const Faction faction : bothSides) {
        const std::optional<AllyId> ally = allyOf(board(), after[faction]);
        if (ally != allyOf(board(), held()[faction])) {
            changes
                << (ally ? tr("%1's ally becomes %2.").arg(nameOf(faction), qt(board()[*ally].name))
                         : tr("%1 is left without an ally.").arg(nameOf(faction)));
        }
    }
    return changes.join(u' ');
}

void PrizeCard::addFinishing(int place) {
    // Above the list, whose length changes with each pick, but after it for Tab.
    auto* usual = new Column;
    box().insertWidget(place, usual);
    // After a note or a correction, Undo would take that back, and not the pick.
    QPushButton* back =
        lastTake() != nullptr || state().battle->result->gains.size() == 1
            ? takeBackButton(Look::Plain)
            : button(tr("Correct…"), [this] {
                  (new CorrectionDialog(workbench(), state().battle->key()))->open();
              });
    usual->add(row({back, button(tr("Finish early…"), [this, usual] { warnInsteadOf(usual); })}));
}

void PrizeCard::warnInsteadOf(QWidget* buttons) {
    auto* warning = new Column(Look::Warning);
    box().insertWidget(box().indexOf(buttons), warning);
    const auto goOn = [this, buttons, warning] {
        warning->hide();
        warning->deleteLater();
        focusFirstControl(this);
        buttons->show();
    };
    warning->add(
        label(tr("This gives up %1 for good, though %2 can still be taken.")
                  .arg(qt(inShields(prize_.left)), qt(inWords(board().names(choices_), "or")))));
    if (!game().hasSeen<DoneOrder>()) {
        warning->add(label(qt(rulings::takingLess), Look::Small));
    }
    warning->add(row({firstControl(button(tr("Keep choosing"), goOn)),
                      button(tr("Finish anyway"), [this] { play(DoneOrder{}); })}));
    warning->show();
    focusFirstControl(warning);
    buttons->hide();
}

} // namespace thorns::crown
