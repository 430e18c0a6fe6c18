#pragma once

#include "core/campaign/game.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/board.hpp"

namespace thorns::field_of_glory {

/// What the editor and the shared dialogs need to know of a moment. It points into the game.
struct Overview {
    const Board& board;
    const Arrangements& arranged;
    Owners held;
    /// Whom `field` would replace.
    PerFaction<std::string> fighters{};
    /// Whether those are in a battle, and not waiting for the next.
    bool areFighting = false;
    bool hasHadBattles = false;
    /// What is awaited now, and what the deadline is for.
    Wait awaited = Wait::Result;
    Wait deadlineFor = Wait::Result;
    /// The lobby's message, unless the organiser sets one.
    std::string usualMessage{};
};

/// Both games are this, as well as a Game.
class HasOverview {
public:
    virtual ~HasOverview() = default;
    [[nodiscard]] virtual Overview overview() const = 0;
};

[[nodiscard]] inline Overview overviewOf(const Game& game) {
    return dynamic_cast<const HasOverview&>(game).overview();
}

} // namespace thorns::field_of_glory
