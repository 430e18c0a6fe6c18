#pragma once

#include "crown/cards/panel.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns::crown {

/// Spends a Prize of Battle, one Stronghold at a time.
class PrizeCard : public Panel {
public:
    explicit PrizeCard(const Workbench& workbench);

private:
    void addGauge();
    void addChoices();
    void addFinishing(int place);
    void warnInsteadOf(QWidget* buttons);
    void addPlans();
    /// What taking a Stronghold would do to the allies.
    [[nodiscard]] QString consequenceOf(StrongholdId choice) const;

    PrizePhase prize_;
    std::vector<StrongholdId> choices_;
};

} // namespace thorns::crown
