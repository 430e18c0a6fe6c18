#pragma once

#include "core/campaign/replaying.hpp"
#include "rules/crown/crown_game.hpp"

// Putting a past battle right: the campaign is played again from that battle's attack.
namespace thorns::crown {

/// What the log says about a correction afterwards.
struct Correction {
    Battle was;
    Battle now;
    /// Later battles that were dropped whole.
    int withdrawn = 0;
    /// The work of this correction and all before it, which every opening of the file repeats.
    std::size_t effort = 0;
};

struct Replay {
    /// The first later step that is no longer legal. It is dropped, with the moves after it.
    using Break = Misfit;

    std::shared_ptr<const CrownGame> game;
    /// A sentence for each thing that turns out otherwise.
    std::vector<std::string> changes;
    std::optional<Break> broken;
};

/// Changes nothing, and so serves as the preview too. Throws Refusal.
[[nodiscard]] Replay replayCorrected(const CrownGame& game, const CorrectOrder& order);

/// Whether the correction would be accepted with the clause "keep the map", which it lacks.
[[nodiscard]] bool canKeepMap(const CrownGame& game, CorrectOrder order);

/// The last moment of a battle: its close, or the present. Throws Refusal.
[[nodiscard]] const CrownGame& momentOfBattle(const CrownGame& game, BattleKey battle);

/// The battle's attack with the corrected map type and result, and the Prize as far as it is
/// named, or as far as the old choices still go. Throws Refusal.
[[nodiscard]] State correctedBattle(const CrownGame& game, const CorrectOrder& order);

/// "The attack on Tyre (1164, battle 2) is no longer legal. ...".
[[nodiscard]] std::string breakText(const Replay& replay);

} // namespace thorns::crown
