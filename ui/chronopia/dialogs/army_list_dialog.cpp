#include "chronopia/dialogs/army_list_dialog.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/model/roster.hpp"
#include "rules/chronopia/orders/army_list.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableWidget>

namespace thorns::chronopia {
namespace {

/// The first row and column of its table choose what the others are, and the last column is the
/// outcome.
class ArmyListDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    ArmyListDialog(QWidget* parent, ArmyList list, BearerPrices prices, Roster known,
                   std::function<void(const Roster&)> use)
        : FormDialog(parent, tr("Check the pasted list"), tr("Use these units"), 130),
          list_(std::move(list)), prices_(prices), known_(std::move(known)),
          table_(new QTableWidget(static_cast<int>(list_.rows.size()) + 1,
                                  static_cast<int>(list_.columns.size()) + 2)),
          surplus_(
              checkBox(tr("Count what a unit's total has over its parts as extra points"), false)),
          sum_(label({}, Look::Strong)), questions_(label({}, Look::Problem)) {
        body().add(label(tr("This is how the list was read. You can change what a column or a row "
                            "is taken for, and any cell.")));
        body().add(firstControl(table_), 1)->setAccessibleName(tr("Pasted list"));
        body().add(sum_);
        body().add(questions_);
        body().add(surplus_);
        table_->horizontalHeader()->hide();
        table_->setVerticalHeaderItem(0, new QTableWidgetItem);
        table_->horizontalHeader()->setStretchLastSection(true);
        table_->setTabKeyNavigation(false);
        addColumnChoices();
        addRows();
        connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
            list_.rows[static_cast<std::size_t>(cell->row() - 1)]
                .cells[static_cast<std::size_t>(cell->column() - 1)] =
                fromKeyboard(cell->text().trimmed());
            showReading();
        });
        connect(surplus_, &QCheckBox::toggled, this, [this](bool on) {
            list_.surplusIsExtra = on;
            showReading();
        });
        showReading();
        apply = [this, take = std::move(use)] { take(readArmyList(list_, prices_).roster()); };
        resize(minimumWidth(), fontMetrics().lineSpacing() * 34);
    }

