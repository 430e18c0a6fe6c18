#pragma once

#include "rules/field_of_glory/model/scenario.hpp"

#include <optional>
#include <span>

// A scenario while it is being edited, when it need not be playable.
namespace thorns::field_of_glory {

struct Draft {
    explicit Draft(Scenario from) : scenario(std::move(from)) {}

    Scenario scenario;
    /// So many of the last Strongholds came from a list, and still wait for their place on the map.
    std::size_t unplaced = 0;

    [[nodiscard]] Stronghold& operator[](StrongholdId id) {
        return scenario.strongholds[indexOf(id)];
    }
    [[nodiscard]] const Stronghold& operator[](StrongholdId id) const {
        return scenario.strongholds[indexOf(id)];
    }
    [[nodiscard]] StrongholdSet all() const;
    [[nodiscard]] bool hasRoad(StrongholdId from, StrongholdId to) const;

    [[nodiscard]] std::optional<StrongholdId> nextToPlace() const;
    /// Without those that wait.
    [[nodiscard]] Scenario placedPart() const;

    /// "York 3" has three Shields. A faction's first Stronghold is its capital. Refuses a 65th.
    StrongholdId addStronghold(std::string_view typed, Faction owner, MapPoint at);
    /// Its Roads go too.
    void removeStronghold(StrongholdId id);
    /// Null where there is none.
    [[nodiscard]] Road* roadBetween(StrongholdId from, StrongholdId to);
    /// Adds the Road, or removes it if it is there.
    void toggleRoad(StrongholdId from, StrongholdId to);
    /// Refuses a ninth.
    void addAlly();
    void removeAlly(AllyId id);
    // These are for a campaign in rounds. Each refuses to pass a limit.
    void addFaction();
    /// Its Strongholds become neutral.
    void removeFaction(Faction faction);
    /// Their names, with commas between them.
    void setCounters(std::string_view list);
    void addRegion();
    void removeRegion(std::size_t region);

    /// Puts the Strongholds on another image, inside its edges and in the same pattern.
    void setImage(std::shared_ptr<const std::string> dataUri, MapPoint pixels);

    /// The image, and the position of each Stronghold that the other scenario has too.
    void takeLooksOf(const Scenario& other);
};

/// Plain paper, under the rules of `like`.
[[nodiscard]] Draft blankDraft(const Scenario& like);

/// The word by which orders and files know a name.
[[nodiscard]] std::string idFor(const std::string& name);

/// A Stronghold that has been put in its true place.
struct Anchor {
    StrongholdId id{};
    MapPoint at;
};

/// Brings the rest along: one anchor shifts them, two also turn and scale, three also stretch.
[[nodiscard]] Draft alignedTo(Draft draft, std::span<const Anchor> anchors);

/// Up to three Strongholds that stand far apart, and so make good anchors.
[[nodiscard]] std::vector<StrongholdId> goodAnchors(const Draft& draft);

} // namespace thorns::field_of_glory
