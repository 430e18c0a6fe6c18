#include "proxy/editor/scenario_editor.hpp"

#include "rules/proxy/proxy_game.hpp"
#include "shell/qt_text.hpp"

#include <nlohmann/json.hpp>

namespace thorns::proxy {

void ScenarioEditor::editScenario(const Campaign& like, const Services& services, QWidget* parent,
                                  std::function<void(Campaign)> start) {
    (new ScenarioEditor(like, services, parent, std::move(start)))->open();
}

ScenarioEditor::ScenarioEditor(const Campaign& like, const Services& services, QWidget* parent,
                               std::function<void(Campaign)> start)
    : TableEditor(like, services, parent, tr("Scenario editor"), tr("Start a campaign on it"),
                  std::move(start)) {
    body().add(
        label(tr("Shaded values are assumed: no source gives them. If you own the game, put them "
                 "right. Whatever you change is shaded too. Changes are for a new campaign; in "
                 "one that has begun, use Organiser > Make a Ruling.")));
    const std::vector<ScenarioTable*> tables = makeTables();
    addPages({{tr("Leaders"), tables[0]},
              {tr("Areas"), tables[1]},
              {tr("Other numbers"), stacked({tables[3], tables[2]})}});
    resize((parent->size() * 0.92).boundedTo({1040, 900}));
}

std::vector<ScenarioTable*> ScenarioEditor::makeTables() const {
    const auto number = CellTable::number;
    const auto flag = [](const char* key, const QString& heading) {
        return Field{key, heading, Field::Kind::Flag};
    };
    const auto side = [](const char* key, const QString& heading, const QString& neither) {
        return CellTable::choice(key, heading,
                                 {{"", neither},
                                  {sideWords[0], qt(adjective(Side::English))},
                                  {sideWords[1], qt(adjective(Side::French))}});
    };
    Field home{"home", tr("Home"), Field::Kind::Choice};
    for (const Json* area : objectsOf("areas")) {
        home.options.push_back(
            {area->at("id").get<std::string>(), qt(area->at("name").get<std::string>())});
    }
    Field points = number("points", tr("VP (by value:\n1, 1 or 2)"), 0, mostCounters);
    points.unset = tr("By value");
    return {new ScenarioTable(tr("Leaders"), objectsOf("leaders"),
                              {side("side", tr("Side"), tr("Non-aligned")),
                               number("arrives", tr("Arrives\nin turn"), 0, mostTurns),
                               number("rank", tr("Rank"), 1, highestRank),
                               number("bravery", tr("Bravery"), 0, highestRating),
                               number("battle_rating", tr("Battle\nrating"), 1, highestRating),
                               home, number("troops", tr("Troops at\nthe start"), 0, mostCounters),
                               flag("king", tr("King")), flag("admiral", tr("Admiral")),
                               flag("longbow", tr("Longbow\nleader"))}),
            new ScenarioTable(
                tr("Areas"), objectsOf("areas"),
                {number("value", tr("Value"), 0, 3), points,
                 side("control", tr("Control at\nthe start"), tr("Nobody")),
                 flag("coastal", tr("Coast")),
                 number("mercenaries", tr("Mercenaries"), 0, mostCounters),
                 number("knights", tr("Knight\ncounters"), 0, mostCounters),
                 number("longbows", tr("Longbow\ncounters"), 0, mostCounters),
                 number("fleets", tr("Fleet\ncounters"), 0, mostCounters),
                 number("fleet_at_start", tr("Fleet SP at\nthe start"), 0, 2 * mostCounters)}),
            new ScenarioTable(tr("Independents"), objectsOf("independents"),
                              {number("counters", tr("Counters"), 1, mostCounters),
                               number("counter_strength", tr("SP of each"), 1, 2),
                               flag("longbow", tr("Longbows"))}),
            new ScenarioTable(
                tr("Numbers"), {&scenario().at("numbers")},
                {number("turns", tr("Turns"), 1, mostTurns),
                 number("winning_lead", tr("Lead that wins"), 1, 999),
                 number("gunners", tr("Gunner counters"), 0, mostCounters),
                 number("least_impulse_roll",
                        tr("For impulses, the lower\nroll counts as at least"), 0, dieSides)})};
}

} // namespace thorns::proxy
