#include "rules/proxy/editing/additions.hpp"

#include "core/drawing/drawing.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace thorns::proxy {
namespace {

/// "New leader 2", with an id that nothing else has. The id stays when it is renamed.
Json newEntry(const Json& scenario, const std::string& what, const Json& values) {
    const std::string taken = folded(scenario.dump());
    std::string name;
    for (int number = 1; name.empty() || taken.find(folded(name)) != std::string::npos; ++number) {
        name = joined({"New", what, std::to_string(number)}, " ");
    }
    Json entry{{"id", replaced(folded(name), " ", "-")}, {"name", name}, {"assumed", {"name"}}};
    for (const auto& [key, value] : values.items()) {
        entry[key] = value;
        entry["assumed"].push_back(key);
    }
    return entry;
}

} // namespace

void addLeader(Json& scenario) {
    scenario["leaders"].push_back(newEntry(scenario, "leader",
                                           {{"arrives", 1},
                                            {"rank", 1},
                                            {"bravery", 1},
                                            {"battle_rating", 1},
                                            {"home", scenario["areas"].back()["id"]}}));
}

void addArea(Json& scenario, MapPoint at) {
    constexpr double radius = 58;
    Json area = newEntry(scenario, "area", {{"value", 1}});
    std::vector<std::string> rim;
    for (int degrees = 0; degrees < 360; degrees += 20) {
        const MapPoint point = at + polar(radius, degrees);
        rim.push_back(std::to_string(std::lround(point.x)) + "," +
                      std::to_string(std::lround(point.y)));
    }
    scenario["map"]["areas"][area["id"].get<std::string>()] = {
        {"at", {std::lround(at.x), std::lround(at.y) - 16}},
        {"outline", Json::array({joined(rim, " ")})}};
    scenario["areas"].push_back(std::move(area));
}

void addBorder(Json& scenario) {
    const Json newest = scenario["areas"].back()["id"];
    const auto placeOf = [&](const Json& id) {
        return readPoint(JsonReader(scenario)["map"]["areas"][id.get<std::string>()]["at"]);
    };
    const auto remoteness = [&](const Json& area) {
        const Json& id = area["id"];
        const bool touches = std::any_of(scenario["borders"].begin(), scenario["borders"].end(),
                                         [&](const Json& it) {
                                             return (it["from"] == id && it["to"] == newest) ||
                                                    (it["from"] == newest && it["to"] == id);
                                         });
        return std::pair(touches || id == newest, distance(placeOf(id), placeOf(newest)));
    };
    const auto& areas = scenario["areas"].get_ref<const Json::array_t&>();
    const Json nearest = (*std::ranges::min_element(areas, {}, remoteness))["id"];
    scenario["borders"].push_back({{"from", newest},
                                   {"to", nearest},
                                   {"kind", "clear"},
                                   {"assumed", {"from", "to", "kind"}}});
}

void removeEntry(Json& scenario, const std::string& key, std::size_t index) {
    const Json entry = scenario[key][index];
    if (key == "areas") {
        const Json& id = entry["id"];
        for (const char* user : {"leaders", "independents", "bonuses", "sides"}) {
            if (const Json uses = scenario.value(user, Json()).flatten();
                std::find(uses.begin(), uses.end(), id) != uses.end()) {
                throw Refusal(joined({entry["name"].get<std::string>(),
                                      "cannot be removed, since the scenario's", user, "need it."},
                                     " "));
            }
        }
        std::erase_if(scenario["borders"].get_ref<Json::array_t&>(),
                      [&](const Json& it) { return it["from"] == id || it["to"] == id; });
    }
    scenario[key].erase(index);
}

} // namespace thorns::proxy
