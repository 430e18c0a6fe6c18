#pragma once

#include "crown/cards/panel.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns::crown {

class StakesView;

/// Chooses an attack, on the map or in a list, and declares it.
class AttackCard : public Panel {
public:
    explicit AttackCard(const Workbench& workbench);

private:
    void click(StrongholdId id);
    void choose(std::optional<StrongholdId> target, std::optional<StrongholdId> source);
    void declare();

    Faction attacker_;
    std::vector<Attack> attacks_;
    std::optional<StrongholdId> target_;
    std::optional<StrongholdId> source_;
    QLabel* hint_;
    EntryList* list_;
    QPushButton* declare_;
    /// Built when an attack is first chosen.
    StakesView* stakes_ = nullptr;
    /// Makes room for the stakes. Null where a faction may pass.
    QLabel* ruling_ = nullptr;
};

} // namespace thorns::crown
