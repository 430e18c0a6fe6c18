#pragma once

#include "rules/crown/crown_game.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::crown {

class OrderDialog : public ForGame<RefereeDialog, CrownGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    using ForGame::ForGame;

    [[nodiscard]] const Board& board() const { return *state().board; }
};

} // namespace thorns::crown
