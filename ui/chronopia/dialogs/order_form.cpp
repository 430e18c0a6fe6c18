#include "chronopia/dialogs/order_form.hpp"

#include "chronopia/dialogs/organiser_commands.hpp"
#include "chronopia/dialogs/roster_table.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"

#include <QCheckBox>
#include <QSpinBox>

namespace thorns::chronopia {

OrderForm::OrderForm(const Workbench& workbench, const QString& title, const QString& applyText,
                     int width)
    : ForGame(workbench, title, applyText, width) {
    apply = [this] { playText(orderText()); };
}

std::string OrderForm::orderText() const {
    return game().textOf(order());
}

void OrderForm::begin() {
    verdict_ = body().add(new Column(Look::Inset))->add(label({}));
    verdict_->setAccessibleName(tr("Verdict"));
    verdict_->setAlignment(Qt::AlignTop);
    // Room for the usual verdict, so that the form does not jump as it is filled in.
    verdict_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    follow();
    open();
}

QComboBox* OrderForm::addPlayers(const QString& name, std::optional<PlayerId> first) {
    QComboBox* list = addList(name, {});
    for (const PlayerId player : state().scenario->allPlayers()) {
        list->addItem(emblemOf(state(), player), qt(withPlayer(state(), player)));
    }
    list->setCurrentIndex(static_cast<int>(first.value_or(PlayerId{})));
    return list;
}

void OrderForm::follow() {
    if (verdict_ == nullptr) {
        return;
    }
    const auto watch = [this]<class Control, class... Values>(void (Control::*signal)(Values...)) {
        for (const Control* control : findChildren<Control*>()) {
            connect(control, signal, this, &OrderForm::judge, Qt::UniqueConnection);
        }
    };
    watch(&QLineEdit::textChanged);
    watch(&QComboBox::currentIndexChanged);
    watch(&QSpinBox::valueChanged);
    watch(&QAbstractButton::toggled);
    watch(&QTableWidget::itemChanged);
    judge();
    RefereeDialog::follow();
}

void OrderForm::judge() {
    try {
        State copy = state();
        Dice unused(Seed{}, 0);
        Log log;
        const Order parsed = parseOrder(*copy.scenario, orderText());
        chronopia::apply(copy, parsed, unused, log);
        constexpr std::size_t mostLines = 6;
        std::vector<std::string> lines;
        for (const LogLine& line : log.lines) {
            if (line.chapter == log.lines.front().chapter) {
                lines.push_back(line.text);
            }
        }
        lines.erase(lines.begin(),
                    lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), mostLines)));
        const bool isRuling = std::holds_alternative<RulingOrder>(parsed);
        setLook(verdict_, Look::Plain);
        verdict_->setText(
            breakable(qt(joined(lines, " ") +
                         (isRuling ? "\n" + audienceText(copy, log.lines.front().audience) : ""))));
        applyButton().setEnabled(true);
    } catch (const Refusal& refusal) {
        setLook(verdict_, Look::Problem);
        verdict_->setText(breakable(qt(refusal.what())));
        applyButton().setEnabled(false);
    }
}

void askForStartingArmy(const Workbench& workbench, PlayerId player) {
    const State& state = asChronopia(workbench.document.campaign().game()).state();
    auto* form = new OrderForm(workbench,
                               OrderForm::tr("The starting army of %1").arg(qt(state.the(player))),
                               OrderForm::tr("Use this army"), RosterTable::usualWidth);
    form->body().add(
        label(OrderForm::tr("Up to %1, with at most %2. The sample is ours, and from no army list.")
                  .arg(pointsText(state[Number::StartingArmy]),
                       qt(counted(state[Number::StartingSpellcasters], "spellcaster")))));
    const RosterTable* table =
        form->body().add(new RosterTable(*state.scenario, state.unitsOf(player), true), 1);
    form->order = [player, table] { return MusterOrder{player, table->roster()}; };
    form->begin();
}

void askForRecruits(const Workbench& workbench, std::variant<ArmyId, HexId> where) {
    const State& state = asChronopia(workbench.document.campaign().game()).state();
    const auto* army = std::get_if<ArmyId>(&where);
    const HexId hex = army != nullptr ? state[*army].hex : std::get<HexId>(where);
    const PlayerId player = state[hex].holder.value();
    auto* form =
        new OrderForm(workbench,
                      army != nullptr ? OrderForm::tr("New units for %1").arg(qt(state.name(*army)))
                                      : OrderForm::tr("A new army in %1").arg(qt(state.name(hex))),
                      OrderForm::tr("Recruit them"), RosterTable::usualWidth);
    form->body().add(
        label(OrderForm::tr("The %1 have %2 to spend here. %3")
                  .arg(qt(state.name(player)), pointsText(purseIn(state, player, hex).points),
                       qt(limitsText(state, player)))));
    const RosterTable* table =
        form->body().add(new RosterTable(*state.scenario, {}, false, state.unitsOf(player)), 1);
    form->order = [where, table] { return RecruitOrder{where, table->roster()}; };
    form->begin();
}

void askForSpy(const Workbench& workbench, HexId hex) {
    auto* form =
        new OrderForm(workbench, OrderForm::tr("Hire a spy"), OrderForm::tr("Hire the spy"));
    form->body().add(
        label(OrderForm::tr("One costs %1. In a hex of the player's own, it is a counterspy.")
                  .arg(pointsText(form->state()[Number::Spy]))));
    const QComboBox* player = firstControl(form->addPlayers(OrderForm::tr("For")));
    form->order = [player, hex] {
        return HireOrder{static_cast<PlayerId>(player->currentIndex()), hex};
    };
    form->begin();
}

void askToEnd(const Workbench& workbench) {
    auto* form =
        new OrderForm(workbench, OrderForm::tr("End the campaign"), OrderForm::tr("End it now"));
    form->body().add(
        label(OrderForm::tr("Whoever holds the most hexes wins. Undo takes it back.")));
    form->order = [] { return Closing::End; };
    form->begin();
}

} // namespace thorns::chronopia
