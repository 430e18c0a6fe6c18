#include "core/json/scenario_reading.hpp"

#include "core/json/image_data.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

namespace thorns {
namespace {

constexpr double farthestPoint = 100'000;

MapPoint pointFrom(const JsonReader& x, const JsonReader& y, double least) {
    return {x.number(least, farthestPoint), y.number(least, farthestPoint)};
}

std::shared_ptr<const std::string> readImageData(const JsonReader& json) {
    std::string uri = json.text();
    json.attempt([&] { checkImageData(uri); });
    return std::make_shared<const std::string>(std::move(uri));
}

} // namespace

bool isUsableName(std::string_view name) {
    return name.find_first_of(",#") == std::string_view::npos && !foldedLatin(name).empty();
}

void NameRegister::add(const std::vector<JsonReader>& spellings) {
    std::set<std::string> own;
    for (const JsonReader& spelling : spellings) {
        const std::string name = spelling.line(longestScenarioName);
        if (!isUsableName(name)) {
            spelling.refuse("a name needs a letter, and can have no comma or #.");
        }
        if (taken_.contains(foldedLatin(name))) {
            spelling.refuse("the name " + inQuotes(name) + " is used twice.");
        }
        own.insert(foldedLatin(name));
    }
    taken_.merge(own);
}

std::string readId(const JsonReader& json) {
    std::string id = json.line(longestScenarioName);
    if (id.find(' ') != std::string::npos) {
        json.refuse("an id must be one word.");
    }
    return id;
}

std::string readOptionalText(const JsonReader& json, std::string_view key) {
    const auto text = json.find(key);
    return text ? text->line(longestScenarioSentence) : "";
}

bool readFlag(const JsonReader& json, std::string_view key) {
    const auto flag = json.find(key);
    return flag && flag->boolean();
}

int readAmount(const JsonReader& json, std::string_view key, int most) {
    const auto amount = json.find(key);
    return amount ? amount->integer(0, most) : 0;
}

MapPoint readPoint(const JsonReader& json) {
    const auto parts = json.items(2, 2);
    return pointFrom(parts[0], parts[1], -farthestPoint);
}

Contour readContour(const JsonReader& json) {
    constexpr std::size_t mostPoints = 1000;
    const auto coordinate = [](std::string_view text) {
        const bool negative = text.starts_with('-');
        const std::optional<int> number = wholeNumber(text.substr(negative ? 1 : 0));
        return number && *number <= farthestPoint ? std::optional(negative ? -*number : *number)
                                                  : std::nullopt;
    };
    const std::string text = json.text();
    Contour contour;
    for (FirstWord cut = firstWord(text); !cut.word.empty() && contour.size() <= mostPoints;
         cut = firstWord(cut.rest)) {
        const std::size_t comma = cut.word.find(',');
        const std::optional<int> x = coordinate(cut.word.substr(0, comma));
        const std::optional<int> y = coordinate(cut.word.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y) {
            json.refuse("expected a point such as 10,20, found " + inQuotes(cut.word) + ".");
        }
        contour.push_back({static_cast<double>(*x), static_cast<double>(*y)});
    }
    if (contour.size() < 2 || contour.size() > mostPoints) {
        json.refuse("a line needs from 2 to " + grouped(mostPoints) + " points.");
    }
    return contour;
}

MapSheet readSheet(const JsonReader& json) {
    const auto data = json.find("image_data");
    const auto size = json["size"].items(2, 2);
    const MapPoint whole = pointFrom(size[0], size[1], 1);
    MapRect frame{{}, whole};
    if (const auto given = json.find("frame")) {
        const auto parts = given->items(4, 4);
        frame = {pointFrom(parts[0], parts[1], 0), pointFrom(parts[2], parts[3], 1)};
    }
    const auto legend = json.find("legend");
    const std::string image = json["image"].line(longestScenarioName);
    return {foldedLatin(image).empty() ? image : replaced(foldedLatin(image), " ", "-"), whole,
            frame, legend ? std::optional(readPoint(*legend)) : std::nullopt,
            data ? readImageData(*data) : nullptr};
}

Date readDate(const JsonReader& json) {
    const std::optional<Date> date = parseDate(json.text());
    if (!date) {
        json.refuse("expected a day such as \"2027-01-31\", found " + inQuotes(json.text()) + ".");
    }
    return *date;
}

} // namespace thorns
