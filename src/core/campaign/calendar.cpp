#include "core/campaign/calendar.hpp"

#include "core/campaign/order_text.hpp"

namespace thorns {

Due Calendar::dueOn(Date day, const std::optional<TimeOfDay>& time) const {
    const auto* zoned = time ? std::get_if<ZonedTime>(&*time) : nullptr;
    if (zoned == nullptr) {
        return {day, time ? std::optional(std::get<ClockTime>(*time)) : std::nullopt};
    }
    if (zones != nullptr) {
        return {day, ClockTime{zoned->sinceMidnight, zones(*zoned, day)}};
    }
    constexpr std::chrono::hours widestOffset{14};
    const std::chrono::sys_seconds asIfUtc = std::chrono::sys_days(day) + zoned->sinceMidnight;
    if (!resolved || std::chrono::abs(asIfUtc - *resolved) > widestOffset) {
        throw Refusal("The step does not say when " + timeOfDayText(*time) + " was on " +
                      dateInWords(day) + ".");
    }
    return {day, ClockTime{zoned->sinceMidnight,
                           std::chrono::floor<std::chrono::minutes>(asIfUtc - *resolved)}};
}

void Calendar::check(const std::optional<TimeOfDay>& time) const {
    if (zones != nullptr) {
        (void)dueOn(today.value_or(std::chrono::sys_days()), time);
    }
}

bool Calendar::hasPassed(const Due& due) const {
    return due.time ? now && due.instant() < now : today && due.date < *today;
}

std::string withZoneResolved(std::string_view order, const Calendar& calendar) {
    if (order.find('/') != std::string_view::npos) {
        const auto [verb, rest] = firstWord(withoutComment(order));
        const std::optional<Halves> purpose = cutAt(rest, "for");
        const auto [day, hour] = firstWord(purpose ? trimmed(purpose->before) : rest);
        const std::optional<Date> date = parseDate(day);
        const std::optional<TimeOfDay> time = parseTimeOfDay(withoutFirstWord("at", hour));
        if (date && time && folded(verb) == "deadline") {
            return "deadline " + dueAsTyped(calendar.dueOn(*date, time)) +
                   (purpose ? " for " + std::string(purpose->after) : "");
        }
    }
    return std::string(order);
}

} // namespace thorns
