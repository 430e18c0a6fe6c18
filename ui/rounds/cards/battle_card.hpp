#pragma once

#include "field_of_glory/cards/set_up_sheet.hpp"
#include "rounds/cards/panel.hpp"

namespace thorns::rounds {

/// One battle of the round: its result, and its set-up.
class BattleCard : public Panel {
public:
    /// `sentence` goes into the field for a pasted result.
    BattleCard(const Workbench& workbench, StrongholdId target, const QString& sentence,
               std::function<void()> back);

private:
    void addSetUp();
    void addSide(SetUpSheet& sheet, const QString& role, Faction side);

    const Battle& battle_;
};

} // namespace thorns::rounds
