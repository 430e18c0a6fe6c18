#pragma once

#include "rules/chronopia/chronopia_game.hpp"
#include "rules/chronopia/play/referee.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/step_panel.hpp"

namespace thorns::chronopia {

/// What has been clicked: nothing, an army or a hex.
using Selection = std::variant<std::monostate, ArmyId, HexId>;
using Select = std::function<void(Selection)>;

class Panel : public ForGame<StepPanel, ChronopiaGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

protected:
    /// A row of a list, and what a click on it does.
    struct Choice {
        Entry entry;
        std::function<void()> act;
    };

    explicit Panel(const Workbench& workbench, Look look = Look::Card) : ForGame(workbench, look) {}

    void addHeading(std::optional<PlayerId> player, const QString& text);
    /// Adds nothing if there are none.
    void addChoices(const QString& name, const std::vector<Choice>& choices,
                    int mostShown = INT_MAX);
    /// Where the rules refuse the order, it is greyed and gives the reason instead of `detail`.
    [[nodiscard]] Choice orderChoice(const Order& order, const QString& title,
                                     const QString& detail, const QPixmap& sign = {}) const;
    void addRoll(std::optional<HexId> meeting);
};

[[nodiscard]] QPixmap emblemOf(const State& state, PlayerId player, int size = 18);
[[nodiscard]] QString pointsText(int points);

} // namespace thorns::chronopia
