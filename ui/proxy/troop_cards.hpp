#pragma once

#include "proxy/panel.hpp"

class QSpinBox;

namespace thorns::proxy {

/// A list for each SP that could be something other than a plain troop.
class RaiseCard : public Panel {
public:
    explicit RaiseCard(const Workbench& bench);

private:
    struct Slot {
        QComboBox* list = nullptr;
        /// What its entries after the first stand for.
        std::vector<Levy> levies;
    };

    void addArea(AreaId area, const std::vector<Levy>& levies, std::vector<Levy> suggested);

    std::vector<Slot> slots_;
};

/// For Deploy Troops, and for taking up unassigned troops at the end of the turn.
class DeployCard : public Panel {
public:
    explicit DeployCard(const Workbench& bench);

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
