#include "proxy/scenario_table.hpp"

#include "core/text.hpp"
#include "shell/qt_text.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <nlohmann/json.hpp>

namespace thorns::proxy {
namespace {

bool isAssumed(const Json& object, const std::string& key) {
    const auto assumed = object.find("assumed");
    return assumed != object.end() &&
           std::find(assumed->begin(), assumed->end(), key) != assumed->end();
}

} // namespace

/// Every change is stored at once, so that none waits in an open editor.
class ScenarioTable::Editors : public QStyledItemDelegate {
public:
    explicit Editors(ScenarioTable* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const Field& field = table_->fields_[static_cast<std::size_t>(index.column())];
        QTableWidgetItem* cell = table_->item(index.row(), index.column());
        if (field.kind == Field::Kind::Number) {
            auto* number = new QSpinBox(parent);
            number->setRange(field.least - (field.isOptional ? 1 : 0), field.most);
            number->setSpecialValueText(field.isOptional ? tr("By value") : QString());
            bool isNumber = false;
            const int value = cell->text().toInt(&isNumber);
            number->setValue(isNumber ? value : number->minimum());
            connect(number, &QSpinBox::textChanged, table_,
                    [cell](const QString& text) { cell->setText(text); });
            return number;
        }
        auto* list = new QComboBox(parent);
        for (const Option& option : field.options) {
            list->addItem(option.name);
        }
        list->setCurrentText(cell->text());
        connect(list, &QComboBox::currentTextChanged, table_,
                [cell](const QString& text) { cell->setText(text); });
        return list;
    }
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {}

private:
    ScenarioTable* table_;
};

ScenarioTable::ScenarioTable(const QString& name, std::vector<Json*> objects,
                             std::vector<Field> fields)
    : QTableWidget(static_cast<int>(objects.size()), static_cast<int>(fields.size())),
      objects_(std::move(objects)), fields_(std::move(fields)) {
    setAccessibleName(name);
    setItemDelegate(new Editors(this));
    setEditTriggers(AllEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    QStringList headings;
    for (const Field& field : fields_) {
        headings << field.heading;
    }
    setHorizontalHeaderLabels(headings);
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(
            row, new QTableWidgetItem(
                     qt(objects_[static_cast<std::size_t>(row)]->value("name", std::string()))));
        for (int column = 0; column < columnCount(); ++column) {
            setItem(row, column, new QTableWidgetItem);
            showCell(row, column);
        }
    }
    verticalHeader()->setVisible(rowCount() > 0 && !verticalHeaderItem(0)->text().isEmpty());
    resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column) {
        const bool isChoice = fields_[static_cast<std::size_t>(column)].kind == Field::Kind::Choice;
        setColumnWidth(column, std::max(columnWidth(column) + (isChoice ? 24 : 0), 62));
    }
    connect(this, &QTableWidget::itemChanged, this, &ScenarioTable::store);
}

void ScenarioTable::showCell(int row, int column) {
    const QSignalBlocker blocker(this);
    const Json& object = *objects_[static_cast<std::size_t>(row)];
    const Field& field = fields_[static_cast<std::size_t>(column)];
    const std::optional<JsonReader> value = JsonReader(object).find(field.key);
    QTableWidgetItem* cell = item(row, column);
    if (field.kind == Field::Kind::Flag) {
        cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        cell->setCheckState(value && value->boolean() ? Qt::Checked : Qt::Unchecked);
    } else if (field.kind == Field::Kind::Number) {
        cell->setText(value || !field.isOptional
                          ? QString::number(value ? value->value().get<int>() : 0)
                          : tr("By value"));
    } else {
        const std::string id = value ? folded(value->text()) : "";
        cell->setText(std::ranges::find(field.options, id, [](const Option& it) {
                          return folded(it.id);
                      })->name);
    }
    if (isAssumed(object, field.key)) {
        QFont italic = font();
        italic.setItalic(true);
        cell->setFont(italic);
        cell->setBackground(QColor(0xE0, 0xA4, 0x00, 90));
        cell->setToolTip(tr("Assumed: no source gives this value."));
    }
}

void ScenarioTable::store(const QTableWidgetItem* cell) {
    Json& object = *objects_[static_cast<std::size_t>(cell->row())];
    const Field& field = fields_[static_cast<std::size_t>(cell->column())];
    Json value;
    if (field.kind == Field::Kind::Flag) {
        value = cell->checkState() == Qt::Checked;
    } else if (field.kind == Field::Kind::Number) {
        const std::optional<int> number = wholeNumber(cell->text().toStdString());
        value = number ? Json(*number) : Json();
    } else if (const auto option = std::ranges::find(field.options, cell->text(), &Option::name);
               option != field.options.end() && !option->id.empty()) {
        value = option->id;
    }
    object[field.key] = std::move(value);
    // What was changed is no longer the author's.
    if (!isAssumed(object, field.key)) {
        object["assumed"].push_back(field.key);
    }
    showCell(cell->row(), cell->column());
}

} // namespace thorns::proxy
