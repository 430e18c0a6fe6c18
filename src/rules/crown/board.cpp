#include "rules/crown/board.hpp"

#include "core/refusal.hpp"

#include <algorithm>

namespace thorns::crown {

Board::Board(Scenario scenario) : scenario_(std::move(scenario)) {
    const Shields dearest =
        std::ranges::max_element(scenario_.strongholds, {}, &Stronghold::shields)->shields;
    worthAtMost_.resize(static_cast<std::size_t>(dearest.count) + 1);
    for (std::size_t index = 0; index < scenario_.strongholds.size(); ++index) {
        const auto id = static_cast<StrongholdId>(index);
        firstHoldings_[(*this)[id].firstOwner].insert(id);
        for (int limit = shields(id).count; limit <= dearest.count; ++limit) {
            worthAtMost_[static_cast<std::size_t>(limit)].insert(id);
        }
    }
    for (const Road& road : scenario_.roads) {
        neighbours_[indexOf(road.from)].insert(road.to);
        neighbours_[indexOf(road.to)].insert(road.from);
    }
}

Board Board::with(RoadChange change) const {
    const std::string ends = (*this)[change.from].name + " and " + (*this)[change.to].name + ".";
    if (change.from == change.to) {
        throw Refusal("A Road must join two different Strongholds.");
    }
    if (neighbours(change.from).contains(change.to) == change.added) {
        throw Refusal((change.added ? "A Road already joins " : "No Road joins ") + ends);
    }
    Scenario changed = scenario_;
    std::erase_if(changed.roads, [&](const Road& road) {
        return std::minmax(road.from, road.to) == std::minmax(change.from, change.to);
    });
    if (change.added) {
        changed.roads.push_back({change.from, change.to, Road::Evidence::Organiser, {}});
    }
    return Board(std::move(changed));
}

StrongholdSet Board::neighbours(StrongholdSet set) const {
    StrongholdSet around;
    for (const StrongholdId id : set) {
        around |= neighbours(id);
    }
    return around;
}

Shields Board::shields(StrongholdSet set) const {
    Shields sum;
    for (const StrongholdId id : set) {
        sum = sum + shields(id);
    }
    return sum;
}

StrongholdSet Board::worthAtMost(Shields limit) const {
    return worthAtMost_[std::min(static_cast<std::size_t>(limit.count), worthAtMost_.size() - 1)];
}

} // namespace thorns::crown
