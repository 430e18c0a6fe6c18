#include "storage/clock.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <QDateTime>
#include <QTimeZone>

namespace thorns::storage {
namespace {

QTimeZone zoneNamed(const std::string& name) {
    if (QTimeZone zone(QByteArray::fromStdString(name)); zone.isValid()) {
        return zone;
    }
    std::vector<std::string> known;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        if (id.compare(QByteArrayView(name), Qt::CaseInsensitive) == 0) {
            return QTimeZone(id);
        }
        known.push_back(id.toStdString());
    }
    const std::optional<std::size_t> nearest = nearestName(name, known);
    throw Refusal("This computer knows no time zone called " + inQuotes(name) + ". " +
                  (nearest ? "Did you mean " + known[*nearest] + "?"
                           : "Name one for the deadline as in Europe/London."));
}

} // namespace

void tellTime(Campaign& campaign) {
    const QDateTime now = QDateTime::currentDateTime();
    campaign.setToday(
        std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(now.date()))),
        std::chrono::sys_seconds(std::chrono::seconds(now.toSecsSinceEpoch())));
}

std::chrono::minutes zoneOffset(const ZonedTime& time, Date day) {
    const QTimeZone zone = zoneNamed(time.zone);
    const QDate date =
        QDate(1970, 1, 1).addDays(std::chrono::sys_days(day).time_since_epoch().count());
    const QTime clock = QTime(0, 0).addSecs(static_cast<int>(time.sinceMidnight.count()) * 60);
    const QDateTime local(date, clock, zone);
    // The hour that the clocks skip in spring is counted as it was on the day before.
    const QDateTime real = local.isValid() ? local : QDateTime(date.addDays(-1), clock, zone);
    return std::chrono::minutes(real.offsetFromUtc() / 60);
}

} // namespace thorns::storage
