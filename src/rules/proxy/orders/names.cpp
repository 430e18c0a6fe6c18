#include "rules/proxy/orders/names.hpp"

#include "core/campaign/order_text.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

namespace thorns::proxy {
namespace {

template <class Info>
void addKnown(std::vector<KnownName>& known, const std::vector<Info>& all) {
    for (const Info& info : all) {
        known.push_back({info.id, info.name});
        if constexpr (std::is_same_v<Info, LeaderInfo>) {
            known.back().shortName = info.shortName;
        }
    }
}

/// The place in all the lists, counted as one.
template <class... Lists>
std::size_t placeIn(std::string_view name, const std::string& what, const Lists&... lists) {
    std::vector<KnownName> known;
    (addKnown(known, lists), ...);
    return indexOfName(name, what, known);
}

} // namespace

AreaId areaNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<AreaId>(placeIn(name, "area", scenario.areas));
}

LeaderId leaderNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<LeaderId>(placeIn(name, "leader", scenario.leaders));
}

IndependentId independentsNamed(const Scenario& scenario, std::string_view name) {
    return static_cast<IndependentId>(placeIn(name, "independent force", scenario.independents));
}

Holder holderNamed(const Scenario& scenario, std::string_view name) {
    const std::size_t place = placeIn(name, "leader or area", scenario.areas, scenario.leaders);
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
