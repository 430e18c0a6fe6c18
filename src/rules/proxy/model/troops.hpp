#pragma once

#include "rules/proxy/model/state.hpp"

// Counters: how many there are, who may lead them, and what they are called.
namespace thorns::proxy {

[[nodiscard]] int strengthOf(const Troops& troops);
[[nodiscard]] int strengthOf(const Troops& troops, Kind kind);
/// The strength of one kind that a side's leaders command in an area.
[[nodiscard]] int commandedStrength(const State& state, AreaId area, Side side, Kind kind);

void addUnit(Troops& troops, Unit unit);
/// Whether a counter is one that an order may mean by `wanted`.
[[nodiscard]] bool answersTo(const Unit& unit, const Unit& wanted);
[[nodiscard]] std::optional<Unit> findUnit(const Troops& troops, const Unit& wanted);
[[nodiscard]] bool isOfKind(const Piece& piece, Kind kind);
[[nodiscard]] Pieces::const_iterator findPiece(const Pieces& pieces, const Piece& wanted);
/// One that is there.
void removeUnit(Troops& troops, const Unit& unit);

/// In SP, apart from an admiral's extra fleets.
[[nodiscard]] int commandLimit(const LeaderInfo& leader);
/// Why a leader could not lead the unit, even with room for it.
[[nodiscard]] Objection whyNeverLead(const State& state, LeaderId leader, const Unit& unit);
/// Why a leader could not have exactly these troops.
[[nodiscard]] Objection whyTooMany(const State& state, LeaderId leader, const Troops& troops);
/// Why a leader cannot take the unit on top of the troops that he has.
[[nodiscard]] Objection whyNotLead(const State& state, LeaderId leader, const Unit& unit);

/// Counters like this one that are not on the board. Negative if too many are.
[[nodiscard]] int spareCounters(const State& state, const Unit& like);
/// Leaves a leader's fleets, or all the troops, unassigned in the leader's area.
void leaveBehind(State& state, LeaderId leader, bool onlyFleets);

/// "2 troops", "1 Wales longbow", "1 England fleet of 2 SP".
[[nodiscard]] std::string unitText(const Scenario& scenario, const Unit& unit, int count = 1);
/// "2 troops and 1 England knight", or "no troops".
[[nodiscard]] std::string troopsText(const Scenario& scenario, Troops troops);
/// "2 troops of Edward I and John Balliol".
[[nodiscard]] std::string piecesText(const State& state, const Pieces& pieces);

/// Each run of equal items with its length.
template <class Item>
[[nodiscard]] std::vector<std::pair<Item, int>> runsOf(const std::vector<Item>& items) {
    std::vector<std::pair<Item, int>> runs;
    for (const Item& item : items) {
        if (runs.empty() || runs.back().first != item) {
            runs.emplace_back(item, 0);
        }
        ++runs.back().second;
    }
    return runs;
}

} // namespace thorns::proxy
