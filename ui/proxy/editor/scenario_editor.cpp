#include "proxy/editor/scenario_editor.hpp"

#include "core/text/wording.hpp"
#include "rules/proxy/editing/additions.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "shell/qt_text.hpp"

#include <QHeaderView>
#include <QTimer>
#include <nlohmann/json.hpp>

namespace thorns::proxy {
namespace {

using Field = CellTable::Field;

Field flagField(const char* key, const QString& heading) {
    return {key, heading, Field::Kind::Flag};
}

Field nameField() {
    return {"name", ScenarioEditor::tr("Name"), Field::Kind::Text};
}

Field sideField(const char* key, const QString& heading, const QString& neither) {
    return CellTable::choice(key, heading,
                             {{"", neither},
                              {sideWords[0], qt(adjective(Side::English))},
                              {sideWords[1], qt(adjective(Side::French))}});
}

} // namespace

void ScenarioEditor::editScenario(const ScenarioToEdit& request) {
    (new ScenarioEditor(request))->open();
}

ScenarioEditor::ScenarioEditor(const ScenarioToEdit& request)
    : TableEditor(request, tr("Scenario editor"), tr("Start a campaign on it")) {
    body().add(
        label(tr("Shaded values are assumed: no source gives them. If you own the game, put them "
                 "right. Whatever you change is shaded too. Changes are for a new campaign; in "
                 "one that has begun, use Organiser > Make a Ruling.")));
    addPages({{tr("Leaders"), pages_[0]},
              {tr("Areas"), pages_[1]},
              {tr("Borders"), pages_[2]},
              {tr("Other numbers"), pages_[3]}},
             [this](int page) { fill(static_cast<Page>(page)); });
    // Every page of a draft, so that one which cannot be read is refused now.
    for (const Page page : {Page::OfNumbers, Page::OfBorders, Page::OfAreas, Page::OfLeaders}) {
        if (request.draft != nullptr || page == Page::OfLeaders) {
            fill(page);
        }
    }
    resize((request.parent->size() * 0.92).boundedTo({1200, 900}));
}

void ScenarioEditor::fill(Page page) {
    Slot& slot = *pages_[indexOf(page)];
    switch (page) {
    case Page::OfLeaders:
        return slot.fill(listPage(page, "leaders", leaderTable(), tr("Add a leader"), [this, page] {
            addRow(page, [this] { addLeader(scenario()); });
        }));
    case Page::OfAreas:
        return slot.fill(
            listPage(page, "areas", areaTable(), tr("Add an area…"), [this] { askForArea(); }));
    case Page::OfBorders:
        return slot.fill(listPage(page, "borders", borderTable(), tr("Add a border"), [this, page] {
            addRow(page, [this] { addBorder(scenario()); });
        }));
    case Page::OfNumbers:
        return slot.fill(numberTables());
    }
}

Column* ScenarioEditor::listPage(Page page, const char* key, ScenarioTable* table,
                                 const QString& addText, const std::function<void()>& add) {
    auto* column = new Column;
    column->add(table, 1)->verticalHeader()->hide();
    QPushButton* remove = button(tr("Remove the selected row"), [this, page, key, table] {
        try {
            showProblem({});
            removeEntry(scenario(), key, static_cast<std::size_t>(table->currentRow()));
            fill(page);
        } catch (const Refusal& refusal) {
            showProblem(qt(refusal.what()));
        }
    });
    remove->setEnabled(false);
    connect(table, &QTableWidget::currentCellChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    column->add(row({button(addText, add), remove, nullptr}));
    return column;
}

void ScenarioEditor::addRow(Page page, const std::function<void()>& change) {
    change();
    fill(page);
    auto* table = pages_[indexOf(page)]->content()->findChild<QTableWidget*>();
    table->setFocus();
    table->setCurrentCell(table->rowCount() - 1, 0);
    QTimer::singleShot(0, table, &QTableWidget::scrollToBottom);
}

void ScenarioEditor::askForArea() {
    MapModel model;
    try {
        model = campaign().map({});
    } catch (const Refusal& refusal) {
        showProblem(qt(refusal.what()));
        return;
    }
    // With nothing to click on, every click gives its point.
    model.places.clear();
    model.roads.clear();
    model.counters.clear();
    auto* form = new FormDialog(this, tr("Add an area"), {});
    form->applyButton().hide();
    form->apply = [] {};
    form->body().add(label(tr("Click where the new area is. It is drawn as a circle. Then name it, "
                              "and give it borders.")));
    auto* map = form->body().add(new MapView, 1);
    map->showMap(std::move(model));
    connect(map, &MapView::groundClicked, form, [this, form](MapPoint point) {
        form->accept();
        addRow(Page::OfAreas, [&] { addArea(scenario(), point); });
    });
    form->resize(height(), height());
    form->open();
}

Field ScenarioEditor::areaField(const char* key, const QString& heading) const {
    Field field{key, heading, Field::Kind::Choice};
    for (const Json* area : objectsOf("areas")) {
        field.options.push_back(
            {area->at("id").get<std::string>(), qt(area->at("name").get<std::string>())});
    }
    return field;
}

ScenarioTable* ScenarioEditor::leaderTable() const {
    const auto number = CellTable::number;
    Field onCounter{"short", tr("On the\ncounter"), Field::Kind::Text};
    onCounter.unset = tr("Name");
    return new ScenarioTable(tr("Leaders"), objectsOf("leaders"),
                             {nameField(), onCounter,
                              sideField("side", tr("Side"), tr("Non-aligned")),
                              number("arrives", tr("Arrives\nin turn"), 0, mostTurns),
                              number("rank", tr("Rank"), 1, highestRank),
                              number("bravery", tr("Bravery"), 0, highestRating),
                              number("battle_rating", tr("Battle\nrating"), 1, highestRating),
                              areaField("home", tr("Home")),
                              number("troops", tr("Troops at\nthe start"), 0, mostCounters),
                              flagField("king", tr("King")), flagField("admiral", tr("Admiral")),
                              flagField("longbow", tr("Longbow\nleader"))});
}

ScenarioTable* ScenarioEditor::areaTable() const {
    const auto number = CellTable::number;
    Field points = number("points", tr("VP (by value:\n1, 1 or 2)"), 0, mostCounters);
    points.unset = tr("By value");
    return new ScenarioTable(
        tr("Areas"), objectsOf("areas"),
        {nameField(), number("value", tr("Value"), 0, 3), points,
         sideField("control", tr("Control at\nthe start"), tr("Nobody")),
         flagField("coastal", tr("Coast")),
         number("mercenaries", tr("Mercenaries"), 0, mostCounters),
         number("knights", tr("Knight\ncounters"), 0, mostCounters),
         number("longbows", tr("Longbow\ncounters"), 0, mostCounters),
         number("fleets", tr("Fleet\ncounters"), 0, mostCounters),
         number("fleet_at_start", tr("Fleet SP at\nthe start"), 0, 2 * mostCounters)});
}

ScenarioTable* ScenarioEditor::borderTable() const {
    Field kind{"kind", tr("Kind"), Field::Kind::Choice};
    for (const char* word : borderWords) {
        kind.options.push_back({word, qt(capitalised(word))});
    }
    Field landFor = areaField("land_for", tr("As if clear, for\nleaders from"));
    landFor.options.insert(landFor.options.begin(), {"", tr("Nowhere")});
    return new ScenarioTable(
        tr("Borders"), objectsOf("borders"),
        {areaField("from", tr("Between")), areaField("to", tr("And")), kind, landFor});
}

Column* ScenarioEditor::numberTables() const {
    const auto number = CellTable::number;
    return stacked(
        {new ScenarioTable(
             tr("Numbers"), {&scenario().at("numbers")},
             {number("turns", tr("Turns"), 1, mostTurns),
              number("winning_lead", tr("Lead that wins"), 1, 999),
              number("gunners", tr("Gunner counters"), 0, mostCounters),
              number("least_impulse_roll", tr("For impulses, the lower\nroll counts as at least"),
                     0, dieSides)}),
         new ScenarioTable(tr("Independents"), objectsOf("independents"),
                           {number("counters", tr("Counters"), 1, mostCounters),
                            number("counter_strength", tr("SP of each"), 1, 2),
                            flagField("longbow", tr("Longbows"))})});
}

} // namespace thorns::proxy
