#pragma once

#include "proxy/cards/panel.hpp"

namespace thorns::proxy {

/// The track, the card for the step that is due, and what has just happened.
class NextStepPanel : public Panel {
public:
    explicit NextStepPanel(const Workbench& workbench);

private:
    [[nodiscard]] Column* cardOfStep() const;
    void addFleetLinks();
    void addPast(const HistoryEntry& entry, const std::vector<HistoryEntry>& news);
};

} // namespace thorns::proxy
