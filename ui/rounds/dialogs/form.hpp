#pragma once

#include "rules/rounds/rounds_game.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::rounds {

class Form : public ForGame<RefereeDialog, RoundsGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Rounds)

public:
    using ForGame::ForGame;

    [[nodiscard]] const Board& board() const { return *state().board; }
};

} // namespace thorns::rounds
