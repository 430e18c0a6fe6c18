#pragma once

#include "chronopia/cards/panel.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::chronopia {

/// A form that says, after every change, what its order would do or why the rules refuse it.
class OrderForm : public ForGame<RefereeDialog, ChronopiaGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    OrderForm(const Workbench& workbench, const QString& title, const QString& applyText,
              int width = 62);

    /// Adds the verdict under the fields, and opens the form.
    void begin();

    QComboBox* addPlayers(const QString& name, std::optional<PlayerId> first = std::nullopt);

    /// Makes the order from the fields. Throws Refusal.
    std::function<Order()> order;

protected:
    void follow() override;

private:
    /// The order as the rules will read it.
    [[nodiscard]] std::string orderText() const;
    void judge();

    QLabel* verdict_ = nullptr;
};

} // namespace thorns::chronopia
