#pragma once

#include "core/json.hpp"

#include <QCoreApplication>
#include <QTableWidget>

namespace thorns::proxy {

/// Some objects of a scenario file, a row each. It writes every change into them, and marks the
/// values that are not the author's.
class ScenarioTable : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    struct Option {
        /// Empty for null.
        std::string id;
        QString name;
    };
    struct Field {
        enum class Kind : std::uint8_t { Number, Flag, Choice };
        std::string key;
        QString heading;
        Kind kind{};
        int least = 0;
        int most = 0;
        std::vector<Option> options{};
        /// A number may be left out, for the rules to work out.
        bool isOptional = false;
    };

    /// The objects must outlive the table.
    ScenarioTable(const QString& name, std::vector<Json*> objects, std::vector<Field> fields);

private:
    class Editors;

    void showCell(int row, int column);
    void store(const QTableWidgetItem* cell);

    std::vector<Json*> objects_;
    std::vector<Field> fields_;
};

} // namespace thorns::proxy
