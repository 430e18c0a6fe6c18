#include "core/json.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace thorns {
namespace {

constexpr std::size_t lineWidth = 100;

std::string keyText(const Json& parent, const std::string& key) {
    return parent.is_object() ? Json(key).dump() + ": " : "";
}

/// The value on one line, or nothing if that would be wider than `room`.
std::optional<std::string> oneLine(const Json& value, std::size_t room) {
    if (!value.is_structured()) {
        return value.dump();
    }
    std::string line;
    for (const auto& item : value.items()) {
        const std::optional<std::string> part = oneLine(item.value(), room);
        if (!part) {
            return std::nullopt;
        }
        line += (line.empty() ? "" : ", ") + keyText(value, item.key()) + *part;
        if (line.size() + 2 > room) {
            return std::nullopt;
        }
    }
    return value.is_object() ? "{" + line + "}" : "[" + line + "]";
}

void appendJson(std::string& text, const Json& value, std::size_t indent) {
    const std::size_t used = text.size() - (text.rfind('\n') + 1);
    if (const auto line = oneLine(value, lineWidth - std::min(used + 1, lineWidth))) {
        text += *line;
        return;
    }
    text += value.is_object() ? "{" : "[";
    const char* separator = "\n";
    for (const auto& item : value.items()) {
        text += separator + std::string(indent + 2, ' ') + keyText(value, item.key());
        appendJson(text, item.value(), indent + 2);
        separator = ",\n";
    }
    text += "\n" + std::string(indent, ' ') + (value.is_object() ? "}" : "]");
}

} // namespace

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
        refuse(inQuotes(key) + " is missing.");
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
        const std::string wanted = folded(name);
        for (found = value_->begin(); found != value_->end() && folded(found.key()) != wanted;) {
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
    try {
        return checkedLine(whole, "the text", maxCharacters);
    } catch (const Refusal& refusal) {
        refuse(refusal.what());
    }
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
    const std::string word = folded(text());
    std::vector<std::string> choices;
    for (const std::string& candidate : words) {
        if (folded(candidate) == word) {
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
