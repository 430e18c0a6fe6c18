#include "crown/cards/parts/scoreboard.hpp"

#include <QGridLayout>

namespace thorns::crown {

Scoreboard::Scoreboard(const Workbench& workbench)
    : Panel(workbench, Look::Plain), grid_(add(new QGridLayout)) {
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(2, 1);
    addRow({}, [this](Faction faction) { return nameOf(faction); });
}

void Scoreboard::addRow(const QString& name, const std::function<QString(Faction)>& figure) {
    const int line = grid_->count() / 3;
    grid_->addWidget(shortLabel(name, Look::Muted), line, 0);
    for (const Faction faction : bothSides) {
        QLabel* cell = label(figure(faction), line == 0 ? Look::Strong : Look::Plain);
        cell->setAlignment(Qt::AlignRight);
        cell->setAccessibleDescription(tr("%1: %2").arg(nameOf(faction), name));
        grid_->addWidget(cell, line, 1 + static_cast<int>(faction));
    }
}

void Scoreboard::addCount(const QString& name, const std::function<int(Faction)>& count) {
    addRow(name, [&](Faction faction) { return QString::number(count(faction)); });
}

} // namespace thorns::crown
