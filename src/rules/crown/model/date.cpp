#include "rules/crown/model/date.hpp"

#include "core/text/strings.hpp"

namespace thorns::crown {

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
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(date.year())) + "-" +
           twoDigits(static_cast<unsigned>(date.month())) + "-" +
           twoDigits(static_cast<unsigned>(date.day()));
}

} // namespace thorns::crown
