#include "chronopia/dialogs/roster_table.hpp"

#include "chronopia/dialogs/army_list_dialog.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/roster.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/cell_table.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace thorns::chronopia {
namespace {

CellTable* emptyRoster() {
    using Field = CellTable::Field;
    const auto text = [](const QString& heading) { return Field{{}, heading, Field::Kind::Text}; };
    const auto flag = [](const QString& heading) { return Field{{}, heading, Field::Kind::Flag}; };
    const auto tr = [](const char* words) { return RosterTable::tr(words); };
    return new CellTable(tr("Roster"),
                         {text(tr("Unit")),
                          CellTable::choice("", tr("Kind"),
                                            {{kindWords[0], tr("Warband")},
                                             {kindWords[1], tr("Individual")},
                                             {kindWords[2], tr("Spellcaster")}}),
                          text(tr("Models")), text(tr("Cost\neach")), text(tr("Extra\npoints")),
                          text(tr("Leader-\nship")), flag(tr("May have\na standard")),
                          flag(tr("Standard")), flag(tr("Musician")),
                          text(tr("Spell and\nits cost")), text(tr("Points"))});
}

} // namespace

RosterTable::RosterTable(const Scenario& scenario, const Roster& units, bool isWhole, Roster known)
    : scenario_(scenario), known_(std::move(known)), isWhole_(isWhole), table_(emptyRoster()),
      total_(label({}, Look::Strong)), problem_(label({}, Look::Problem)) {
    add(firstControl(table_), 1);
    table_->setTabKeyNavigation(true);
    table_->setMinimumHeight(fontMetrics().lineSpacing() * 16);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 9);
    table_->fitColumns();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->setColumnWidth(static_cast<int>(Cell::Spells),
                           fontMetrics().horizontalAdvance(u'0') * 20);
    for (const auto& [cell, tip] :
         {std::pair{Cell::Models, tr("A warband that has had losses is like: 6 of 8")},
          {Cell::Extra, tr("For the unit as a whole, such as its leader's surcharge")},
          {Cell::Leadership, tr("For deserters. If empty, %1.").arg(scenario[Number::Leadership])},
          {Cell::Allowed,
           tr("Its army list allows it a standard or a musician, and so none from a temple")},
          {Cell::Spells, tr("As in: Flame 15")}}) {
        table_->horizontalHeaderItem(static_cast<int>(cell))->setToolTip(tip);
    }
    QPushButton* pasting = button(tr("Paste an army list…"), [this] { paste(); });
    pasting->setToolTip(
        tr("From an e-mail or a spreadsheet. You see how it was read before it is used."));
    add(row({pasting, button(tr("Remove the unit"), [this] { removeCurrent(); }), total_}));
    total_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    add(problem_)->hide();
    connect(table_, &QTableWidget::itemChanged, this, &RosterTable::sumUp);
    qApp->installEventFilter(this);
    show(units);
    connect(table_, &QTableWidget::itemChanged, this, [this] { FormDialog::noteWorkIn(this); });
}

QString RosterTable::textAt(int row, Cell cell) const {
    return table_->item(row, static_cast<int>(cell))->text().trimmed();
}

bool RosterTable::isBlank(int row) const {
    return std::ranges::all_of(std::array{Cell::Name, Cell::Models, Cell::Cost},
                               [&](Cell it) { return textAt(row, it).isEmpty(); });
}

Unit RosterTable::unitAt(int row) const {
    const auto typed = [&](Cell cell) { return fromKeyboard(textAt(row, cell)); };
    const std::string name = checkedName(typed(Cell::Name), "A unit's name");
    std::vector<std::string> traits{name, table_->chosenAt(row, static_cast<int>(Cell::Kind))};
    for (const auto& [cell, pattern] : {std::pair{Cell::Models, "% models"},
                                        {Cell::Cost, "cost %"},
                                        {Cell::Extra, "extra %"},
                                        {Cell::Leadership, "leadership %"}}) {
        if (typed(cell).find_first_of(",;") != std::string::npos) {
            throw Refusal(name + ": " + inQuotes(typed(cell)) + " is not a whole number.");
        }
        traits.push_back(typed(cell).empty() ? "" : replaced(pattern, "%", typed(cell)));
    }
    for (const auto& [cell, word] : {std::pair{Cell::Allowed, "bearers allowed"},
                                     {Cell::Standard, "standard"},
                                     {Cell::Musician, "musician"}}) {
        traits.emplace_back(
            table_->item(row, static_cast<int>(cell))->checkState() == Qt::Checked ? word : "");
    }
    const std::string spells = replaced(typed(Cell::Spells), ";", ",");
    for (const std::string_view spell : split(spells, ',')) {
        traits.push_back(spell.empty() ? "" : "spell " + std::string(spell));
    }
    std::erase(traits, "");
    try {
        return parseRoster(joined(traits, ", ")).front();
    } catch (const Refusal& refusal) {
        const std::string cause = refusal.what();
        throw Refusal(cause.find(name) == std::string::npos ? name + ": " + cause : cause);
    }
}

