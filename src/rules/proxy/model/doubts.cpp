#include "rules/proxy/model/doubts.hpp"

#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::proxy {

std::vector<std::string> doubtsAbout(const Scenario& scenario) {
    Areas reached{scenario.sides[Side::French].capital};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const AreaId next : scenario.neighboursOf(reached[index])) {
            if (std::ranges::count(reached, next) == 0) {
                reached.push_back(next);
            }
        }
    }
    std::vector<std::string> cutOff;
    std::vector<std::string> outside;
    for (const AreaId id : scenario.allAreas()) {
        if (std::ranges::count(reached, id) == 0) {
            cutOff.push_back(scenario[id].name);
        }
        if (!scenario.sheet.frame.contains(scenario[id].at)) {
            outside.push_back(scenario[id].name);
        }
    }
    const auto some = [](const std::vector<std::string>& names) {
        constexpr std::size_t mostNamed = 4;
        return names.size() > mostNamed ? grouped(names.size()) + " areas" : inWords(names);
    };
    std::vector<std::string> doubts;
    if (!cutOff.empty()) {
        doubts.push_back("No borders lead from " + scenario[reached.front()].name + " to " +
                         some(cutOff) + ".");
    }
    if (!outside.empty()) {
        doubts.push_back("Off the edge of the picture: " + some(outside) + ".");
    }
    return doubts;
}

} // namespace thorns::proxy
