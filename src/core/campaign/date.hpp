#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

// Days and hours of the real world.
namespace thorns {

using Date = std::chrono::year_month_day;

/// Only year-month-day, which means the same day in every country.
[[nodiscard]] std::optional<Date> parseDate(std::string_view text);
[[nodiscard]] std::string isoDate(Date date);

/// "31 January 2027", and back.
[[nodiscard]] std::string dateInWords(Date date);
[[nodiscard]] std::optional<Date> parseDateInWords(std::string_view text);

/// A time on a clock that is `offset` ahead of UTC.
struct ClockTime {
    std::chrono::minutes sinceMidnight{};
    std::chrono::minutes offset{};
    bool operator==(const ClockTime&) const = default;
};

/// "20:00 +01:00", "20:00 UTC+1", "19:00Z". A time without a zone would mean nothing abroad.
[[nodiscard]] std::optional<ClockTime> parseClockTime(std::string_view text);
/// "20:00 +01:00".
[[nodiscard]] std::string clockText(ClockTime time);
/// "20:00 UTC+01:00".
[[nodiscard]] std::string clockInWords(ClockTime time);

/// A time on the clocks of a named zone, which follow its summer time.
struct ZonedTime {
    std::chrono::minutes sinceMidnight{};
    std::string zone;
    bool operator==(const ZonedTime&) const = default;
};
using TimeOfDay = std::variant<ClockTime, ZonedTime>;

/// As parseClockTime, or "20:00 Europe/London". Only a Calendar knows whether that zone exists.
[[nodiscard]] std::optional<TimeOfDay> parseTimeOfDay(std::string_view text);
[[nodiscard]] std::string timeOfDayText(const TimeOfDay& time);
[[nodiscard]] std::string timeOfDayInWords(const TimeOfDay& time);

/// When something is due: at a time, or else by the end of a day wherever one is.
struct Due {
    Date date;
    std::optional<ClockTime> time;

    [[nodiscard]] std::optional<std::chrono::sys_seconds> instant() const;
    bool operator==(const Due&) const = default;
};

/// "2027-01-31", "2027-01-31 20:00 +01:00", and back.
[[nodiscard]] std::optional<Due> parseDue(std::string_view text);
[[nodiscard]] std::string dueAsTyped(const Due& due);
[[nodiscard]] Due dueAt(std::chrono::sys_seconds instant);
/// "2027-01-31T19:00:00Z", and back.
[[nodiscard]] std::string isoInstant(std::chrono::sys_seconds instant);
[[nodiscard]] std::optional<std::chrono::sys_seconds> parseInstant(std::string_view text);
/// "Sunday 31 January 2027, 20:00 UTC+01:00", or "2027-01-31" without a time.
[[nodiscard]] std::string dueInWords(const Due& due);

} // namespace thorns
