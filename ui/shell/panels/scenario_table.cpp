#include "shell/panels/scenario_table.hpp"

#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"

#include <QHeaderView>
#include <nlohmann/json.hpp>

namespace thorns {
namespace {

bool isAssumed(const Json& object, const std::string& key) {
    const auto assumed = object.find("assumed");
    return assumed != object.end() &&
           std::find(assumed->begin(), assumed->end(), key) != assumed->end();
}

} // namespace

ScenarioTable::ScenarioTable(const QString& name, std::vector<Json*> objects,
                             std::vector<Field> fields, const QStringList& rowNames)
    : CellTable(name, std::move(fields)), objects_(std::move(objects)) {
    for (const Json* object : objects_) {
        const int row = appendRow();
        const auto own = object->find("name");
        setVerticalHeaderItem(
            row, new QTableWidgetItem(rowNames.value(row, own != object->end() && own->is_string()
                                                              ? qt(own->get<std::string>())
                                                              : QString())));
        for (int column = 0; column < columnCount(); ++column) {
            showCell(row, column);
        }
    }
    verticalHeader()->setVisible(rowCount() > 0 && !verticalHeaderItem(0)->text().isEmpty());
    fitColumns();
    connect(this, &QTableWidget::itemChanged, this, &ScenarioTable::store);
}

void ScenarioTable::showCell(int row, int column) {
    const Field& field = fieldAt(column);
    const std::optional<JsonReader> value =
        JsonReader(*objects_[static_cast<std::size_t>(row)]).find(field.key);
    QTableWidgetItem* cell = item(row, column);
    if (field.kind == Field::Kind::Flag) {
        cell->setCheckState(value && value->boolean() ? Qt::Checked : Qt::Unchecked);
    } else if (field.kind == Field::Kind::Number) {
        cell->setText(value || field.unset.isEmpty()
                          ? QString::number(value ? value->value().get<int>() : 0)
                          : field.unset);
    } else if (field.kind == Field::Kind::Text) {
        cell->setText(value ? qt(value->text()) : QString());
    } else {
        chooseAt(row, column, value ? value->text() : "");
    }
    markIfAssumed(cell);
}

void ScenarioTable::markIfAssumed(QTableWidgetItem* cell) {
    if (isAssumed(*objects_[static_cast<std::size_t>(cell->row())], fieldAt(cell->column()).key)) {
        const QSignalBlocker blocker(this);
        QFont italic = font();
        italic.setItalic(true);
        cell->setFont(italic);
        cell->setBackground(QColor(0xE0, 0xA4, 0x00, 90));
        cell->setToolTip(tr("Assumed: no source gives this value."));
    }
}

void ScenarioTable::store(QTableWidgetItem* cell) {
    Json& object = *objects_[static_cast<std::size_t>(cell->row())];
    const Field& field = fieldAt(cell->column());
    Json value;
    if (field.kind == Field::Kind::Flag) {
        value = cell->checkState() == Qt::Checked;
    } else if (field.kind == Field::Kind::Number) {
        const std::optional<int> number = wholeNumber(cell->text().toStdString());
        value = number ? Json(*number) : Json();
    } else if (field.kind == Field::Kind::Text) {
        value = cell->text().isEmpty() && !field.unset.isEmpty() ? Json()
                                                                 : Json(fromKeyboard(cell->text()));
    } else if (const std::string id = chosenAt(cell->row(), cell->column()); !id.empty()) {
        value = id;
    }
    object[field.key] = std::move(value);
    // What was changed is no longer the author's.
    if (!isAssumed(object, field.key)) {
        Json& assumed = object["assumed"];
        assumed = assumed.is_array() ? assumed : Json::array();
        assumed.push_back(field.key);
    }
    markIfAssumed(cell);
}

} // namespace thorns
