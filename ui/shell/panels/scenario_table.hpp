#pragma once

#include "core/json/json.hpp"
#include "shell/widgets/cell_table.hpp"

#include <QCoreApplication>

namespace thorns {

/// Some objects of a scenario file, a row each. It writes every change into them, and marks the
/// values that are not the author's.
class ScenarioTable : public CellTable {
    Q_DECLARE_TR_FUNCTIONS(ScenarioTable)

public:
    /// The objects must outlive the table. Without `rowNames`, each row has its object's "name".
    ScenarioTable(const QString& name, std::vector<Json*> objects, std::vector<Field> fields,
                  const QStringList& rowNames = {});

private:
    void showCell(int row, int column);
    void markIfAssumed(QTableWidgetItem* cell);
    void store(QTableWidgetItem* cell);

    std::vector<Json*> objects_;
};

} // namespace thorns
