#include "crown/dialogs/deadline_dialog.hpp"

#include "crown/dialogs/order_dialog.hpp"
#include "shell/qt_dates.hpp"
#include "shell/qt_text.hpp"

#include <QCalendarWidget>
#include <QCheckBox>
#include <QSpinBox>
#include <QTextCharFormat>
#include <QTimeEdit>

#include <algorithm>

namespace thorns::crown {
namespace {

class DeadlineDialog : public OrderDialog {
public:
    DeadlineDialog(const Workbench& bench, int moreDays)
        : OrderDialog(bench, tr("Set a deadline"), tr("Set the deadline"), 54),
          extends_(moreDays > 0), calendar_(new QCalendarWidget), time_(new QTimeEdit),
          zone_(label({}, Look::Muted)) {
        body().add(label(
            tr("When is the next result due? Nothing happens by itself when the time passes.")));
        addDayAndTime(moreDays);
        addUsualLength();
        if (state().deadline) {
            const auto lift = [this] {
                play(DeadlineOrder{}, tr("The deadline is lifted."));
                reject();
            };
            body().add(row({button(tr("Lift the deadline"), lift, Look::Link), nullptr}));
        }
        apply = [this] { playEach(orders(), tr("The deadline is set.")); };
    }

private:
    static constexpr int suggestedDays = 28;

    [[nodiscard]] Due chosen() const {
        return dueOf(QDateTime(calendar_->selectedDate(), time_->time()));
    }

    void addDayAndTime(int moreDays) {
        const QDate today = QDate::currentDate();
        const std::optional<UsualLength>& usual = state().arranged().usualLength;
        const Due present =
            state().due().value_or(Due{dateOf(today.addDays(usual ? usual->days : suggestedDays)),
                                       usual ? usual->time : std::nullopt});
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
        const std::optional<UsualLength>& usual = state().arranged().usualLength;
        everyBattle_ = new QCheckBox(tr("From now on, give each battle"));
        everyBattle_->setChecked(usual.has_value());
        days_ = numberField(tr("Usual length"), 1, UsualLength::mostDays,
                            usual ? usual->days : suggestedDays);
        days_->setEnabled(usual.has_value());
        body().add(row({everyBattle_, days_, shortLabel(tr("days")), nullptr}));
        connect(everyBattle_, &QCheckBox::toggled, days_, &QWidget::setEnabled);
        if (!state().deadline) {
            connect(days_, &QSpinBox::valueChanged, this, [this](int days) {
                calendar_->setSelectedDate(QDate::currentDate().addDays(days));
            });
        }
    }

    [[nodiscard]] std::vector<Order> orders() const {
        const Due due = chosen();
        const std::optional<UsualLength>& was = state().arranged().usualLength;
        std::vector<Order> orders;
        // Before an attack, the usual length should count from that attack.
        const bool onlyUsual = everyBattle_->isChecked() && !state().deadline &&
                               !state().battleUnderWay() &&
                               qtDate(due.date) == QDate::currentDate().addDays(days_->value());
        if (due != state().due() && !onlyUsual) {
            orders.emplace_back(DeadlineOrder{due.date, due.time});
        }
        // An extension to another hour leaves the usual one alone.
        const bool differs =
            !was || was->days != days_->value() || (!extends_ && was->time != due.time);
        if (everyBattle_->isChecked() ? differs : was.has_value()) {
            orders.emplace_back(UsualLengthOrder{
                everyBattle_->isChecked() ? std::optional(UsualLength{days_->value(), due.time})
                                          : std::nullopt});
        }
        return orders;
    }

    bool extends_;
    QCalendarWidget* calendar_;
    QTimeEdit* time_;
    QLabel* zone_;
    QCheckBox* everyBattle_ = nullptr;
    QSpinBox* days_ = nullptr;
};

} // namespace

void askForDeadline(const Workbench& bench) {
    (new DeadlineDialog(bench, 0))->open();
}

void askForExtension(const Workbench& bench) {
    constexpr int week = 7;
    (new DeadlineDialog(bench, week))->open();
}

} // namespace thorns::crown
