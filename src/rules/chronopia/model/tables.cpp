#include "rules/chronopia/model/tables.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <functional>

namespace thorns::chronopia {
namespace {

struct TableCell {
    TableValue shown;
    /// Returns the value as it is saved. Throws Refusal.
    std::function<std::string(std::string_view)> set;
};

class TableCells {
public:
    explicit TableCells(Scenario& scenario) {
        constexpr int mostPerHex = 99;
        for (const Improvement kind : improvements) {
            ImprovementInfo& info = scenario.improvements[kind];
            const std::string name = folded(wordFor(kind, improvementWords));
            addNumber(name + " cost", info.cost);
            addNumber(name + " income", info.income);
            addNumber(name + " individuals", info.allows.individuals, 0, mostPerHex);
            addNumber(name + " standards", info.allows.bearers[Bearer::Standard], 0, mostPerHex);
            addNumber(name + " musicians", info.allows.bearers[Bearer::Musician], 0, mostPerHex);
        }
        for (std::size_t kind = 0; kind < indexOf(Terrain::Rock); ++kind) {
            addNumber(std::string(terrainWords[kind]) + " income",
                      scenario.terrain.values[kind].income);
        }
        for (std::size_t place = 0; place < numberInfos.size(); ++place) {
            const NumberInfo& info = numberInfos[place];
            addNumber(folded(info.id), scenario.numbers.values[place], info.least, info.most);
        }
        for (PlayerInfo& player : scenario.players) {
            addWord(folded(player.id) + " home terrain", player.homeTerrain,
                    {terrainWords.begin(), terrainWords.begin() + surfaceTerrains.size()});
        }
        isSecret_ = true;
        int roll = Scenario::lowestRoll;
        for (Find& find : scenario.chart) {
            const std::string name = "find " + std::to_string(roll++);
            addText(name + " name", find.name, false);
            addWord(name + " effect", find.effect, {effectWords.begin(), effectWords.end()});
            addNumber(name + " amount", find.amount);
        }
        roll = 1;
        for (MagicItem& item : scenario.items) {
            const std::string name = "item " + std::to_string(roll++);
            addText(name + " name", item.name, true);
            addText(name + " power", item.power, false);
        }
    }

    std::vector<TableCell> all;

private:
    void addNumber(const std::string& name, int& value, int least = 0, int most = mostPoints) {
        all.push_back(
            {{name, std::to_string(value), {}, isSecret_}, [=, &value](std::string_view text) {
                 value = wholeNumber(text).value_or(-1);
                 if (value < least || value > most) {
                     throw Refusal(inQuotes(name) + " is a whole number from " +
                                   std::to_string(least) + " to " + std::to_string(most) + ".");
                 }
                 return std::to_string(value);
             }});
    }
    template <class Enum>
    void addWord(const std::string& name, Enum& value, const std::vector<std::string>& words) {
        all.push_back(
            {{name, words[indexOf(value)], words, isSecret_}, [=, &value](std::string_view text) {
                 const auto word = std::ranges::find(words, folded(text));
                 if (word == words.end()) {
                     throw Refusal(inQuotes(name) + " can be " + inWords(words, "or") + ".");
                 }
                 value = static_cast<Enum>(word - words.begin());
                 return *word;
             }});
    }
    void addText(const std::string& name, std::string& value, bool goesInOrders) {
        all.push_back({{name, value, {}, isSecret_}, [=, &value](std::string_view text) {
                           return value = goesInOrders ? checkedName(text, "An item's name")
                                                       : checkedLine(text, "The text",
                                                                     longestScenarioSentence);
                       }});
    }

    bool isSecret_ = false;
};

} // namespace

std::vector<TableValue> tableValuesOf(const Scenario& scenario) {
    Scenario copy = scenario;
    TableCells cells(copy);
    std::vector<TableValue> values;
    for (TableCell& cell : cells.all) {
        values.push_back(std::move(cell.shown));
    }
    return values;
}

TableValue changeTable(Scenario& scenario, std::string_view change) {
    const TableCells cells(scenario);
    const auto nameOfCell = [](const TableCell& it) { return it.shown.name; };
    auto cell = cells.all.end();
    std::string_view value;
    std::string name;
    // The longest name that fits, since "spy" opens "spy target".
    constexpr int mostWords = 8;
    FirstWord cut = firstWord(change);
    for (int count = 0; count < mostWords && !cut.rest.empty();
         ++count, cut = firstWord(cut.rest)) {
        name += (name.empty() ? "" : " ") + folded(cut.word);
        if (const auto found = std::ranges::find(cells.all, name, nameOfCell);
            found != cells.all.end()) {
            cell = found;
            value = cut.rest;
        }
    }
    if (cell == cells.all.end()) {
        std::vector<std::string> names;
        std::ranges::transform(cells.all, std::back_inserter(names), nameOfCell);
        const std::optional<std::size_t> nearest = nearestName(name, names);
        throw Refusal("No table has a value called " + inQuotes(name) + ". " +
                      (nearest ? "Did you mean " + names[*nearest] + "?"
                               : "Write it as in: temple cost 300 | woods income 45 | claim 800 | "
                                 "find 7 amount 50."));
    }
    TableValue changed = cell->shown;
    changed.text = changed.name + " " + cell->set(value);
    return changed;
}

Scenario& scenarioToChange(State& state) {
    const auto copy = std::make_shared<Scenario>(*state.scenario);
    copy->original = copy->original ? copy->original : state.scenario;
    state.scenario = copy;
    return *copy;
}

} // namespace thorns::chronopia
