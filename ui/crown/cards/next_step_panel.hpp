#pragma once

#include "crown/cards/panel.hpp"

#include <array>

namespace thorns::crown {

/// Picks the cards for the moment shown, under the four stages of a battle.
class NextStepPanel : public Panel {
public:
    explicit NextStepPanel(const Workbench& workbench);

private:
    enum class Stage : std::uint8_t { Attack, SetUp, Result, Prize };

    void addStages(Stage present);
    [[nodiscard]] QPushButton* tab(Stage stage) const;
    /// What stands above every step: a victory that is in sight, the deadline, the program's moves.
    void addNotices();
    void addProgramsMoves();
    void addWhatJustHappened();
    void addBattle();
    void showBattleStage(Stage stage);
    void addPast(const HistoryEntry& entry);

    std::array<QPushButton*, 4> tabs_{};
    QWidget* setUp_ = nullptr;
    QWidget* result_ = nullptr;
};

} // namespace thorns::crown
