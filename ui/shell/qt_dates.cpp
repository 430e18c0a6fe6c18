#include "shell/qt_dates.hpp"

#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"

#include <QCoreApplication>
#include <QLocale>

namespace thorns {

QDate qtDate(Date date) {
    return QDate(1970, 1, 1).addDays(std::chrono::sys_days(date).time_since_epoch().count());
}

Date dateOf(QDate date) {
    return std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

QDateTime localTime(const Due& due) {
    const std::optional<std::chrono::sys_seconds> instant = due.instant();
    return instant ? QDateTime::fromSecsSinceEpoch(instant->time_since_epoch().count())
                   : qtDate(due.date).endOfDay();
}

Due dueOf(const QDateTime& local) {
    using std::chrono::minutes;
    return {dateOf(local.date()),
            ClockTime{minutes(local.time().hour() * 60 + local.time().minute()),
                      minutes(local.offsetFromUtc() / 60)}};
}

bool isOverdue(const Due& due) {
    return localTime(due) < QDateTime::currentDateTime();
}

QString dueFromNow(const Due& due) {
    const auto tr = [](const char* text) { return QCoreApplication::translate("Due", text); };
    const QDateTime time = localTime(due);
    const auto days = static_cast<int>(QDate::currentDate().daysTo(time.date()));
    QString when = (days > 0 ? tr("in %1") : tr("%1 ago")).arg(qt(counted(std::abs(days), "day")));
    if (days == 0) {
        when = isOverdue(due) ? tr("earlier today") : tr("today");
    }
    return tr("Due %1, %2")
        .arg(QLocale(QLocale::English)
                 .toString(time, due.time ? u"ddd d MMMM yyyy, HH:mm" : u"d MMMM yyyy"),
             when);
}

} // namespace thorns
