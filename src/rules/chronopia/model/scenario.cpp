#include "rules/chronopia/model/scenario.hpp"

#include "core/campaign/order_text.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/roster.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns::chronopia {
namespace {

constexpr int mostAllowed = 99;

Terrain readSurface(const JsonReader& json) {
    return static_cast<Terrain>(
        json.oneOf({terrainWords.begin(), terrainWords.begin() + surfaceTerrains.size()}));
}

/// A table's rows in the order of `ids`, each of which it must have once.
std::vector<JsonReader> rowsById(const JsonReader& table, const std::vector<std::string>& ids) {
    std::vector<std::optional<JsonReader>> found(ids.size());
    for (const JsonReader& row : table.items(0, ids.size())) {
        found[row["id"].oneOf(ids)] = row;
    }
    std::vector<JsonReader> rows;
    for (const std::optional<JsonReader>& row : found) {
        if (!row) {
            table.refuse(inQuotes(ids[rows.size()]) + " is missing.");
        }
        rows.push_back(*row);
    }
    return rows;
}

Emblem emblemAt(std::size_t place) {
    constexpr std::array<std::uint32_t, mostPlayers> colours{
        0x1F4FB5, 0xB3261E, 0x0B7A5B, 0xB35A00, 0x2B2530, 0x7B35B0, 0xC0257F, 0x5E6B00};
    return {static_cast<Emblem::Shape>(indexOf(Emblem::Shape::Sun) + place),
            Colour{colours[place]}};
}

void readPlayers(Scenario& scenario, const JsonReader& json) {
    constexpr std::size_t mostPeoples = 40;
    NameRegister names;
    std::vector<std::string> ids;
    for (const JsonReader& row : json["peoples"].items(1, mostPeoples)) {
        names.add({row["id"], row["name"]});
        scenario.peoples.push_back(
            {readName(row["id"]), readName(row["name"]), readSurface(row["home_terrain"])});
        ids.push_back(readId(row["id"]));
        if ((ids.back() + scenario.peoples.back().name).find(':') != std::string::npos) {
            row.refuse("a people's name can have no colon.");
        }
    }
    for (const JsonReader& row : json["players"].items(leastPlayers, mostPlayers)) {
        const std::size_t people = row["people"].oneOf(ids);
        const Terrain chosen = readSurface(row["chosen_terrain"]);
        row.attempt([&] { scenario.seat(people, chosen); });
    }
}

void readTables(Scenario& scenario, const JsonReader& json) {
    std::vector<std::string> ids;
    for (const NumberInfo& info : numberInfos) {
        ids.emplace_back(info.id);
    }
    std::size_t place = 0;
    for (const JsonReader& row : rowsById(json["numbers"], ids)) {
        const NumberInfo& info = numberInfos[place];
        const int value = scenario.numbers.values[place] = row["value"].integer(0, mostPoints);
        if (value < info.least || value > info.most) {
            row.refuse(inQuotes(row.find("name") ? row["name"].text() : info.id) + " can be from " +
                       std::to_string(info.least) + " to " + std::to_string(info.most) + ".");
        }
        ++place;
    }
    place = 0;
    for (const JsonReader& row :
         rowsById(json["terrain"], {terrainWords.begin(), terrainWords.end() - 1})) {
        scenario.terrain.values[place++] = {readAmount(row, "income", mostPoints),
                                            readAmount(row, "odds", mostAllowed)};
    }
    place = 0;
    for (const JsonReader& row :
         rowsById(json["improvements"], {improvementWords.begin(), improvementWords.end()})) {
        scenario.improvements.values[place++] = {row["cost"].integer(0, mostPoints),
                                                 readAmount(row, "income", mostPoints),
                                                 {readAmount(row, "individuals", mostAllowed),
                                                  {{readAmount(row, "standards", mostAllowed),
                                                    readAmount(row, "musicians", mostAllowed)}}}};
    }
}

void readChart(Scenario& scenario, const JsonReader& json) {
    constexpr std::size_t rolls = 2 * d6 - 1;
    for (const JsonReader& row : json["exploration"].items(rolls, rolls)) {
        const int roll = Scenario::lowestRoll + static_cast<int>(scenario.chart.size());
        (void)row["roll"].integer(roll, roll);
        scenario.chart.push_back({row["name"].line(longestScenarioSentence),
                                  readWord<Find::Effect>(row["effect"], effectWords),
                                  readAmount(row, "amount", mostPoints)});
    }
    for (const JsonReader& row : json["items"].items(d6, d6)) {
        scenario.items.push_back(
            {readName(row["name"]), row["power"].line(longestScenarioSentence)});
    }
}

} // namespace

