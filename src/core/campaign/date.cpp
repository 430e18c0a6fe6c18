#include "core/campaign/date.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace thorns {
namespace {

constexpr std::array<std::string_view, 12> months{"January",   "February", "March",    "April",
                                                  "May",       "June",     "July",     "August",
                                                  "September", "October",  "November", "December"};
constexpr std::array<std::string_view, 7> weekdays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                   "Thursday", "Friday", "Saturday"};

std::string twoDigits(long long number) {
    return std::to_string(100 + number).substr(1);
}

std::string hoursAndMinutes(std::chrono::minutes time) {
    return twoDigits(time.count() / 60) + ":" + twoDigits(time.count() % 60);
}

/// "20:00", "2000", "20:00:00" or "20".
std::optional<std::chrono::minutes> minutesIn(std::string_view text, int mostHours) {
    std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() == 1 && text.size() == 4) {
        parts = {text.substr(0, 2), text.substr(2)};
    }
    const std::optional<int> hours = wholeNumber(parts[0]);
    const std::optional<int> minutes = parts.size() > 1 ? wholeNumber(parts[1]) : 0;
    if (!hours || !minutes || *hours > mostHours || *minutes > 59 || parts.size() > 3 ||
        (parts.size() > 1 && parts[1].size() != 2) || (parts.size() == 3 && parts[2] != "00")) {
        return std::nullopt;
    }
    return std::chrono::minutes(*hours * 60 + *minutes);
}

std::string offsetText(std::chrono::minutes offset) {
    return (offset.count() < 0 ? "-" : "+") + hoursAndMinutes(std::chrono::abs(offset));
}

} // namespace

std::optional<Date> parseDate(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '-');
    if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2) {
        return std::nullopt;
    }
    const int year = wholeNumber(parts[0]).value_or(0);
    const auto number = [](std::string_view part) {
        return static_cast<unsigned>(wholeNumber(part).value_or(0));
    };
    const Date date{std::chrono::year(year), std::chrono::month(number(parts[1])),
                    std::chrono::day(number(parts[2]))};
    return year >= 1000 && date.ok() ? std::optional(date) : std::nullopt;
}

std::string isoDate(Date date) {
    return std::to_string(static_cast<int>(date.year())) + "-" +
           twoDigits(static_cast<unsigned>(date.month())) + "-" +
           twoDigits(static_cast<unsigned>(date.day()));
}

std::string dateInWords(Date date) {
    return std::to_string(static_cast<unsigned>(date.day())) + " " +
           std::string(months[static_cast<unsigned>(date.month()) - 1]) + " " +
           std::to_string(static_cast<int>(date.year()));
}

std::optional<Date> parseDateInWords(std::string_view text) {
    const FirstWord day = firstWord(text);
    const FirstWord month = firstWord(day.rest);
    const std::ptrdiff_t number = std::ranges::find(months, month.word) - months.begin() + 1;
    return parseDate(std::string(month.rest) + "-" + std::to_string(number) + "-" +
                     std::string(day.word));
}

std::optional<ClockTime> parseClockTime(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789:"), text.size());
    const std::optional<std::chrono::minutes> time = minutesIn(text.substr(0, end), 23);
    const std::string_view zone = trimmed(text.substr(end));
    const std::size_t sign = std::min(zone.find_first_of("+-"), zone.size());
    const std::string name = folded(zone.substr(0, sign));
    if (!time || zone.empty() || !(name.empty() || name == "z" || name == "utc" || name == "gmt")) {
        return std::nullopt;
    }
    if (sign == zone.size()) {
        return name.empty() ? std::nullopt : std::optional(ClockTime{*time, {}});
    }
    const std::optional<std::chrono::minutes> offset = minutesIn(zone.substr(sign + 1), 14);
    return offset ? std::optional(ClockTime{*time, zone[sign] == '-' ? -*offset : *offset})
                  : std::nullopt;
}

std::string clockText(ClockTime time) {
    return hoursAndMinutes(time.sinceMidnight) + " " + offsetText(time.offset);
}

std::string clockInWords(ClockTime time) {
    return hoursAndMinutes(time.sinceMidnight) + " UTC" +
           (time.offset.count() == 0 ? "" : offsetText(time.offset));
}

std::optional<TimeOfDay> parseTimeOfDay(std::string_view text) {
    constexpr std::size_t longestZone = 60;
    const auto [hour, zone] = firstWord(text);
    if (zone.find('/') == std::string_view::npos) {
        return parseClockTime(text);
    }
    const bool isName = zone.size() <= longestZone && std::ranges::all_of(zone, [](char it) {
                            return std::isalnum(static_cast<unsigned char>(it)) != 0 ||
                                   std::string_view("/_-+ ").find(it) != std::string_view::npos;
                        });
    const std::optional<std::chrono::minutes> time = minutesIn(hour, 23);
    if (!time || !isName) {
        return std::nullopt;
    }
    return ZonedTime{*time, replaced(std::string(zone), " ", "_")};
}

std::string timeOfDayText(const TimeOfDay& time) {
    const auto* zoned = std::get_if<ZonedTime>(&time);
    return zoned != nullptr ? hoursAndMinutes(zoned->sinceMidnight) + " " + zoned->zone
                            : clockText(std::get<ClockTime>(time));
}

std::string timeOfDayInWords(const TimeOfDay& time) {
    const auto* fixed = std::get_if<ClockTime>(&time);
    return fixed != nullptr ? clockInWords(*fixed) : timeOfDayText(time);
}

std::optional<std::chrono::sys_seconds> Due::instant() const {
    if (!time) {
        return std::nullopt;
    }
    return std::chrono::sys_days(date) + time->sinceMidnight - time->offset;
}

std::optional<Due> parseDue(std::string_view text) {
    const auto [day, hour] = firstWord(text);
    const std::optional<Date> date = parseDate(day);
    const std::optional<ClockTime> time = parseClockTime(hour);
    return date && (time || hour.empty()) ? std::optional(Due{*date, time}) : std::nullopt;
}

std::string dueAsTyped(const Due& due) {
    return isoDate(due.date) + (due.time ? " " + clockText(*due.time) : "");
}

Due dueAt(std::chrono::sys_seconds instant) {
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    return {Date(day), ClockTime{std::chrono::floor<std::chrono::minutes>(instant - day), {}}};
}

std::string isoInstant(std::chrono::sys_seconds instant) {
    const Due due = dueAt(instant);
    return isoDate(due.date) + "T" + hoursAndMinutes(due.time->sinceMidnight) + ":00Z";
}

std::optional<std::chrono::sys_seconds> parseInstant(std::string_view text) {
    const std::optional<Due> due = parseDue(replaced(std::string(text), "T", " "));
    return due ? due->instant() : std::nullopt;
}

std::string dueInWords(const Due& due) {
    if (!due.time) {
        return isoDate(due.date);
    }
    return std::string(weekdays[std::chrono::weekday(due.date).c_encoding()]) + " " +
           dateInWords(due.date) + ", " + clockInWords(*due.time);
}

} // namespace thorns
