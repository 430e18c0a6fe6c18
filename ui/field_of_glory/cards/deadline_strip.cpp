#include "field_of_glory/cards/deadline_strip.hpp"

#include "field_of_glory/dialogs/deadline_dialog.hpp"
#include "rules/field_of_glory/model/overview.hpp"
#include "shell/qt_dates.hpp"

#include <QTimer>

namespace thorns::field_of_glory {

DeadlineStrip::DeadlineStrip(const Workbench& workbench, void (*forfeit)(const Workbench&))
    : StepPanel(workbench, Look::Inset), text_(label({})),
      change_(button(
          tr("Change…"), [&workbench] { askForDeadline(workbench); }, Look::Link)),
      remedies_(new QWidget) {
    box().setContentsMargins(12, 3, 10, 3);
    box().setSpacing(1);
    add(row({text_, change_}));
    QHBoxLayout* links =
        row({button(
                 tr("Copy a reminder"),
                 [&workbench] { workbench.publisher.publish(PostKind::Reminder); }, Look::Link),
             button(
                 tr("Extend…"), [&workbench] { askForExtension(workbench); }, Look::Link),
             nullptr});
    if (forfeit != nullptr) {
        links->insertWidget(
            2, button(
                   tr("Forfeit…"), [&workbench, forfeit] { forfeit(workbench); }, Look::Link));
    }
    links->setContentsMargins({});
    links->setSpacing(16);
    add(remedies_)->setLayout(links);
    // The window may stay open for days.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &DeadlineStrip::followClock);
    timer->start(std::chrono::minutes(1));
    followClock();
}

void DeadlineStrip::followClock() {
    constexpr int nearDays = 3;
    const Due due = *game().due();
    const bool isNear = QDate::currentDate().daysTo(localTime(due).date()) <= nearDays;
    const std::array subjects{tr("%1"), tr("The attack: %1"), tr("The Prize: %1")};
    text_->setText(subjects[indexOf(overviewOf(game()).deadlineFor)].arg(dueFromNow(due)));
    setLook(this, isOverdue(due) ? Look::Warning : Look::Inset);
    setShown(change_, !isNear);
    setShown(remedies_, isNear);
}

} // namespace thorns::field_of_glory
