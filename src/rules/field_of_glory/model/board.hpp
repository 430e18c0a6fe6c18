#pragma once

#include "rules/field_of_glory/model/scenario.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace thorns::field_of_glory {

/// Each takes a board of its own.
inline constexpr std::size_t mostBoardChanges = 500;

/// For each Stronghold: nothing where there is no way to it.
using Costs = std::array<std::optional<Shields>, mostStrongholds>;

/// A scenario with its Roads and Shields laid out as bits, for the rules to look up.
class Board {
public:
    explicit Board(Scenario scenario);

    /// Refuses to add a Road that is there, or to remove one that is not.
    [[nodiscard]] Board with(RoadChange change) const;
    /// The old name stays as a spelling. Refuses a name that another Stronghold has.
    [[nodiscard]] Board with(const StrongholdChange& change) const;
    /// Whether the change would make no difference.
    [[nodiscard]] bool has(RoadChange change) const;

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    /// How it came from the scenario's own board. Each Stronghold's change has the name before it.
    [[nodiscard]] const std::vector<std::pair<StrongholdChange, std::string>>&
    strongholdChanges() const {
        return strongholdChanges_;
    }
    [[nodiscard]] const std::vector<RoadChange>& roadChanges() const { return roadChanges_; }
    [[nodiscard]] std::vector<Faction> factions() const { return scenario_.factions.keys(); }
    [[nodiscard]] const Owners& firstOwners() const { return firstOwners_; }
    [[nodiscard]] StrongholdSet all() const { return all_; }
    [[nodiscard]] StrongholdSet inRegion(std::size_t region) const;
    /// For a scenario that has capitals.
    [[nodiscard]] StrongholdId capitalOf(Faction faction) const {
        return *scenario_.factions[faction].capital;
    }

    [[nodiscard]] StrongholdSet neighbours(StrongholdId id) const {
        return neighbours_[indexOf(id)];
    }
    [[nodiscard]] StrongholdSet neighbours(StrongholdSet set) const {
        StrongholdSet around;
        visitBytes(set, [&](const Eight& eight) { around |= eight.neighbours; });
        return around;
    }
    [[nodiscard]] Shields shields(StrongholdId id) const { return shields_[indexOf(id)]; }
    [[nodiscard]] Shields shields(StrongholdSet set) const {
        Shields sum;
        visitBytes(set, [&](const Eight& eight) { sum = sum + eight.shields; });
        return sum;
    }
    [[nodiscard]] StrongholdSet worthAtMost(Shields limit) const {
        return worthAtMost_[static_cast<std::size_t>(std::min(limit.count, mostShields))];
    }
    /// All that Roads join to a Stronghold without leaving a set.
    [[nodiscard]] StrongholdSet joinedTo(StrongholdId start, StrongholdSet within) const;
    /// The cheapest way from any start, going only `through` some Strongholds. A way costs the
    /// Shields of those on it that are `paid` for, both ends included.
    [[nodiscard]] Costs costsFrom(StrongholdSet starts, StrongholdSet through,
                                  StrongholdSet paid) const;

    [[nodiscard]] const Stronghold& operator[](StrongholdId id) const {
        return scenario_.strongholds[indexOf(id)];
    }
    [[nodiscard]] const FactionInfo& operator[](Faction faction) const;
    [[nodiscard]] const Ally& operator[](AllyId id) const { return scenario_.allies[indexOf(id)]; }

    /// The names of some Strongholds, in the order given.
    template <class Strongholds>
    [[nodiscard]] std::vector<std::string> names(const Strongholds& strongholds) const {
        std::vector<std::string> list;
        for (const StrongholdId id : strongholds) {
            list.push_back((*this)[id].name);
        }
        return list;
    }

private:
    /// What is known of some of eight Strongholds, so that a set takes one look-up a byte.
    struct Eight {
        StrongholdSet neighbours;
        Shields shields;
    };
    using ByteTable = std::array<Eight, 256>;

    [[nodiscard]] Board changedTo(Scenario changed) const;

    template <class Visit>
    void visitBytes(StrongholdSet set, Visit visit) const {
        const ByteTable* table = byteTables_.data();
        for (std::uint64_t bits = set.bits(); bits != 0; bits >>= 8U) {
            visit((*table++)[bits & 0xFFU]);
        }
    }

    Scenario scenario_;
    std::vector<ByteTable> byteTables_;
    std::vector<RoadChange> roadChanges_;
    std::vector<std::pair<StrongholdChange, std::string>> strongholdChanges_;
    Owners firstOwners_;
    StrongholdSet all_;
    std::array<StrongholdSet, mostStrongholds> neighbours_{};
    std::array<Shields, mostStrongholds> shields_{};
    /// Entry n holds the Strongholds of n Shields or fewer.
    std::array<StrongholdSet, mostShields + 1> worthAtMost_{};
};

template <class Strongholds>
[[nodiscard]] std::vector<std::string> idsOf(const Board& board, const Strongholds& strongholds) {
    std::vector<std::string> ids;
    for (const StrongholdId id : strongholds) {
        ids.push_back(board[id].id);
    }
    return ids;
}

/// What gives one board the Roads of another, additions first. Nothing unless their Strongholds are
/// the same.
[[nodiscard]] std::vector<RoadChange> roadChangesToMatch(const Board& board, const Board& model);

} // namespace thorns::field_of_glory
