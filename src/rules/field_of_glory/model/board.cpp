#include "rules/field_of_glory/model/board.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <utility>

namespace thorns::field_of_glory {

namespace {

void checkNewName(const Board& board, StrongholdId id, const std::string& name) {
    if (!isUsableName(name)) {
        throw Refusal("A name needs a letter, and can have no comma or #.");
    }
    if (name == board[id].name) {
        throw Refusal("That is the name that " + name + " already has.");
    }
    for (const StrongholdId other : board.all() - StrongholdSet(id)) {
        if (std::ranges::count(spellingsOf(board[other]), foldedLatin(name), foldedLatin) > 0) {
            throw Refusal(inQuotes(name) + " already means " + board[other].name + ".");
        }
    }
}

} // namespace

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

StrongholdSet Board::inRegion(std::size_t region) const {
    StrongholdSet members;
    for (const StrongholdId id : all()) {
        if ((*this)[id].region == region) {
            members.insert(id);
        }
    }
    return members;
}

const FactionInfo& Board::operator[](Faction faction) const {
    return faction == Faction::Neutral ? neutrals() : scenario_.factions[faction];
}

Board Board::changedTo(Scenario changed) const {
    if (roadChanges_.size() + strongholdChanges_.size() >= mostBoardChanges) {
        throw Refusal("A campaign can change its Roads and Strongholds " +
                      grouped(mostBoardChanges) + " times at most.");
    }
    Board board(std::move(changed));
    board.roadChanges_ = roadChanges_;
    board.strongholdChanges_ = strongholdChanges_;
    return board;
}

bool Board::has(RoadChange change) const {
    const auto road = std::ranges::find_if(
        scenario_.roads, [&](const Road& it) { return it.joins(change.from, change.to); });
    return road == scenario_.roads.end() ? !change.added
                                         : change.added && road->isBySea == change.isBySea;
}

Board Board::with(RoadChange change) const {
    const std::string ends = (*this)[change.from].name + " and " + (*this)[change.to].name + ".";
    if (change.from == change.to) {
        throw Refusal("A Road must join two different Strongholds.");
    }
    if (has(change)) {
        throw Refusal((change.added ? "A Road already joins " : "No Road joins ") + ends);
    }
    Scenario changed = scenario_;
    std::erase_if(changed.roads,
                  [&](const Road& road) { return road.joins(change.from, change.to); });
    if (change.added) {
        changed.roads.push_back(
            {change.from, change.to, Road::Evidence::Organiser, {}, change.isBySea});
    }
    Board board = changedTo(std::move(changed));
    board.roadChanges_.push_back(change);
    return board;
}

Board Board::with(const StrongholdChange& change) const {
    const std::string& former = (*this)[change.id].name;
    Scenario changed = scenario_;
    Stronghold& stronghold = changed.strongholds[indexOf(change.id)];
    if (const auto* worth = std::get_if<Shields>(&change.to)) {
        if (worth->count < 1 || worth->count > mostShields) {
            throw Refusal("A Stronghold has from 1 to " + counted(mostShields, "Shield") + ".");
        }
        if (std::exchange(stronghold.shields, *worth) == *worth) {
            throw Refusal(former + " already has " + counted(worth->count, "Shield") + ".");
        }
    } else {
        stronghold.name = std::get<std::string>(change.to);
        checkNewName(*this, change.id, stronghold.name);
        stronghold.alsoWritten.push_back(former);
    }
    Board board = changedTo(std::move(changed));
    board.strongholdChanges_.emplace_back(change, former);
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
            if (const RoadChange change{added, road.from, road.to, added && road.isBySea};
                added ? !board.has(change) : model.has(change)) {
                changes.push_back(change);
            }
        }
    }
    return changes;
}

} // namespace thorns::field_of_glory
