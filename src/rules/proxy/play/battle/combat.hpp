#pragma once

#include "rules/proxy/model/state.hpp"

// The arithmetic of the battle under way: who is in it, their dice, and their odds.
namespace thorns::proxy {

inline constexpr int roundsAtSeaOrInTheHills = 3;
inline constexpr int quietRoundsForRetreat = 3;

/// Whether independents stand in this side's place.
[[nodiscard]] bool isIndependents(const Battle& battle, Side side);
/// "English", or "Frisians".
[[nodiscard]] std::string partyName(const State& state, Side side);

/// Every leader of a side in an area, each followed by the leader's troops.
[[nodiscard]] Pieces piecesIn(const State& state, AreaId area, Side side);
/// All that a side has in the battle. At sea, that is its fleets and those aboard.
[[nodiscard]] Pieces piecesOf(const State& state, Side side);
[[nodiscard]] int strengthInBattle(const State& state, Side side);
[[nodiscard]] int braveryOf(const State& state, Side side);
[[nodiscard]] int independentBravery(const State& state, IndependentId id);
[[nodiscard]] Leaders commanderChoices(const State& state, Side side);

/// To compare leaders by. Bravery counts double, since it adds to every die.
[[nodiscard]] inline int ratingsWorth(const LeaderInfo& leader) {
    return 2 * leader.bravery + leader.battleRating;
}

/// A side's dice in one round.
struct Volley {
    int plainDice = 0;
    int longbowDice = 0;
    int forBravery = 0;
    int forPursuit = 0;
    /// Those who count as a longbow themselves.
    Leaders longbowLeaders{};

    [[nodiscard]] int dice() const { return plainDice + longbowDice; }
    /// The lowest face that hits.
    [[nodiscard]] int needs() const;
    [[nodiscard]] double hitsToExpect() const;
    [[nodiscard]] double chanceOfAHit() const;
    /// "5 dice, 1 of them for longbows, hitting on 4 or more (+2 for bravery)".
    [[nodiscard]] std::string text() const;
};
[[nodiscard]] Volley volleyOf(const State& state, Side side, bool pursuing = false);

/// For a battle in an area that one side controls.
struct SiegeOdds {
    Side besieger{};
    /// The die must be above this.
    int toBeat = 0;
    /// "area value 3, +3 for the walls, ...".
    std::string sum;

    /// How many of the die's faces succeed.
    [[nodiscard]] int goodFaces() const;
};
[[nodiscard]] SiegeOdds siegeOdds(const State& state);

/// What becomes of a lost leader on this total of die and rank.
[[nodiscard]] Fate fateOn(int total);

} // namespace thorns::proxy
