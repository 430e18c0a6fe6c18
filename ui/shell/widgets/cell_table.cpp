#include "shell/widgets/cell_table.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace thorns {

class CellTable::Editors : public QStyledItemDelegate {
public:
    explicit Editors(CellTable* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const Field& field = table_->fieldAt(index.column());
        const QString text = index.data().toString();
        const auto store = [model = table_->model(), cell = QPersistentModelIndex(index)](
                               const QString& typed) { model->setData(cell, typed); };
        if (field.kind == Field::Kind::Text) {
            auto* line = new QLineEdit(text, parent);
            line->setObjectName(QStringLiteral("cell"));
            connect(line, &QLineEdit::textChanged, table_, store);
            return line;
        }
        if (field.kind == Field::Kind::Number) {
            auto* number = new QSpinBox(parent);
            number->setRange(field.least - (field.unset.isEmpty() ? 0 : 1), field.most);
            number->setSpecialValueText(field.unset);
            number->setValue(wholeNumber(text.toStdString()).value_or(number->minimum()));
            connect(number, &QSpinBox::textChanged, table_, store);
            return number;
        }
        auto* list = new QComboBox(parent);
        for (const Option& option : field.options) {
            list->addItem(option.name);
        }
        list->setCurrentIndex(list->findText(text));
        connect(list, &QComboBox::currentTextChanged, table_, store);
        return list;
    }
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {}

private:
    CellTable* table_;
};

CellTable::CellTable(const QString& name, std::vector<Field> fields)
    : QTableWidget(0, static_cast<int>(fields.size())), fields_(std::move(fields)) {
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
    verticalHeader()->hide();
}

int CellTable::appendRow() {
    const QSignalBlocker blocker(this);
    const int row = rowCount();
    insertRow(row);
    for (int column = 0; column < columnCount(); ++column) {
        auto* cell = new QTableWidgetItem;
        if (fieldAt(column).kind == Field::Kind::Flag) {
            cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
            cell->setCheckState(Qt::Unchecked);
        }
        setItem(row, column, cell);
    }
    return row;
}

std::string CellTable::chosenAt(int row, int column) const {
    const std::vector<Option>& options = fieldAt(column).options;
    const auto option = std::ranges::find(options, item(row, column)->text(), &Option::name);
    return option == options.end() ? "" : option->id;
}

void CellTable::chooseAt(int row, int column, const std::string& id) {
    const std::vector<Option>& options = fieldAt(column).options;
    const auto option = std::ranges::find(options, foldedLatin(id),
                                          [](const Option& it) { return foldedLatin(it.id); });
    item(row, column)->setText(option == options.end() ? QString() : option->name);
}

void CellTable::fitColumns() {
    resizeColumnsToContents();
    std::optional<int> widest;
    for (int column = 0; column < columnCount(); ++column) {
        int width = std::max(columnWidth(column), 62);
        for (const Option& option : fieldAt(column).options) {
            width = std::max(width, fontMetrics().horizontalAdvance(option.name) + 34);
        }
        setColumnWidth(column, width);
        if (fieldAt(column).kind == Field::Kind::Text &&
            (!widest || width > columnWidth(*widest))) {
            widest = column;
        }
    }
    if (widest) {
        horizontalHeader()->setSectionResizeMode(*widest, QHeaderView::Stretch);
    }
}

} // namespace thorns
