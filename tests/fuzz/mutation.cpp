#include "fuzz/mutation.hpp"

#include "core/json/json.hpp"
#include "core/refusal.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace thorns::fuzz {
namespace {

template <class List>
auto& anyOf(List& list, Chance& chance) {
    return list[static_cast<std::size_t>(chance.below(static_cast<int>(list.size())))];
}

/// A stretch of the text between two of these separators.
std::pair<std::size_t, std::size_t> anyPart(const std::string& text, const char* separators,
                                            Chance& chance) {
    const auto at = static_cast<std::size_t>(chance.below(static_cast<int>(text.size())));
    const std::size_t start = text.find_last_of(separators, at) + 1;
    return {start, std::min(text.find_first_of(separators, start), text.size()) - start};
}

std::string withWordsChanged(std::string text, Chance& chance) {
    constexpr std::array odd{"",  "0",  "100", "-1", "2147483648", "[b]", "[/list]", "=>",  ";",
                             ",", "\n", "(",   "\"", "李",         "#",   "and",     "not", "draw"};
    if (text.empty()) {
        return anyOf(odd, chance);
    }
    const int kind = chance.below(6);
    const char* separators = kind == 0 ? "\n" : " \n,.-";
    const auto [start, length] = anyPart(text, separators, chance);
    const auto [otherStart, otherLength] = anyPart(text, separators, chance);
    if (kind < 3) {
        return text.replace(start, length, text.substr(otherStart, otherLength));
    }
    return text.replace(start, length,
                        kind < 5 ? std::string(anyOf(odd, chance))
                                 : std::to_string(chance.below(100)));
}

struct Node {
    Json* value;
    std::string key;
};

void collect(Json& value, const std::string& key, std::vector<Node>& nodes) {
    nodes.push_back({&value, key});
    if (value.is_structured()) {
        for (const auto& item : value.items()) {
            collect(item.value(), value.is_object() ? item.key() : key, nodes);
        }
    }
}

void changeValue(Json& root, Chance& chance) {
    static const Json odd = Json::parse(
        R"([null, true, 0, -1, 1, 9, 100, 9999, 100000, 2147483647, 1e300, 0.0001, "", "draw", [], {}])");
    std::vector<Node> nodes;
    collect(root, {}, nodes);
    const Node chosen = anyOf(nodes, chance);
    Json& value = *chosen.value;
    const int kind = chance.below(4);
    if (kind == 0) {
        value = anyOf(odd, chance);
    } else if (kind == 1 && value.is_string()) {
        value = withWordsChanged(value.get<std::string>(), chance);
    } else if (kind == 1 && value.is_array() && !value.empty()) {
        value.erase(static_cast<std::size_t>(chance.below(static_cast<int>(value.size()))));
    } else if (kind == 2 && value.is_array() && !value.empty()) {
        value.push_back(Json(anyOf(value, chance)));
    } else {
        // What stands under the same key elsewhere is likely to pass for sound.
        std::erase_if(nodes, [&](const Node& node) { return node.key != chosen.key; });
        value = Json(*anyOf(nodes, chance).value);
    }
}

} // namespace

std::string mutated(std::string input, Chance& chance) {
    if (!input.empty() && chance.below(8) == 0) {
        anyOf(input, chance) = static_cast<char>(chance.below(256));
        return input;
    }
    try {
        Json json = parseJson(input);
        changeValue(json, chance);
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    } catch (const Refusal&) {
        return withWordsChanged(std::move(input), chance);
    }
}

} // namespace thorns::fuzz
