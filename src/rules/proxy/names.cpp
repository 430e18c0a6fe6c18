#include "rules/proxy/names.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

struct Known {
    std::string_view id;
    std::string_view name;
    std::string_view shortName{};
};

template <class Info>
void addKnown(std::vector<Known>& known, const std::vector<Info>& all) {
    for (const Info& info : all) {
        known.push_back({info.id, info.name});
        if constexpr (std::is_same_v<Info, LeaderInfo>) {
            known.back().shortName = info.shortName;
        }
    }
}

/// The place in all the lists, counted as one.
template <class... Lists>
std::size_t placeNamed(std::string_view name, const std::string& what, const Lists&... lists) {
    std::vector<Known> known;
    (addKnown(known, lists), ...);
    // Saved orders have plain ids, and a file has thousands of them.
    if (const auto found = std::ranges::find(known, name, &Known::id); found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    const std::string wanted = folded(name);
    std::vector<std::string> names;
    std::vector<std::string> sharing;
    std::size_t place = 0;
    for (const Known& it : known) {
        if (!wanted.empty() && (wanted == folded(it.id) || wanted == folded(it.name) ||
                                wanted == folded(it.shortName))) {
            return names.size();
        }
        if ((" " + folded(it.name) + " ").find(" " + wanted + " ") != std::string::npos) {
            place = names.size();
            sharing.emplace_back(it.name);
        }
        names.emplace_back(it.name);
    }
    if (sharing.size() == 1) {
        return place;
    }
    if (!sharing.empty()) {
        throw Refusal(inQuotes(trimmed(name)) + " could be " + inWords(sharing, "or") + ".");
    }
    const std::optional<std::size_t> nearest = nearestName(name, names);
    throw Refusal("There is no " + what + " called " + inQuotes(trimmed(name)) + "." +
                  (nearest ? " Did you mean " + names[*nearest] + "?" : ""));
}

} // namespace

AreaId areaNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<AreaId>(placeNamed(name, "area", scenario.areas));
}

LeaderId leaderNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<LeaderId>(placeNamed(name, "leader", scenario.leaders));
}

IndependentId independentsNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<IndependentId>(placeNamed(name, "independent force", scenario.independents));
}

Holder holderNamed(const Scenario& scenario, std::string_view name) {
    const std::size_t place = placeNamed(name, "leader or area", scenario.areas, scenario.leaders);
    return place < scenario.areas.size()
               ? Holder(static_cast<AreaId>(place))
               : Holder(static_cast<LeaderId>(place - scenario.areas.size()));
}

Side sideNamed(std::string_view name) {
    for (const Side side : sides) {
        if (folded(name) == folded(adjective(side)) || folded(name) == folded(realm(side))) {
            return side;
        }
    }
    throw Refusal("There is no side called " + inQuotes(name) + ". It can be English or French.");
}

} // namespace thorns::proxy
