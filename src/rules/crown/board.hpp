#pragma once

#include "rules/crown/scenario.hpp"

#include <string>
#include <vector>

namespace thorns::crown {

/// A scenario with its Roads and Shields laid out as bits, for the rules to look up.
class Board {
public:
    explicit Board(Scenario scenario);

    /// Refuses to add a Road that is there, or to remove one that is not.
    [[nodiscard]] Board with(RoadChange change) const;

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Holdings& firstHoldings() const { return firstHoldings_; }
    [[nodiscard]] StrongholdSet all() const {
        return firstHoldings_[Faction::First] | firstHoldings_[Faction::Second];
    }

    [[nodiscard]] StrongholdSet neighbours(StrongholdId id) const {
        return neighbours_[indexOf(id)];
    }
    [[nodiscard]] StrongholdSet neighbours(StrongholdSet set) const;
    [[nodiscard]] Shields shields(StrongholdId id) const { return (*this)[id].shields; }
    [[nodiscard]] Shields shields(StrongholdSet set) const;
    [[nodiscard]] StrongholdSet worthAtMost(Shields limit) const;

    [[nodiscard]] const Stronghold& operator[](StrongholdId id) const {
        return scenario_.strongholds[indexOf(id)];
    }
    [[nodiscard]] const FactionInfo& operator[](Faction faction) const {
        return scenario_.factions[faction];
    }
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
    Scenario scenario_;
    Holdings firstHoldings_;
    std::array<StrongholdSet, mostStrongholds> neighbours_{};
    /// Entry n holds the Strongholds of n Shields or fewer.
    std::vector<StrongholdSet> worthAtMost_;
};

} // namespace thorns::crown
