#pragma once

#include "crown/cards/panel.hpp"

class QSlider;

namespace thorns::crown {

/// What a victory by any margin would be worth to either side, in words and on the map.
class StakesView : public Panel {
public:
    explicit StakesView(const Workbench& workbench);

    /// Hides it for none.
    void showAttack(std::optional<Attack> attack);

    void followInTabOrder(QWidget* control) const;

private:
    void refresh();

    std::optional<Attack> attack_;
    QLabel* margin_;
    QSlider* lead_;
    PerSide<QLabel*> worth_;
};

} // namespace thorns::crown