Roster RosterTable::roster() const {
    Roster units;
    for (int row = 0; row < table_->rowCount(); ++row) {
        if (!isBlank(row)) {
            units.push_back(unitAt(row));
        }
    }
    if (units.empty()) {
        throw Refusal(tr("Type a unit into the empty row, or paste an army list.").toStdString());
    }
    return units;
}

void RosterTable::put(int row, const Unit& unit) {
    const auto write = [&](Cell cell, const QString& text) {
        table_->item(row, static_cast<int>(cell))->setText(text);
    };
    const auto tick = [&](Cell cell, bool on) {
        table_->item(row, static_cast<int>(cell))->setCheckState(on ? Qt::Checked : Qt::Unchecked);
    };
    write(Cell::Name, qt(unit.name));
    table_->chooseAt(row, static_cast<int>(Cell::Kind), wordFor(unit.kind, kindWords));
    write(Cell::Models, unit.models < unit.fullModels
                            ? QStringLiteral("%1 of %2").arg(unit.models).arg(unit.fullModels)
                            : QString::number(unit.models));
    write(Cell::Cost, QString::number(unit.cost));
    write(Cell::Extra, unit.extra > 0 ? QString::number(unit.extra) : QString());
    write(Cell::Leadership, unit.leadership ? QString::number(*unit.leadership) : QString());
    tick(Cell::Allowed, unit.mayHaveBearers);
    tick(Cell::Standard, unit.bearers.contains(Bearer::Standard));
    tick(Cell::Musician, unit.bearers.contains(Bearer::Musician));
    QStringList spells;
    for (const Spell& spell : unit.spells) {
        spells << qt(spell.name + " " + std::to_string(spell.cost));
    }
    write(Cell::Spells, spells.join(QStringLiteral(", ")));
}

void RosterTable::show(const Roster& units) {
    {
        const QSignalBlocker blocker(table_);
        table_->setRowCount(0);
        for (const Unit& unit : units) {
            put(table_->appendRow(), unit);
        }
    }
    announce();
}

void RosterTable::announce() {
    sumUp();
    Q_EMIT table_->itemChanged(table_->item(0, 0));
}

void RosterTable::paste() {
    try {
        previewArmyList(window(), scenario_, known_,
                        fromKeyboard(QApplication::clipboard()->text()),
                        [this](const Roster& units) { takePasted(units); });
    } catch (const Refusal& refusal) {
        showText(problem_, tr("Nothing was pasted. %1").arg(qt(refusal.what())));
    }
}

void RosterTable::takePasted(const Roster& units) {
    {
        const QSignalBlocker blocker(table_);
        for (int row = table_->rowCount() - 1; row >= 0; --row) {
            if (isWhole_ || isBlank(row)) {
                table_->removeRow(row);
            }
        }
        for (const Unit& unit : units) {
            put(table_->appendRow(), unit);
        }
    }
    announce();
}

void RosterTable::removeCurrent() {
    table_->removeRow(table_->currentRow());
    announce();
}

void RosterTable::sumUp() {
    const QSignalBlocker blocker(table_);
    if (table_->rowCount() == 0 || !isBlank(table_->rowCount() - 1)) {
        table_->chooseAt(table_->appendRow(), static_cast<int>(Cell::Kind), kindWords.front());
    }
    Roster sound;
    for (int row = 0; row < table_->rowCount(); ++row) {
        QTableWidgetItem* points = table_->item(row, static_cast<int>(Cell::Points));
        points->setFlags(Qt::ItemIsEnabled);
        points->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        try {
            points->setText(isBlank(row) ? QString()
                                         : QString::number(pointsOf(
                                               scenario_, sound.emplace_back(unitAt(row)))));
        } catch (const Refusal&) {
            points->setText(QStringLiteral("?"));
        }
    }
    const int individuals = limitedIn(sound).individuals;
    total_->setText(qt(counted(static_cast<int>(sound.size()) - individuals, "warband") + ", " +
                       counted(individuals, "individual") + ", " +
                       counted(pointsOf(scenario_, sound), "point") +
                       (!isWhole_                      ? ""
                        : whyIllegal(scenario_, sound) ? ": not a legal mix"
                                                       : ": a legal mix")));
    problem_->hide();
}

bool RosterTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress ||
        !dynamic_cast<const QKeyEvent&>(*event).matches(QKeySequence::Paste) ||
        !isAncestorOf(qobject_cast<QWidget*>(watched))) {
        return false;
    }
    const QString text = QApplication::clipboard()->text().trimmed();
    if (!text.contains(u'\t') && !text.contains(u'\n') &&
        qobject_cast<QLineEdit*>(watched) != nullptr) {
        return false;
    }
    paste();
    return true;
}

} // namespace thorns::chronopia
