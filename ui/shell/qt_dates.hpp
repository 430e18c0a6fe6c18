#pragma once

#include "core/campaign/date.hpp"

#include <QDateTime>

// Days and deadlines in the organiser's own zone.
namespace thorns {

[[nodiscard]] QDate qtDate(Date date);
[[nodiscard]] Date dateOf(QDate date);

/// For a deadline without a time, the end of its day here.
[[nodiscard]] QDateTime localTime(const Due& due);
[[nodiscard]] Due dueOf(const QDateTime& local);

[[nodiscard]] bool isOverdue(const Due& due);
/// "Due Sunday 31 January 2027, 20:00, in 3 days".
[[nodiscard]] QString dueFromNow(const Due& due);

} // namespace thorns
