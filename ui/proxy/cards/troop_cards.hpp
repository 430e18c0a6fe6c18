#pragma once

#include "proxy/cards/panel.hpp"

class QSpinBox;

namespace thorns::proxy {

/// A box for each SP that could be something other than a plain troop.
class RaiseCard : public Panel {
public:
    explicit RaiseCard(const Workbench& workbench);

private:
    void addArea(AreaId area, const std::vector<Levy>& choices, const RaiseOrder& suggested);
    [[nodiscard]] RaiseOrder ticked() const;
    /// Greys out what can no longer be added.
    void follow();

    std::vector<std::pair<Levy, QCheckBox*>> boxes_;
};

/// For Deploy Troops, and for taking up unassigned troops at the end of the turn.
class DeployCard : public Panel {
public:
    explicit DeployCard(const Workbench& workbench);

private:
    void addSuggestion();
    void showDestinations();
    void send(const Holder& to) const;
    [[nodiscard]] const std::vector<Transfer>& transfersOfChosen() const;

    /// Each entry of `what_` with all that it could do.
    std::vector<std::vector<Transfer>> sources_;
    QComboBox* what_;
    QSpinBox* count_;
    QComboBox* whither_;
};

} // namespace thorns::proxy
