#pragma once

#include "rules/crown/crown_game.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::crown {

class OrderDialog : public RefereeDialog {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    using RefereeDialog::RefereeDialog;

    [[nodiscard]] const CrownGame& game() const { return asCrown(present()); }
    [[nodiscard]] const State& state() const { return game().state(); }
    [[nodiscard]] const Board& board() const { return *state().board; }

    /// Throws Refusal.
    void play(const Order& order, const QString& notice) const {
        playText(formatOrder(board(), order), notice);
    }
};

} // namespace thorns::crown
