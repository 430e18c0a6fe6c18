#pragma once

#include "chronopia/cards/panel.hpp"

namespace thorns::chronopia {

/// The turn's phases, and under them the checklist or the card of whatever was clicked.
class NextStepPanel : public Panel {
public:
    explicit NextStepPanel(const Workbench& workbench);

private:
    void addTrack();
    void addLatest();
    void addPast(const HistoryEntry& entry);
    /// A meeting that goes on, or a place where something was just bought, stays in view.
    [[nodiscard]] Selection firstSelection() const;
    void select(Selection selection);
    [[nodiscard]] QWidget* cardOfSelection();
    void markSelection() const;
    void clickHex(HexId hex);
    void clickArmy(const Army& army);
    /// The selected army, if it has yet to move in this phase.
    [[nodiscard]] const Army* mover() const;

    Selection selection_;
    Slot* card_ = nullptr;
};

} // namespace thorns::chronopia
