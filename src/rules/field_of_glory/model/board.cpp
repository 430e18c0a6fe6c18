#include "rules/field_of_glory/model/board.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::field_of_glory {

Board::Board(Scenario scenario) : scenario_(std::move(scenario)) {
    for (std::size_t index = 0; index < scenario_.strongholds.size(); ++index) {
        const auto id = static_cast<StrongholdId>(index);
        shields_[index] = (*this)[id].shields;
        firstOwners_[(*this)[id].firstOwner].insert(id);
        all_.insert(id);
        for (int limit = shields(id).count; limit <= mostShields; ++limit) {
            worthAtMost_[static_cast<std::size_t>(limit)].insert(id);
        }
    }
    for (const Road& road : scenario_.roads) {
        neighbours_[indexOf(road.from)].insert(road.to);
        neighbours_[indexOf(road.to)].insert(road.from);
    }
    byteTables_.resize((scenario_.strongholds.size() + 7) / 8);
    for (const StrongholdId id : all()) {
        ByteTable& table = byteTables_[indexOf(id) / 8];
        for (std::size_t byte = 0; byte < table.size(); ++byte) {
            if (((byte >> (indexOf(id) % 8)) & 1U) != 0) {
                table[byte] = {table[byte].neighbours | neighbours(id),
                               table[byte].shields + shields(id)};
            }
        }
    }
}

const FactionInfo& Board::operator[](Faction faction) const {
    static const FactionInfo neutral{
        "neutral", "Neutral", std::nullopt, {Emblem::Shape::RoundShield, Colour{0xB8B0A0}}};
    return faction == Faction::Neutral ? neutral : scenario_.factions[faction];
}

Board Board::with(RoadChange change) const {
    if (roadChanges_.size() >= mostRoadChanges) {
        throw Refusal("A campaign can change its Roads " + grouped(mostRoadChanges) +
                      " times at most.");
    }
    const std::string ends = (*this)[change.from].name + " and " + (*this)[change.to].name + ".";
    if (change.from == change.to) {
        throw Refusal("A Road must join two different Strongholds.");
    }
    if (neighbours(change.from).contains(change.to) == change.added) {
        throw Refusal((change.added ? "A Road already joins " : "No Road joins ") + ends);
    }
    Scenario changed = scenario_;
    std::erase_if(changed.roads,
                  [&](const Road& road) { return road.joins(change.from, change.to); });
    if (change.added) {
        changed.roads.push_back({change.from, change.to, Road::Evidence::Organiser, {}});
    }
    Board board(std::move(changed));
    board.roadChanges_ = roadChanges_;
    board.roadChanges_.push_back(change);
    return board;
}

StrongholdSet Board::joinedTo(StrongholdId start, StrongholdSet within) const {
    StrongholdSet reached;
    for (StrongholdSet edge(start); !edge.empty(); edge = (neighbours(edge) & within) - reached) {
        reached |= edge;
    }
    return reached;
}

Costs Board::costsFrom(StrongholdSet starts, StrongholdSet through, StrongholdSet paid) const {
    const auto price = [&](StrongholdId id) { return paid.contains(id) ? shields(id) : Shields{}; };
    Costs costs;
    for (const StrongholdId id : starts) {
        costs[indexOf(id)] = price(id);
    }
    for (StrongholdSet changed = starts; !changed.empty();) {
        const StrongholdId from = *changed.begin();
        changed.erase(from);
        for (const StrongholdId to : neighbours(from) & through) {
            const Shields cost = *costs[indexOf(from)] + price(to);
            if (std::optional<Shields>& known = costs[indexOf(to)]; !known || cost < *known) {
                known = cost;
                changed.insert(to);
            }
        }
    }
    return costs;
}

std::vector<RoadChange> roadChangesToMatch(const Board& board, const Board& model) {
    std::vector<RoadChange> changes;
    if (!std::ranges::equal(board.scenario().strongholds, model.scenario().strongholds, {},
                            &Stronghold::id, &Stronghold::id)) {
        return changes;
    }
    for (const bool added : {true, false}) {
        for (const Road& road : (added ? model : board).scenario().roads) {
            if (!(added ? board : model).neighbours(road.from).contains(road.to)) {
                changes.push_back({added, road.from, road.to});
            }
        }
    }
    return changes;
}

} // namespace thorns::field_of_glory
