#pragma once

#include "core/campaign/date.hpp"
#include "core/drawing/map_model.hpp"
#include "core/json/json.hpp"

#include <array>
#include <set>

// The parts that every rule set's scenario has. Each function throws Refusal.
namespace thorns {

inline constexpr std::size_t longestScenarioName = 60;
inline constexpr std::size_t longestScenarioSentence = 300;

/// Whether an order can hold the name.
[[nodiscard]] bool isUsableName(std::string_view name);

/// Names that orders must be able to tell apart.
class NameRegister {
public:
    /// One thing's id, name and other spellings, which may repeat each other.
    void add(const std::vector<JsonReader>& spellings);

private:
    std::set<std::string> taken_;
};

[[nodiscard]] std::string readId(const JsonReader& json);
[[nodiscard]] std::string readOptionalText(const JsonReader& json, std::string_view key);
/// False where it is left out.
[[nodiscard]] bool readFlag(const JsonReader& json, std::string_view key);
/// A number from 0 up, which is 0 if the key is missing.
[[nodiscard]] int readAmount(const JsonReader& json, std::string_view key, int most);
[[nodiscard]] MapPoint readPoint(const JsonReader& json);
/// From text such as "10,20 15,24 30,22", which keeps a long outline on one line of a file.
[[nodiscard]] Contour readContour(const JsonReader& json);
[[nodiscard]] MapSheet readSheet(const JsonReader& json);

/// `words` are in the order of the enumerators.
template <class Enum, std::size_t Count>
[[nodiscard]] Enum readWord(const JsonReader& json, const std::array<const char*, Count>& words) {
    return static_cast<Enum>(json.oneOf({words.begin(), words.end()}));
}

template <class Enum, std::size_t Count>
[[nodiscard]] std::string wordFor(Enum value, const std::array<const char*, Count>& words) {
    return words[static_cast<std::size_t>(value)];
}

[[nodiscard]] Date readDate(const JsonReader& json);

} // namespace thorns