private:
    template <class Enum>
    void addChoice(int row, int column, const QString& name, const QStringList& entries,
                   Enum& value) {
        QComboBox* choice = dropDown(name, entries);
        choice->setCurrentIndex(static_cast<int>(value));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, &value](int index) {
            value = static_cast<Enum>(index);
            showReading();
        });
        table_->setCellWidget(row, column, choice);
    }

    void addColumnChoices() {
        const QStringList entries{tr("Left out"),    tr("Unit"),         tr("Models"),
                                  tr("Cost each"),   tr("Unit's total"), tr("Each or total?"),
                                  tr("Kind"),        tr("Extra points"), tr("Leadership"),
                                  tr("Standard"),    tr("Musician"),     tr("Spell"),
                                  tr("Spell's cost")};
        const int digit = fontMetrics().horizontalAdvance(u'0');
        for (std::size_t place = 0; place < list_.columns.size(); ++place) {
            const int column = static_cast<int>(place) + 1;
            addChoice(0, column, tr("Column %1").arg(column), entries, list_.columns[place]);
            table_->setColumnWidth(column, digit * 15);
            table_->setColumnHidden(
                column, std::ranges::all_of(list_.rows, [place](const ArmyList::Row& it) {
                    return it.cells[place].empty();
                }));
        }
        table_->setColumnWidth(0, digit * 26);
        // The names take what the other columns leave.
        if (const auto names = std::ranges::find(list_.columns, ArmyList::Column::Name);
            names != list_.columns.end()) {
            const int shown =
                table_->columnCount() - table_->horizontalHeader()->hiddenSectionCount();
            table_->setColumnWidth(static_cast<int>(names - list_.columns.begin()) + 1,
                                   digit * std::max(22, 124 - shown * 15));
        }
        for (const auto& [column, text] :
             {std::pair(0, tr("Taken for")), {table_->columnCount() - 1, tr("Comes to")}}) {
            table_->setItem(0, column, new QTableWidgetItem(text));
            table_->item(0, column)->setFlags(Qt::ItemIsEnabled);
        }
    }

    void addRows() {
        const QStringList entries{tr("Left out"),
                                  tr("Warband"),
                                  tr("Individual"),
                                  tr("Spellcaster"),
                                  tr("Individual or spellcaster?"),
                                  tr("The list's total"),
                                  tr("Left out: not read")};
        int line = 0;
        for (ArmyList::Row& row : list_.rows) {
            ++line;
            table_->setVerticalHeaderItem(line, new QTableWidgetItem(QString::number(line)));
            addChoice(line, 0, tr("Row %1").arg(line), entries, row.role);
            for (int column = 1; column < table_->columnCount(); ++column) {
                const auto place = static_cast<std::size_t>(column - 1);
                table_->setItem(line, column,
                                new QTableWidgetItem(place < row.cells.size() ? qt(row.cells[place])
                                                                              : QString()));
            }
            table_->item(line, table_->columnCount() - 1)->setFlags(Qt::ItemIsEnabled);
        }
    }

    void showReading() {
        const QSignalBlocker blocker(table_);
        const ArmyListReading reading = readArmyList(list_, prices_, known_);
        QStringList questions;
        std::vector<std::string> singles;
        bool isReadable = true;
        for (std::size_t place = 0; place < reading.rows.size(); ++place) {
            const ArmyListReading::Row& row = reading.rows[place];
            const std::string trouble = row.fault + row.doubt;
            QTableWidgetItem* outcome =
                table_->item(static_cast<int>(place) + 1, table_->columnCount() - 1);
            outcome->setText(row.unit ? QString::number(row.points)
                                      : (row.fault.empty() ? QString() : tr("?")));
            outcome->setBackground(trouble.empty() ? QBrush()
                                                   : QBrush(QColor(0xE0, 0xA4, 0x00, 110)));
            if (!trouble.empty()) {
                questions << tr("Row %1: %2").arg(place + 1).arg(qt(trouble));
            }
            if (row.unit && list_.rows[place].role == ArmyList::Role::Single) {
                singles.push_back(row.unit->name);
            }
            isReadable = isReadable && row.fault.empty();
        }
        constexpr int mostShown = 4;
        if (const qsizetype more = questions.size() - mostShown; more > 0) {
            questions = questions.mid(0, mostShown) << tr("Other shaded rows: %1.").arg(more);
        }
        if (!reading.fault.empty()) {
            questions.prepend(qt(reading.fault));
        }
        if (!singles.empty()) {
            questions << tr("Which of these are spellcasters: %1? Choose in the first column.")
                             .arg(qt(inWords(singles)));
        }
        if (!isReadable && std::ranges::count(list_.columns, ArmyList::Column::Points) > 0) {
            questions << tr("Answer \"Each or total?\" at the head of that column.");
        }
        const bool differs = reading.statedTotal.value_or(reading.sum) != reading.sum;
        const QString stated = differs ? tr(" The list says %1.") : tr(" The list says %1 too.");
        sum_->setText(
            tr("%1, %2.").arg(qt(counted(static_cast<int>(reading.roster().size()), "unit")),
                              qt(counted(reading.sum, "point"))) +
            (reading.statedTotal ? stated.arg(*reading.statedTotal) : QString()));
        setLook(sum_, differs ? Look::Problem : Look::Strong);
        showText(questions_, questions.join(u'\n'));
        setShown(surplus_,
                 list_.surplusIsExtra || std::ranges::any_of(reading.rows, [](const auto& it) {
                     return it.unit && !it.doubt.empty();
                 }));
        applyButton().setEnabled(isReadable && singles.empty() && !reading.roster().empty());
    }

    ArmyList list_;
    BearerPrices prices_;
    Roster known_;
    QTableWidget* table_;
    QCheckBox* surplus_;
    QLabel* sum_;
    QLabel* questions_;
};

} // namespace

void previewArmyList(QWidget* parent, const Scenario& scenario, const Roster& known,
                     const std::string& text, std::function<void(const Roster&)> use) {
    ArmyList list = layOutArmyList(text);
    if (list.rows.empty()) {
        throw Refusal(
            ArmyListDialog::tr("Copy the army list first, from an e-mail or a spreadsheet.")
                .toStdString());
    }
    const BearerPrices prices{
        {priceOf(scenario, Bearer::Standard), priceOf(scenario, Bearer::Musician)}};
    (new ArmyListDialog(parent, std::move(list), prices, known, std::move(use)))->open();
}

} // namespace thorns::chronopia
