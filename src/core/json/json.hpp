#pragma once

#include "core/limits.hpp"
#include "core/refusal.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace thorns {

/// Keeps keys in the order they were written, so that files are stable and read top to bottom.
using Json = nlohmann::ordered_json;

/// Refuses text that is not JSON, that passes a limit or that gives a key twice, and names the
/// place. Keys come out in lower case.
[[nodiscard]] Json parseJson(std::string_view text);

/// Indented JSON in which anything short stays on one line.
[[nodiscard]] std::string readableJson(const Json& value);

/// The text that readableJson would give a large value at some depth, as a value that it copies out
/// unchanged. Nothing else can read it.
[[nodiscard]] Json preformattedJson(const Json& value, std::size_t depth);

/// An object that has to grow copies every member each time.
[[nodiscard]] Json objectWithRoomFor(std::size_t keys);

/// Strict access to parsed JSON. Every refusal starts with the path of the value at fault, as in
/// `roads[7].to: unknown Stronghold "Acer"`. The JSON must outlive the reader.
class JsonReader {
public:
    explicit JsonReader(const Json& value, std::string path = {});

    [[nodiscard]] JsonReader operator[](std::string_view key) const;
    /// Nothing where the key is absent or null.
    [[nodiscard]] std::optional<JsonReader> find(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::vector<JsonReader> items() const;
    [[nodiscard]] std::vector<JsonReader> items(std::size_t least, std::size_t most) const;
    /// The items of a list that may be left out.
    [[nodiscard]] std::vector<JsonReader> itemsOf(std::string_view key,
                                                  std::size_t most = limits::steps) const;

    [[nodiscard]] std::string text() const;
    /// Text that is not empty and has no line break.
    [[nodiscard]] std::string line(std::size_t maxCharacters) const;
    [[nodiscard]] int integer(int least, int most) const;
    /// The number may be in quotes, where no JSON tool rounds it.
    [[nodiscard]] std::uint64_t unsignedInteger() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] bool boolean() const;
    /// The place of this text among `words`.
    [[nodiscard]] std::size_t oneOf(const std::vector<std::string>& words) const;

    [[nodiscard]] const Json& value() const { return *value_; }
    [[noreturn]] void refuse(const std::string& cause) const;
    /// Runs `act`, and puts this value's path before any refusal.
    template <class Act>
    [[nodiscard]] auto attempt(Act act) const {
        try {
            return act();
        } catch (const Refusal& refusal) {
            refuse(refusal.what());
        }
    }

private:
    [[noreturn]] void expected(const std::string& what) const;

    const Json* value_;
    std::string path_;
};

} // namespace thorns
