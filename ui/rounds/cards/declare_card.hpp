#pragma once

#include "rounds/cards/panel.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns::rounds {

/// One click chooses a target, and a second declares the attack.
class DeclareCard : public Panel {
public:
    explicit DeclareCard(const Workbench& workbench);

private:
    void click(StrongholdId id);
    void showChoice();
    void declare();

    Faction attacker_;
    std::vector<StrongholdId> targets_;
    std::optional<Attack> chosen_;
    QLabel* hint_;
    EntryList* list_;
    QPushButton* declare_;
};

} // namespace thorns::rounds
