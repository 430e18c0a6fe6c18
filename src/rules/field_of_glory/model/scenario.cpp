#include "rules/field_of_glory/model/scenario.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <charconv>
#include <set>

namespace thorns::field_of_glory {
namespace {

constexpr std::size_t longestName = longestScenarioName;
constexpr std::size_t mostSpellings = 20;
constexpr std::size_t mostRoads = 400;

/// The names of one list, which only a draft may leave empty or use twice.
class NameReader {
public:
    explicit NameReader(ReadAs kind) : isDraft_(kind == ReadAs::Draft) {}

    [[nodiscard]] std::string name(const JsonReader& json) const {
        return isDraft_ ? json.text() : json.line(longestName);
    }
    void add(const std::vector<JsonReader>& spellings) {
        if (!isDraft_) {
            taken_.add(spellings);
        }
    }

private:
    bool isDraft_;
    NameRegister taken_;
};

std::string readOptionalName(const JsonReader& json, std::string_view key) {
    const auto text = json.find(key);
    return text ? text->line(longestName) : "";
}

Colour readColour(const JsonReader& json) {
    const std::string text = json.text();
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, rgb, 16).ptr != end) {
        json.refuse("expected a colour such as \"#B81F24\", found " + inQuotes(text) + ".");
    }
    return Colour{rgb};
}

Options readOptions(const JsonReader& json) {
    Options options;
    options.mayPass = readFlag(json, "may_pass");
    if (const auto score = json.find("forfeit_score")) {
        const std::vector<JsonReader> numbers = score->items(2, 2);
        options.forfeitScore = {numbers[0].integer(0, Score::most),
                                numbers[1].integer(0, Score::most)};
    }
    return options;
}

std::vector<MapTypeRow> readMapTypeTable(const JsonReader& json, ReadAs kind) {
    constexpr int sides = MapTypeTables::dieSides;
    std::vector<MapTypeRow> rows;
    const bool isDraft = kind == ReadAs::Draft;
    NameReader names(kind);
    for (const JsonReader& row : json.items(1, sides)) {
        const int from = row["from"].integer(1, sides);
        names.add({row["name"]});
        rows.push_back({from, row["to"].integer(isDraft ? 1 : from, sides), names.name(row["name"]),
                        readFlag(row, "final")});
    }
    if (const std::optional<std::string> fault = faultOfTable(rows); fault && !isDraft) {
        json.refuse(*fault);
    }
    return rows;
}

std::vector<Ally> readAllies(const JsonReader& json, ReadAs kind) {
    std::vector<Ally> allies;
    NameReader names(kind);
    for (const JsonReader& ally : json.items(0, mostAllies)) {
        names.add({ally["id"], ally["name"]});
        const auto shape = readWord<Ring::Shape>(ally["ring"], ringWords);
        allies.push_back({readId(ally["id"]),
                          names.name(ally["name"]),
                          {shape, readColour(ally["colour"])},
                          readOptionalName(ally, "army")});
    }
    return allies;
}

std::vector<int> readAllyWeights(const JsonReader& stronghold, const std::vector<Ally>& allies) {
    std::vector<int> weights(allies.size());
    if (const auto json = stronghold.find("ally_weights")) {
        for (const std::string& id : json->keys()) {
            const auto ally = std::ranges::find(allies, foldedLatin(id),
                                                [](const Ally& it) { return foldedLatin(it.id); });
            if (ally == allies.end()) {
                json->refuse("unknown ally " + inQuotes(id) + ".");
            }
            weights[static_cast<std::size_t>(ally - allies.begin())] =
                (*json)[id].integer(0, heaviestAllyWeight);
        }
    }
    return weights;
}

std::vector<Stronghold> readStrongholds(const JsonReader& json, const Scenario& scenario,
                                        ReadAs kind) {
    const std::vector<std::string> factionIds{scenario.factions[Faction::First].id,
                                              scenario.factions[Faction::Second].id};
    std::vector<Stronghold> strongholds;
    NameReader names(kind);
    for (const JsonReader& entry : json.items(kind == ReadAs::Draft ? 0 : 2, mostStrongholds)) {
        Stronghold& stronghold = strongholds.emplace_back();
        std::vector<JsonReader> spellings{entry["id"], entry["name"]};
        for (const JsonReader& spelling : entry.itemsOf("also_written", mostSpellings)) {
            spellings.push_back(spelling);
            stronghold.alsoWritten.push_back(names.name(spelling));
        }
        names.add(spellings);
        stronghold.id = readId(entry["id"]);
        stronghold.name = names.name(entry["name"]);
        stronghold.shields = {entry["shields"].integer(1, mostShields)};
        stronghold.firstOwner = static_cast<Faction>(entry["first_owner"].oneOf(factionIds));
        stronghold.allyWeights = readAllyWeights(entry, scenario.allies);
        stronghold.at = readPoint(entry["at"]);
        if (const auto label = entry.find("label")) {
            stronghold.label = {readPoint((*label)["offset"]), readFlag(*label, "stacked"),
                                readFlag(*label, "centred")};
        }
        stronghold.terrain = readOptionalName(entry, "terrain");
    }
    return strongholds;
}

