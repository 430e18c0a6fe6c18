#pragma once

#include "rules/crown/crown_game.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns::crown {

/// A form that plays one order in the present, whatever moment the window shows.
class OrderDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    OrderDialog(const Workbench& bench, const QString& title, const QString& applyText,
                int width = 62);

    [[nodiscard]] const CrownGame& game() const { return *game_; }
    [[nodiscard]] const State& state() const { return game_->state(); }
    [[nodiscard]] const Board& board() const { return *state().board; }

    /// Throws Refusal.
    void play(const Order& order, const QString& notice) const;

private:
    const Workbench& bench_;
    std::shared_ptr<const CrownGame> game_;
};

} // namespace thorns::crown
