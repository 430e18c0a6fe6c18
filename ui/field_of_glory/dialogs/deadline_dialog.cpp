#include "field_of_glory/dialogs/deadline_dialog.hpp"

#include "field_of_glory/dialogs/shared_dialog.hpp"
#include "shell/qt_dates.hpp"
#include "shell/qt_text.hpp"

#include <QCalendarWidget>
#include <QCheckBox>
#include <QSpinBox>
#include <QTextCharFormat>
#include <QTimeEdit>
#include <QTimeZone>

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

class DeadlineDialog : public SharedDialog {
public:
    DeadlineDialog(const Workbench& workbench, int moreDays)
        : SharedDialog(workbench, tr("Set a deadline"), tr("Set the deadline"), 54),
          zones_(workbench.document.campaign().calendar()), extends_(moreDays > 0),
          purpose_(dropDown(tr("What is due"))), calendar_(new QCalendarWidget),
          time_(new QTimeEdit), zone_(label({}, Look::Muted)) {
        addPurpose();
        body().add(label(tr("Nothing happens by itself when the time passes."), Look::Muted));
        addDayAndTime(moreDays);
        addUsualLength();
        if (game().due()) {
            const auto lift = [this] {
                playEach({DeadlineOrder{}}, tr("The deadline is lifted."));
                reject();
            };
            body().add(row({button(tr("Lift the deadline"), lift, Look::Link), nullptr}));
        }
        apply = [this] { playEach(orders(), tr("The deadline is set.")); };
    }

private:
    static constexpr int suggestedDays = 28;

    void addPurpose() {
        if (overview().awaited == Wait::Attack) {
            purpose_->addItem(tr("Declaring the attack"), static_cast<int>(Wait::Attack));
        } else if (overview().awaited == Wait::Prize) {
            purpose_->addItem(tr("Choosing the Prize"), static_cast<int>(Wait::Prize));
        }
        purpose_->addItem(board().scenario().rounds ? tr("The round's results")
                                                    : tr("The next battle's result"),
                          static_cast<int>(Wait::Result));
        if (game().due()) {
            purpose_->setCurrentIndex(
                std::max(purpose_->findData(static_cast<int>(overview().deadlineFor)), 0));
        }
        setShown(body().add(named(purpose_)), purpose_->count() > 1);
    }

    [[nodiscard]] Wait purpose() const {
        return static_cast<Wait>(purpose_->currentData().toInt());
    }

    [[nodiscard]] Due chosen() const {
        return dueOf(QDateTime(calendar_->selectedDate(), time_->time()));
    }

    /// In this computer's zone by its name, so that later deadlines follow its summer time.
    [[nodiscard]] TimeOfDay usualTime() const {
        const ClockTime time = *chosen().time;
        const QTimeZone zone = QTimeZone::systemTimeZone();
        return zone.hasDaylightTime() && zone.id().contains('/')
                   ? TimeOfDay(ZonedTime{time.sinceMidnight, zone.id().toStdString()})
                   : time;
    }

    /// The deadline has no time if this computer does not know its zone.
    [[nodiscard]] Due usualOn(Date day) const {
        const std::optional<UsualLength>& usual = arranged().usualLength;
        try {
            return zones_.dueOn(day, usual ? usual->time : std::nullopt);
        } catch (const Refusal&) {
            return {day, std::nullopt};
        }
    }

    void addDayAndTime(int moreDays) {
        const QDate today = QDate::currentDate();
        const std::optional<UsualLength>& usual = arranged().usualLength;
        const Due present = game().due().value_or(
            usualOn(dateOf(today.addDays(usual ? usual->days : suggestedDays))));
        QDate day = localTime(present).date();
        day = moreDays > 0 ? std::max(day, today).addDays(moreDays) : day;
        body().add(firstControl(calendar_))->setAccessibleName(tr("Deadline"));
        calendar_->setLocale(QLocale(QLocale::English, QLocale::UnitedKingdom));
        calendar_->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
        for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday}) {
            calendar_->setWeekdayTextFormat(weekend, {});
        }
        calendar_->setSelectedDate(day);
        connect(calendar_, &QCalendarWidget::activated, this, &QDialog::accept);

        time_->setAccessibleName(tr("Time"));
        time_->setDisplayFormat(QStringLiteral("HH:mm"));
        time_->setTime(present.time ? localTime(present).time() : QTime(20, 0));
        body().add(row({shortLabel(tr("At")), time_, zone_}));
        const auto showZone = [this] {
            zone_->setText(
                tr("your time. Posts will say: %1").arg(qt(clockInWords(*chosen().time))));
        };
        connect(calendar_, &QCalendarWidget::selectionChanged, this, showZone);
        connect(time_, &QTimeEdit::timeChanged, this, showZone);
        showZone();
    }

    void addUsualLength() {
        const std::optional<UsualLength>& usual = arranged().usualLength;
        everyBattle_ = new QCheckBox(tr("From now on, give each battle"));
        everyBattle_->setChecked(usual.has_value());
        days_ = numberField(tr("Usual length"), 1, UsualLength::mostDays,
                            usual ? usual->days : suggestedDays);
        days_->setEnabled(usual.has_value());
        body().add(row({everyBattle_, days_, shortLabel(tr("days")), nullptr}));
        connect(everyBattle_, &QCheckBox::toggled, days_, &QWidget::setEnabled);
        if (!game().due()) {
            connect(days_, &QSpinBox::valueChanged, this, [this](int days) {
                calendar_->setSelectedDate(QDate::currentDate().addDays(days));
            });
        }
    }

    [[nodiscard]] std::vector<SharedOrder> orders() const {
        const Due due = chosen();
        const std::optional<UsualLength>& was = arranged().usualLength;
        std::vector<SharedOrder> orders;
        // Before an attack, the usual length should count from that attack.
        const bool onlyUsual = everyBattle_->isChecked() && !game().due() &&
                               overview().awaited != Wait::Result &&
                               qtDate(due.date) == QDate::currentDate().addDays(days_->value());
        if ((due != game().due() || purpose() != overview().deadlineFor) && !onlyUsual) {
            orders.emplace_back(DeadlineOrder{due.date, due.time, purpose()});
        }
        // An extension to another hour leaves the usual one alone, as does the same hour abroad.
        const bool keepsTime =
            was &&
            (extends_ || (purpose() != Wait::Result && !onlyUsual) || was->time == usualTime() ||
             (was->time && std::holds_alternative<ZonedTime>(*was->time) &&
              usualOn(due.date).instant() == due.instant()));
        const bool differs = !keepsTime || was->days != days_->value();
        if (everyBattle_->isChecked() ? differs : was.has_value()) {
            orders.emplace_back(
                UsualLengthOrder{everyBattle_->isChecked()
                                     ? std::optional(UsualLength{
                                           days_->value(), keepsTime ? was->time : usualTime()})
                                     : std::nullopt});
        }
        return orders;
    }

    Calendar zones_;
    bool extends_;
    QComboBox* purpose_;
    QCalendarWidget* calendar_;
    QTimeEdit* time_;
    QLabel* zone_;
    QCheckBox* everyBattle_ = nullptr;
    QSpinBox* days_ = nullptr;
};

} // namespace

void askForDeadline(const Workbench& workbench) {
    (new DeadlineDialog(workbench, 0))->open();
}

void askForExtension(const Workbench& workbench) {
    constexpr int week = 7;
    (new DeadlineDialog(workbench, week))->open();
}

} // namespace thorns::field_of_glory