void Scenario::seat(std::size_t people, Terrain chosen) {
    if (players.size() == mostPlayers) {
        throw Refusal("A campaign can have " + std::to_string(mostPlayers) +
                      " players at most, counting those who have left.");
    }
    constexpr std::array<const char*, mostPlayers> numerals{"",  "II", "III", "IV",
                                                            "V", "VI", "VII", "VIII"};
    const std::string numeral = numerals[static_cast<std::size_t>(
        std::ranges::count(players, people, &PlayerInfo::people))];
    std::size_t emblem = people % mostPlayers;
    while (std::ranges::count(players, emblemAt(emblem), &PlayerInfo::emblem) > 0) {
        emblem = (emblem + 1) % mostPlayers;
    }
    const People& it = peoples[people];
    const PlayerInfo info{it.id + (numeral.empty() ? "" : "-" + folded(numeral)),
                          it.name + (numeral.empty() ? "" : " " + numeral),
                          it.homeTerrain,
                          chosen,
                          emblemAt(emblem),
                          people};
    if (std::ranges::count(players, info.id, &PlayerInfo::id) > 0) {
        throw Refusal("two players would be called " + inQuotes(info.id) + ".");
    }
    players.push_back(info);
}

std::size_t Scenario::peopleNamed(std::string_view text) const {
    std::vector<KnownName> known;
    for (const People& people : peoples) {
        known.push_back({people.id, people.name});
    }
    return indexOfName(withoutFirstWord("the", text), "people", known);
}

std::vector<PlayerId> Scenario::allPlayers() const {
    constexpr auto all = enumerators<PlayerId, mostPlayers>();
    return {all.begin(), all.begin() + std::ssize(players)};
}

PlayerId Scenario::playerNamed(std::string_view text) const {
    std::vector<KnownName> known;
    for (const PlayerInfo& player : players) {
        known.push_back({player.id, player.name});
    }
    return static_cast<PlayerId>(
        indexOfName(withoutFirstWord("the", text), "people in this campaign", known));
}

World Scenario::worldWith(EnumSet<Option> chosen) const {
    World made = world;
    for (const PlayerId player : allPlayers()) {
        made[made.homeOf(player)] =
            chosen.contains(Option::HomeTerrain) ? (*this)[player].homeTerrain : Terrain::Plains;
    }
    return made;
}

std::string readName(const JsonReader& json) {
    const std::string text = json.text();
    return json.attempt([&] { return checkedName(text, "a name"); });
}

EnumSet<Option> readOptions(const JsonReader& json) {
    EnumSet<Option> options;
    for (const std::string& key : json.keys()) {
        const Json word = key;
        options.set(json.attempt([&] { return readWord<Option>(JsonReader(word), optionWords); }),
                    readFlag(json, key));
    }
    return options;
}

Json optionsJson(EnumSet<Option> options) {
    Json json;
    for (const Option option : allOptions) {
        if (option < Option::Strict || options.contains(option)) {
            json[replaced(wordFor(option, optionWords), "-", "_")] = options.contains(option);
        }
    }
    return json;
}

Scenario readAllButMap(const JsonReader& json) {
    Scenario scenario;
    scenario.name = json["name"].line(longestScenarioSentence);
    scenario.credit = readOptionalText(json, "credit");
    if (const std::optional<JsonReader> options = json.find("options")) {
        scenario.options = readOptions(*options);
    }
    readPlayers(scenario, json);
    readTables(scenario, json);
    readChart(scenario, json);
    NameRegister stats;
    for (const JsonReader& stat : json["stats"]["names"].items(3, d20)) {
        stats.add({stat});
        scenario.stats.push_back(readName(stat));
    }
    for (const JsonReader& unit : json["starting_army"]["units"].items(1, mostUnits)) {
        const std::string text = unit.text();
        scenario.startingArmy =
            together(scenario.startingArmy, unit.attempt([&] { return parseRoster(text); }));
    }
    json["starting_army"].attempt(
        [&] { refuseIfAny(whyIllegal(scenario, scenario.startingArmy)); });
    scenario.startingArmy = namedApart(scenario.startingArmy, {});
    return scenario;
}

Scenario readScenario(const JsonReader& json) {
    Scenario scenario = readAllButMap(json);
    scenario.world = readWorld(json["map"], scenario.players.size());
    json["map"].attempt([&] {
        refuseIfAny(flawOf(scenario.worldWith(scenario.options),
                           scenario.options.contains(Option::Rivers)));
    });
    return scenario;
}

} // namespace thorns::chronopia
