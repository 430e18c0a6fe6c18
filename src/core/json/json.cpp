#include "core/json/json.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace thorns {
namespace {

constexpr std::size_t lineWidth = 100;

void appendString(std::string& text, const std::string& value) {
    // Nearly all are plain, and the library is slow to set up for each.
    if (std::ranges::all_of(
            value, [](char it) { return it >= ' ' && it <= '~' && it != '"' && it != '\\'; })) {
        text.append(1, '"').append(value).append(1, '"');
    } else {
        text += Json(value).dump();
    }
}

void appendPrimitive(std::string& text, const Json& value) {
    if (value.is_string()) {
        appendString(text, value.get_ref<const std::string&>());
    } else if (value.is_binary()) {
        text.append(reinterpret_cast<const char*>(value.get_binary().data()),
                    value.get_binary().size());
    } else if (value.is_number_integer()) {
        text += value.is_number_unsigned() ? std::to_string(value.get<std::uint64_t>())
                                           : std::to_string(value.get<std::int64_t>());
    } else {
        text += value.is_null() ? "null" : value.dump();
    }
}

void appendKey(std::string& text, const Json& parent, const Json::const_iterator& item) {
    if (parent.is_object()) {
        appendString(text, item.key());
        text += ": ";
    }
}

/// False, with a part of it written, if a list or an object would end beyond `limit`.
bool appendOnOneLine(std::string& text, const Json& value, std::size_t limit) {
    if (!value.is_structured()) {
        appendPrimitive(text, value);
        return true;
    }
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text += item == value.begin() ? "" : ", ";
        appendKey(text, value, item);
        if (!appendOnOneLine(text, *item, limit) || text.size() >= limit) {
            return false;
        }
    }
    text += value.is_object() ? '}' : ']';
    return true;
}

void appendJson(std::string& text, const Json& value, std::size_t indent) {
    const std::size_t start = text.size();
    if (appendOnOneLine(text, value, text.rfind('\n') + lineWidth)) {
        return;
    }
    text.resize(start + 1);
    for (auto item = value.begin(); item != value.end(); ++item) {
        text.append(item == value.begin() ? "\n" : ",\n").append(indent + 2, ' ');
        appendKey(text, value, item);
        appendJson(text, *item, indent + 2);
    }
    text.append(1, '\n').append(indent, ' ').append(1, value.is_object() ? '}' : ']');
}

} // namespace

Json objectWithRoomFor(std::size_t keys) {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(keys);
    return json;
}

Json preformattedJson(const Json& value, std::size_t depth) {
    const std::string margin = "\n" + std::string(2 * depth, ' ');
    std::string text = margin;
    appendJson(text, value, 2 * depth);
    return Json::binary({text.begin() + std::ssize(margin), text.end()});
}

std::string readableJson(const Json& value) {
    std::string text;
    appendJson(text, value, 0);
    return text + "\n";
}

JsonReader::JsonReader(const Json& value, std::string path)
    : value_(&value), path_(std::move(path)) {}

JsonReader JsonReader::operator[](std::string_view key) const {
    std::optional<JsonReader> found = find(key);
    if (!found) {
        const std::vector<std::string> present = keys();
        const std::optional<std::size_t> nearest = nearestName(key, present);
        const bool isSlip = nearest && present[*nearest] != key;
        refuse(inQuotes(key) + " is missing." +
               (isSlip ? " The nearest key is " + inQuotes(present[*nearest]) + "." : ""));
    }
    return std::move(*found);
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
    if (!value_->is_object()) {
        expected("an object");
    }
    const std::string name(key);
    auto found = value_->find(name);
    if (found == value_->end()) {
        // Some keys are a scenario's own ids, which match like any name.
        const std::string wanted = foldedLatin(name);
        for (found = value_->begin();
             found != value_->end() && foldedLatin(found.key()) != wanted;) {
            ++found;
        }
    }
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return JsonReader(*found, path_.empty() ? name : path_ + "." + name);
}

std::vector<std::string> JsonReader::keys() const {
    if (!value_->is_object()) {
        expected("an object");
    }
    std::vector<std::string> names;
    for (const auto& item : value_->items()) {
        names.push_back(item.key());
    }
    return names;
}

std::vector<JsonReader> JsonReader::items() const {
    if (!value_->is_array()) {
        expected("a list");
    }
    std::vector<JsonReader> readers;
    for (const Json& item : *value_) {
        readers.emplace_back(item, path_ + "[" + std::to_string(readers.size()) + "]");
    }
    return readers;
}

std::vector<JsonReader> JsonReader::items(std::size_t least, std::size_t most) const {
    if (value_->is_array() && (value_->size() < least || value_->size() > most)) {
        refuse("expected " + (least == most ? "" : grouped(least) + " to ") + grouped(most) +
               " entries, found " + grouped(value_->size()) + ".");
    }
    return items();
}

std::vector<JsonReader> JsonReader::itemsOf(std::string_view key, std::size_t most) const {
    const std::optional<JsonReader> list = find(key);
    return list ? list->items(0, most) : std::vector<JsonReader>{};
}

std::string JsonReader::text() const {
    if (!value_->is_string()) {
        expected("text");
    }
    return value_->get<std::string>();
}

std::string JsonReader::line(std::size_t maxCharacters) const {
    const std::string whole = text();
    return attempt([&] { return checkedLine(whole, "the text", maxCharacters); });
}

int JsonReader::integer(int least, int most) const {
    // Some formatters write 3 as 3.0.
    if (!value_->is_number() || std::trunc(value_->get<double>()) != value_->get<double>() ||
        value_->get<double>() < least || value_->get<double>() > most) {
        expected("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value_->get<int>();
}

std::uint64_t JsonReader::unsignedInteger() const {
    if (value_->is_number_unsigned()) {
        return value_->get<std::uint64_t>();
    }
    std::uint64_t number = 0;
    std::string digits = value_->is_string() ? text() : value_->dump();
    digits.resize(digits.size() - (digits.ends_with(".0") ? 2 : 0));
    const char* const end = digits.data() + digits.size();
    if (const auto read = std::from_chars(digits.data(), end, number);
        read.ec != std::errc{} || read.ptr != end) {
        expected("a whole number, 0 or more");
    }
    return number;
}

double JsonReader::number(double least, double most) const {
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
        expected("a number from " + Json(least).dump() + " to " + Json(most).dump());
    }
    return value_->get<double>();
}

bool JsonReader::boolean() const {
    if (!value_->is_boolean()) {
        expected("true or false");
    }
    return value_->get<bool>();
}

std::size_t JsonReader::oneOf(const std::vector<std::string>& words) const {
    const std::string word = foldedLatin(text());
    std::vector<std::string> choices;
    for (const std::string& candidate : words) {
        if (foldedLatin(candidate) == word) {
            return choices.size();
        }
        choices.push_back(inQuotes(candidate));
    }
    expected(inWords(choices, "or"));
}

void JsonReader::refuse(const std::string& cause) const {
    throw Refusal(path_.empty() ? cause : path_ + ": " + cause);
}

void JsonReader::expected(const std::string& what) const {
    std::string found = value_->is_array() ? "a list" : "an object";
    if (value_->is_primitive()) {
        found = value_->is_string() ? inQuotes(value_->get<std::string>()) : value_->dump();
    }
    refuse("expected " + what + ", found " + found + ".");
}

} // namespace thorns
