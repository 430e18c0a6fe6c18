#pragma once

#include "rules/chronopia/chronopia_game.hpp"
#include "support/table.hpp"

namespace thorns::test {

/// Seven columns and six rows, all plains but for woods in A2, mountains in G2 and wastelands in
/// C3.
///
///     Elves    A1 (home) A2 B1 B2   river from A4 to A1
///     Dwarves  G1 (home) G2 F1 F2   river from G2 to G1
///     Devout   D6 (home) D5 C6 E6   river from D3 to D6
///
/// The labyrinth is all tunnels but for a cavern in UB1 and rock in UC1.
[[nodiscard]] Json realmScenario();

/// A game of Chronopia, as a script sees it. Each player has the sample army of 1,000 points.
class Realm : public Table {
public:
    using Phase = chronopia::Phase;

    /// `options` are like "spies, rivers".
    explicit Realm(const std::string& options = {}, const Json& scenario = realmScenario(),
                   Seed seed = Seed{1});

    Realm& play(const std::string& script);
    /// Rulings' changes, with | between them.
    Realm& rule(const std::string& changes);
    /// Closes phases until this one.
    Realm& until(Phase phase);
    /// Closes phases until the next turn has opened.
    Realm& nextTurn();
    /// The Dwarves' army enters B2, where the Elves' stands on its own land.
    Realm& meetInB2();

    [[nodiscard]] const chronopia::State& position() const {
        return chronopia::asChronopia(campaign.game()).state();
    }
    [[nodiscard]] const chronopia::Hex& hex(const std::string& name) const;
    /// A people's id, or "nobody".
    [[nodiscard]] std::string holderOf(const std::string& name) const;
    /// Of an army such as "elves 1", or null.
    [[nodiscard]] Json army(const std::string& name) const;
    [[nodiscard]] Ids reach(const std::string& name) const;
    [[nodiscard]] int treasury(const std::string& people) const {
        return at("players/" + people + "/treasury");
    }
    /// The whole campaign as text, for a reader.
    [[nodiscard]] std::string report(const std::string& reader = "referee",
                                     PostKind kind = PostKind::Campaign) const;
    /// On a copy.
    [[nodiscard]] bool accepts(const std::string& orders) const;
};

/// Each player's bookings add up to what that player has.
void checkLedgers(const Game& game);

} // namespace thorns::test
