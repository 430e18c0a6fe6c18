#pragma once

#include "rules/rounds/rounds_game.hpp"
#include "shell/map/symbols.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/step_panel.hpp"
#include "shell/qt_text.hpp"

namespace thorns::rounds {

class Panel : public ForGame<StepPanel, RoundsGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Rounds)

protected:
    explicit Panel(const Workbench& workbench, Look look = Look::Card) : ForGame(workbench, look) {}

    [[nodiscard]] const Board& board() const { return *state().board; }
    [[nodiscard]] QString nameOf(Faction faction) const { return qt(board()[faction].name); }
    [[nodiscard]] QString nameOf(StrongholdId id) const { return qt(board()[id].name); }
    [[nodiscard]] QPixmap emblemOf(Faction faction, int side = 24) const {
        return emblemPicture(board()[faction].emblem, side);
    }

    void onMapClick(std::function<void(StrongholdId)> clicked) {
        onPlaceClick([act = std::move(clicked)](std::size_t place) {
            act(static_cast<StrongholdId>(place));
        });
    }
};

} // namespace thorns::rounds
