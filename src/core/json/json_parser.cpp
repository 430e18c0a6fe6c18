#include "core/json/json.hpp"
#include "core/limits.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace thorns {
namespace {

/// The library's message without its code, its position and the raw bytes that it last read.
std::string causeOf(const Json::exception& error) {
    std::string cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.erase(0, dash == std::string::npos ? cause.find("] ") + 2 : dash + 3);
    return cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
}

std::string syntaxFault(std::string_view text, std::size_t byte, const Json::exception& error) {
    const std::string_view before = text.substr(0, byte);
    const std::size_t lineStart = before.rfind('\n') + 1;
    const auto characters = std::ranges::count_if(before.substr(lineStart), [](char part) {
        return (static_cast<unsigned char>(part) & 0xC0U) != 0x80U;
    });
    const std::string place = "line " + std::to_string(std::ranges::count(before, '\n') + 1) +
                              ", column " + std::to_string(characters + 1) + ": ";
    if (byte >= text.size()) {
        return place + "the file ends too early.";
    }
    const std::string_view line = text.substr(lineStart, text.find('\n', lineStart) - lineStart);
    const bool curly =
        line.find("“") != std::string_view::npos || line.find("”") != std::string_view::npos;
    return place + "not valid JSON (" + causeOf(error) + ")." +
           (curly ? " The line has curly quotes, as Word types them. JSON needs straight ones."
                  : "");
}

/// Builds a value as the library would, but stops at our limits, and at a key that is given twice,
/// of which the library would silently keep the last.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, Json& root) : text_(text), root_(root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        if (!level.keys.insert(foldedLatin(name)).second) {
            JsonReader(root_, path()).refuse(inQuotes(name) + " is given twice. Keep only one.");
        }
        if (level.keys.size() > limits::keysOfAnObject) {
            JsonReader(root_, path())
                .refuse("an object has more than " + grouped(limits::keysOfAnObject) + " keys.");
        }
        std::ranges::transform(name, name.begin(), [](char letter) {
            return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        });
        level.key = std::move(name);
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const Json::exception& error) override {
        throw Refusal(syntaxFault(text_, read - 1, error));
    }

private:
    /// An object or a list that is still open. It joins its parent when it closes.
    struct Level {
        Json value;
        std::string key;
        std::set<std::string> keys;
        /// An ordered_json object copies its members whole each time it grows, so they wait here.
        std::vector<std::pair<std::string, Json>> members;
    };

    bool add(Json value) {
        if (++values_ > limits::jsonValues) {
            throw Refusal("the JSON has more than " + grouped(limits::jsonValues) + " values.");
        }
        if (levels_.empty()) {
            root_ = std::move(value);
        } else if (Level& level = levels_.back(); level.value.is_array()) {
            level.value.push_back(std::move(value));
        } else {
            level.members.emplace_back(level.key, std::move(value));
        }
        return true;
    }

    bool open(Json empty) {
        // Copying and printing JSON recurse, so depth must be bounded before either happens.
        if (levels_.size() == limits::jsonNesting) {
            throw Refusal("the JSON is nested more than " + grouped(limits::jsonNesting) +
                          " levels deep.");
        }
        levels_.push_back({std::move(empty), {}, {}, {}});
        return true;
    }

    bool close() {
        Level level = std::move(levels_.back());
        levels_.pop_back();
        return add(level.value.is_array()
                       ? std::move(level.value)
                       : Json(Json::object_t(std::make_move_iterator(level.members.begin()),
                                             std::make_move_iterator(level.members.end()))));
    }

    /// The path of the innermost value that is still open.
    [[nodiscard]] std::string path() const {
        std::string path;
        for (std::size_t depth = 0; depth + 1 < levels_.size(); ++depth) {
            const Level& level = levels_[depth];
            path += level.value.is_array() ? "[" + std::to_string(level.value.size()) + "]"
                                           : (path.empty() ? "" : ".") + level.key;
        }
        return path;
    }

    std::string_view text_;
    Json& root_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
};

} // namespace

Json parseJson(std::string_view text) {
    if (trimmed(text).empty()) {
        throw Refusal("the file is empty.");
    }

    Json root;
    Builder builder(text, root);
    Json::sax_parse(text, &builder);
    return root;
}

} // namespace thorns
