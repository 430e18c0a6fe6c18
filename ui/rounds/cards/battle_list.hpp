#pragma once

#include "rounds/cards/panel.hpp"

namespace thorns::rounds {

/// A round's battles, and in the present a field for a result that finds its own battle.
class BattleList : public Panel {
public:
    /// Gets a battle's target, and any sentence that was pasted. Null for a round that has closed.
    using Open = std::function<void(StrongholdId target, const QString& sentence)>;

    BattleList(const Workbench& workbench, Open open);

private:
    [[nodiscard]] Entry entryFor(const Battle& battle) const;
    void addSentence();
    void readSentence(const QString& text);
    void addPostButtons();

    Open open_;
    Slot* reading_ = nullptr;
};

/// What a decision would mean, for the box under its headline.
void explainDecision(Column& box, const State& state, Battle battle, const Decision& decision);

} // namespace thorns::rounds
