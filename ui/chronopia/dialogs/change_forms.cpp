#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/order_form.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/tables.hpp"
#include "shell/qt_dates.hpp"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QSpinBox>

namespace thorns::chronopia {
namespace {

class TableForm : public OrderForm {
public:
    explicit TableForm(const Workbench& workbench)
        : OrderForm(workbench, tr("Change a table"), tr("Change it")),
          values_(tableValuesOf(*state().scenario)) {
        QComboBox* which = addList(tr("Value"), {});
        for (const TableValue& value : values_) {
            which->addItem(tr("%1: %2").arg(qt(capitalised(value.name)), qt(value.value)));
        }
        QLineEdit* text = addText(tr("New value"));
        const QSpinBox* turn = addNumber(tr("From turn"), state().turn, mostTurns, state().turn);
        const auto chosen = [this, which] {
            return values_[static_cast<std::size_t>(which->currentIndex())];
        };
        connect(which, &QComboBox::currentIndexChanged, text, [text, chosen] {
            text->clear();
            text->setPlaceholderText(qt(inWords(chosen().choices, "or")));
        });
        order = [=] {
            if (text->text().trimmed().isEmpty()) {
                throw Refusal(tr("Type the new value.").toStdString());
            }
            return TableOrder{turn->value(),
                              chosen().name + " " + fromKeyboard(text->text().trimmed())};
        };
        begin();
    }

private:
    std::vector<TableValue> values_;
};

class PlayersForm : public OrderForm {
public:
    explicit PlayersForm(const Workbench& workbench)
        : OrderForm(workbench, tr("Add or remove a player"), tr("Make the change")) {
        addVariants(tr("What happens"), {{tr("A player joins"), [this] { addNewcomer(); }},
                                         {tr("A player leaves"), [this] { addLeaver(); }}});
        begin();
    }

private:
    void addNewcomer() {
        QComboBox* people = addList(tr("People"), {});
        std::optional<int> unplayed;
        for (const People& each : state().scenario->peoples) {
            if (!unplayed &&
                std::ranges::count(state().scenario->players, each.id, &PlayerInfo::id) == 0) {
                unplayed = people->count();
            }
            people->addItem(qt(each.name));
        }
        people->setCurrentIndex(unplayed.value_or(0));
        const QLineEdit* player = addText(tr("Player's name"));
        QLineEdit* home = addText(tr("Home hex"));
        home->setPlaceholderText(tr("Empty: as far from the others as there is room"));
        order = [this, people, home] {
            const std::string name = fromKeyboard(home->text().trimmed());
            return EnterOrder{static_cast<std::size_t>(people->currentIndex()),
                              name.empty() ? std::nullopt
                                           : std::optional(state().grid().named(name))};
        };
        apply = [this, player] { admit(fromKeyboard(player->text().trimmed())); };
    }
    void admit(const std::string& player) {
        std::vector orders{game().textOf(order())};
        if (!player.empty()) {
            Dice unused(Seed{}, 0);
            const Seat seat = game().play(orders.front(), unused).game->seats().back();
            orders.push_back(playerOrder(seat, player));
        }
        playAll(orders, {});
    }
    void addLeaver() {
        const QComboBox* player = addPlayers(tr("Player"));
        order = [player] { return LeaveOrder{static_cast<PlayerId>(player->currentIndex())}; };
        apply = [this] { play(order()); };
    }
};

} // namespace

void askForTableChange(const Workbench& workbench) {
    new TableForm(workbench);
}

void askAboutPlayers(const Workbench& workbench) {
    new PlayersForm(workbench);
}

void askForDeadline(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderForm::tr(text); };
    auto* form = new ForGame<RefereeDialog, ChronopiaGame, Order>(workbench, tr("Set a deadline"),
                                                                  tr("Set the deadline"));
    const std::optional<Due> was = form->state().deadline;
    constexpr int week = 7;
    auto* when = new QDateTimeEdit(
        was ? localTime(*was) : QDateTime(QDate::currentDate().addDays(week), QTime(20, 0)));
    when->setAccessibleName(tr("This turn's orders are due, in your own time"));
    when->setLocale(QLocale(QLocale::English, QLocale::UnitedKingdom));
    when->setDisplayFormat(QStringLiteral("ddd d MMMM yyyy, HH:mm"));
    when->setCalendarPopup(true);
    form->addNamed(firstControl(when));
    QCheckBox* lifted = form->body().add(checkBox(tr("Lift the deadline instead"), false));
    setShown(lifted, was.has_value());
    form->apply = [=] {
        form->play(DeadlineOrder{lifted->isChecked() ? std::nullopt
                                                     : std::optional(dueOf(when->dateTime()))});
    };
    form->open();
}

} // namespace thorns::chronopia
