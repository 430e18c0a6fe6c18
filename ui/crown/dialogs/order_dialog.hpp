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

    /// All or none.
    void playEach(const std::vector<Order>& orders, const QString& notice) const {
        std::vector<std::string> texts;
        for (const Order& order : orders) {
            texts.push_back(game().textOf(order));
        }
        playAll(texts, notice);
    }
};

} // namespace thorns::crown