std::vector<Road> readRoads(const JsonReader& json, const Scenario& scenario, ReadAs kind) {
    std::vector<Road> roads;
    std::set<std::pair<StrongholdId, StrongholdId>> joinedPairs;
    for (const JsonReader& entry :
         json.items(0, kind == ReadAs::Draft ? mostStrongholds * mostStrongholds : mostRoads)) {
        Road& road = roads.emplace_back();
        road.from = readStrongholdId(scenario, entry["from"]);
        road.to = readStrongholdId(scenario, entry["to"]);
        if (road.from == road.to) {
            entry.refuse("a Road must join two different Strongholds.");
        }
        if (!joinedPairs.insert(std::minmax(road.from, road.to)).second) {
            entry.refuse("this Road is listed twice.");
        }
        if (const auto evidence = entry.find("evidence")) {
            road.evidence = readWord<Road::Evidence>(*evidence, evidenceWords);
        }
        road.via = readOptionalText(entry, "via");
        road.isBySea = readFlag(entry, "sea");
    }
    return roads;
}

} // namespace

std::vector<std::string> spellingsOf(const Stronghold& stronghold) {
    std::vector<std::string> spellings = stronghold.alsoWritten;
    spellings.push_back(stronghold.id);
    spellings.push_back(stronghold.name);
    return spellings;
}

std::optional<std::string> faultOfTable(const std::vector<MapTypeRow>& rows) {
    for (int face = 1; face <= MapTypeTables::dieSides; ++face) {
        const auto count = std::ranges::count_if(
            rows, [face](const MapTypeRow& row) { return row.from <= face && face <= row.to; });
        if (count != 1) {
            return "a roll of " + std::to_string(face) +
                   (count == 0 ? " has no row." : " is in more than one row.");
        }
    }
    const auto backwards =
        std::ranges::find_if(rows, [](const MapTypeRow& row) { return row.to < row.from; });
    return backwards == rows.end()
               ? std::nullopt
               : std::optional("the row of " + backwards->name + " ends before it starts.");
}

StrongholdId readStrongholdId(const Scenario& scenario, const JsonReader& json) {
    const std::string id = foldedLatin(json.text());
    for (std::size_t index = 0; index < scenario.strongholds.size(); ++index) {
        if (foldedLatin(scenario.strongholds[index].id) == id) {
            return static_cast<StrongholdId>(index);
        }
    }
    json.refuse("unknown Stronghold " + inQuotes(json.text()) + ".");
}

Scenario readScenario(const JsonReader& json, ReadAs kind) {
    const bool isDraft = kind == ReadAs::Draft;
    NameReader names(kind);
    Scenario scenario;
    scenario.rules = json["rules"].text();
    scenario.name = names.name(json["name"]);
    scenario.credit = readOptionalText(json, "credit");
    scenario.mapNote = readOptionalText(json, "map_note");
    scenario.allyNote = readOptionalText(json, "ally_note");
    scenario.firstYear = json["years"]["first"].integer(1, latestYear);
    scenario.lastYear =
        json["years"]["last"].integer(isDraft ? 1 : scenario.firstYear,
                                      (isDraft ? latestYear : scenario.firstYear) + mostYears - 1);

    const PerSide<std::size_t> places{{0, 1}};
    const std::vector<JsonReader> sides = json["factions"].items(2, 2);
    for (const Faction faction : bothSides) {
        const JsonReader& side = sides[places[faction]];
        names.add({side["id"], side["name"]});
        if (!isDraft && (foldedLatin(side["id"].text()) == "draw" ||
                         foldedLatin(side["name"].text()) == "draw")) {
            side.refuse("no faction can be called Draw, since that is a result.");
        }
        const auto shape = readWord<Emblem::Shape>(side["emblem"], emblemWords);
        scenario.factions.values.push_back({readId(side["id"]),
                                            names.name(side["name"]),
                                            {},
                                            {shape, readColour(side["colour"])},
                                            readOptionalName(side, "army")});
    }

    scenario.allies = readAllies(json["allies"], kind);
    const JsonReader rout = json["rout"];
    scenario.rout = {rout["outright"].integer(1, Score::most),
                     rout["with_lead"].integer(1, Score::most),
                     rout["lead"].integer(1, Score::most)};
    if (const auto options = json.find("options")) {
        scenario.options = readOptions(*options);
    }
    const JsonReader lobby = json["lobby"];
    scenario.lobby = {names.name(lobby["module"]), names.name(lobby["map_size"]),
                      names.name(lobby["force_size"])};
    scenario.mapTypes = {readMapTypeTable(json["map_types"]["first_die"], kind),
                         readMapTypeTable(json["map_types"]["second_die"], kind)};
    scenario.sheet = readSheet(json["map"]);
    scenario.strongholds = readStrongholds(json["strongholds"], scenario, kind);
    scenario.roads = readRoads(json["roads"], scenario, kind);

    for (const Faction faction : bothSides) {
        if (isDraft && !sides[places[faction]].find("capital")) {
            continue;
        }
        const JsonReader capital = sides[places[faction]]["capital"];
        FactionInfo& info = scenario.factions[faction];
        info.capital = readStrongholdId(scenario, capital);
        if (!isDraft && scenario.strongholds[indexOf(*info.capital)].firstOwner != faction) {
            capital.refuse("a faction must begin with its own capital.");
        }
    }
    return scenario;
}

} // namespace thorns::field_of_glory
