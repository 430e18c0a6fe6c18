#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// The last battle fought.
class BattleCard : public Panel {
public:
    enum class Depth : std::uint8_t { Brief, Full };

    BattleCard(const Workbench& workbench, Depth depth);

private:
    void addRecord(const Battle& battle);
};

/// "Amalric wins 61-53 at Tripoli, and gains Tripoli."
[[nodiscard]] QString battleInBrief(const Board& board, const Battle& battle);

} // namespace thorns::crown
