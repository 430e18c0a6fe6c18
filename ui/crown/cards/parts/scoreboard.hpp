#pragma once

#include "crown/cards/panel.hpp"

class QGridLayout;

namespace thorns::crown {

/// Figures in a column for each faction.
class Scoreboard : public Panel {
public:
    explicit Scoreboard(const Workbench& workbench);

    void addRow(const QString& name, const std::function<QString(Faction)>& figure);
    void addCount(const QString& name, const std::function<int(Faction)>& count);

private:
    QGridLayout* grid_;
};

} // namespace thorns::crown
