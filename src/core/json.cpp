#include "core/json.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns {
namespace {

constexpr int deepestNesting = 32;
constexpr std::size_t lineWidth = 100;

/// The library's message without its code, its position and the raw bytes that it last read.
std::string causeOf(const Json::exception& error) {
    std::string cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.erase(0, dash == std::string::npos ? cause.find("] ") + 2 : dash + 3);
    return cause.substr(0, cause.find("; last read"));
}

std::string placeOf(std::string_view text, std::size_t byte) {
    const std::string_view before = text.substr(0, byte);
    const std::size_t lineStart = before.rfind('\n') + 1;
    const std::size_t column = codePoints(before.substr(lineStart)).size() + 1;
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(column);
}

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

Json parseJson(std::string_view text) {
    if (trimmed(text).empty()) {
        throw Refusal("the file is empty.");
    }
    // Copying and printing JSON recurse, so depth must be bounded before either happens.
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        if (depth > deepestNesting) {
            throw Refusal("the JSON is nested more than " + std::to_string(deepestNesting) +
                          " levels deep.");
        }
        return true;
    };
    try {
        return Json::parse(text, limitDepth);
    } catch (const Json::parse_error& error) {
        const bool cutShort = error.byte > text.size();
        throw Refusal(
            placeOf(text, error.byte - 1) + ": " +
            (cutShort ? "the file ends too early." : "not valid JSON (" + causeOf(error) + ")."));
    } catch (const Json::exception& error) {
        throw Refusal("not valid JSON (" + causeOf(error) + ").");
    }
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
        refuse(inQuotes(key) + " is missing.");
    }
    return std::move(*found);
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
    if (!value_->is_object()) {
        expected("an object");
    }
    const std::string name(key);
    const auto found = value_->find(name);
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
    std::vector<JsonReader> readers = items();
    if (readers.size() < least || readers.size() > most) {
        refuse("expected " + (least == most ? "" : std::to_string(least) + " to ") +
               std::to_string(most) + " entries, found " + std::to_string(readers.size()) + ".");
    }
    return readers;
}

std::vector<JsonReader> JsonReader::itemsOf(std::string_view key) const {
    const std::optional<JsonReader> list = find(key);
    return list ? list->items() : std::vector<JsonReader>{};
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
    if (!value_->is_number_integer() || value_->get<double>() < least ||
        value_->get<double>() > most) {
        expected("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value_->get<int>();
}

std::uint64_t JsonReader::unsignedInteger() const {
    if (!value_->is_number_unsigned()) {
        expected("a whole number, 0 or more");
    }
    return value_->get<std::uint64_t>();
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
