#include "chronopia/editor/scenario_editor.hpp"

#include "chronopia/editor/map_page.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"

#include <QHeaderView>
#include <nlohmann/json.hpp>

namespace thorns::chronopia {

void ScenarioEditor::editScenario(const ScenarioToEdit& request) {
    (new ScenarioEditor(request))->open();
}

ScenarioEditor::ScenarioEditor(const ScenarioToEdit& request)
    : TableEditor(request, tr("Set up a new campaign"), tr("Use this set-up")) {
    constexpr int most = 99;
    const auto number = CellTable::number;
    // First, since it may add a key to the scenario.
    auto* map = new MapPage(scenario());
    addPages(
        {{tr("Players and map"), map},
         {tr("Terrain"), pageOf(tr("Odds are a terrain's share of a new map."),
                                {tableById(tr("Terrain"), "terrain",
                                           {number("income", tr("Income"), 0, mostPoints),
                                            number("odds", tr("Odds"), 0, most)}),
                                 new ScenarioTable(tr("Home terrain"), objectsOf("peoples"),
                                                   {CellTable::choice("home_terrain", tr("Terrain"),
                                                                      surfaceOptions())})})},
         {tr("Improvements"),
          pageOf(tr("The last three columns are how many each lets its holder have."),
                 {tableById(tr("Improvements"), "improvements",
                            {number("cost", tr("Cost"), 0, mostPoints),
                             number("income", tr("Income"), 0, mostPoints),
                             number("individuals", tr("Individuals"), 0, most),
                             number("standards", tr("Standards"), 0, most),
                             number("musicians", tr("Musicians"), 0, most)})})},
         {tr("Exploration"), explorationPage()},
         {tr("Other numbers"), numbersPage()}});
    resize((request.parent->size() * 0.96).boundedTo({1400, 960}));
}

QWidget* ScenarioEditor::pageOf(const QString& remark, const std::vector<ScenarioTable*>& tables) {
    auto* page = new Column;
    page->add(label(tr("Shaded values are assumed, since the author's tables are lost. The others "
                       "are his. Whatever you change is shaded too. %1")
                        .arg(remark)));
    QHBoxLayout* line = page->add(row({}), 1);
    line->setSpacing(16);
    for (ScenarioTable* table : tables) {
        table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().lineSpacing() + 9);
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        line->addWidget(stacked({table}), table->fieldAt(0).kind == Field::Kind::Text ? 1 : 0);
    }
    line->addStretch();
    return page;
}

ScenarioTable* ScenarioEditor::tableById(const QString& name, const char* key,
                                         std::vector<Field> fields) const {
    QStringList names;
    for (const Json* object : objectsOf(key)) {
        names << qt(capitalised(folded(JsonReader(*object)["id"].text())));
    }
    return new ScenarioTable(name, objectsOf(key), std::move(fields), names);
}

QWidget* ScenarioEditor::numbersPage() const {
    return pageOf({},
                  {new ScenarioTable(tr("Numbers"), objectsOf("numbers"),
                                     {CellTable::number("value", tr("Value"), 0, mostPoints)})});
}

QWidget* ScenarioEditor::explorationPage() const {
    const auto text = [](const char* key, const QString& heading) {
        return Field{key, heading, Field::Kind::Text};
    };
    const auto counting = [](int from, int to) {
        QStringList numbers;
        for (int number = from; number <= to; ++number) {
            numbers << QString::number(number);
        }
        return numbers;
    };
    const std::array names{tr("Nothing"),     tr("Gain points"), tr("Lose points"),
                           tr("More income"), tr("Lose models"), tr("A magic item"),
                           tr("An entrance")};
    std::vector<CellTable::Option> effects;
    for (const char* word : effectWords) {
        effects.push_back({word, names[effects.size()]});
    }
    return pageOf(tr("Anybody with this program can read our chart, so change it if it must be a "
                     "true secret."),
                  {new ScenarioTable(tr("The chart, on 2d6"), objectsOf("exploration"),
                                     {text("name", tr("What is found")),
                                      CellTable::choice("effect", tr("Effect"), effects),
                                      CellTable::number("amount", tr("How many"), 0, mostPoints)},
                                     counting(Scenario::lowestRoll, 2 * d6)),
                   new ScenarioTable(
                       tr("Magic items, on a d6"), objectsOf("items"),
                       {text("name", tr("Item")), text("power", tr("What it does at the table"))},
                       counting(1, d6))});
}

} // namespace thorns::chronopia
