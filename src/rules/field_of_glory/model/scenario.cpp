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

std::size_t readRegion(const std::vector<Region>& regions, const JsonReader& id) {
    const auto found = findByName(regions, id.text(), &Region::id);
    if (found == regions.end()) {
        id.refuse("unknown region " + inQuotes(id.text()) + ".");
    }
    return static_cast<std::size_t>(found - regions.begin());
}

Faction readFirstOwner(const JsonReader& stronghold, const Scenario& scenario) {
    std::vector<std::string> ids;
    for (const FactionInfo& faction : scenario.factions.values) {
        ids.push_back(faction.id);
    }
    const std::optional<JsonReader> owner = stronghold.find("first_owner");
    return scenario.rounds && (!owner || foldedLatin(owner->text()) == "neutral")
               ? Faction::Neutral
               : static_cast<Faction>(stronghold["first_owner"].oneOf(ids));
}

std::vector<Stronghold> readStrongholds(const JsonReader& json, const Scenario& scenario,
                                        ReadAs kind) {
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
        stronghold.firstOwner = readFirstOwner(entry, scenario);
        stronghold.allyWeights = readAllyWeights(entry, scenario.allies);
        stronghold.at = readPoint(entry["at"]);
        if (const auto label = entry.find("label")) {
            stronghold.label = {readPoint((*label)["offset"]), readFlag(*label, "stacked"),
                                readFlag(*label, "centred")};
        }
        stronghold.terrain = readOptionalName(entry, "terrain");
        stronghold.army = scenario.rounds ? readOptionalName(entry, "army") : "";
        if (const auto region = entry.find("region"); region && scenario.rounds) {
            stronghold.region = readRegion(scenario.regions, *region);
        }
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

void readFactions(const JsonReader& json, Scenario& scenario, ReadAs kind) {
    NameReader names(kind);
    const bool looksMayLack = scenario.rounds.has_value();
    for (const JsonReader& side : json.items(2, scenario.rounds ? mostFactions : 2)) {
        names.add({side["id"], side["name"]});
        for (const char* key : {"id", "name"}) {
            if (const std::string word = foldedLatin(side[key].text());
                kind != ReadAs::Draft &&
                (word == "draw" || (scenario.rounds && word == "neutral"))) {
                side.refuse(word == "draw"
                                ? "no faction can be called Draw, since that is a result."
                                : "no faction can be called Neutral, since that means "
                                  "a Stronghold without an owner.");
            }
        }
        Emblem emblem = plainFaction(scenario.factions.values.size()).emblem;
        if (side.find("emblem") || !looksMayLack) {
            emblem.shape = readWord<Emblem::Shape>(side["emblem"], emblemWords);
        }
        if (side.find("colour") || !looksMayLack) {
            emblem.colour = readColour(side["colour"]);
        }
        scenario.factions.values.push_back({readId(side["id"]),
                                            names.name(side["name"]),
                                            {},
                                            emblem,
                                            readOptionalName(side, "army")});
    }
}

void readCapitals(const JsonReader& json, Scenario& scenario, ReadAs kind) {
    for (const Faction faction : bothSides) {
        const JsonReader side = json.items()[indexOf(faction)];
        if (kind == ReadAs::Draft && !side.find("capital")) {
            continue;
        }
        const StrongholdId capital = readStrongholdId(scenario, side["capital"]);
        if (kind != ReadAs::Draft && scenario.strongholds[indexOf(capital)].firstOwner != faction) {
            side["capital"].refuse("a faction must begin with its own capital.");
        }
        scenario.factions[faction].capital = capital;
    }
}

RoutRule readRout(const JsonReader& json) {
    return {json["outright"].integer(1, Score::most), json["with_lead"].integer(1, Score::most),
            json["lead"].integer(1, Score::most)};
}

void readRulesInYears(const JsonReader& json, Scenario& scenario, ReadAs kind) {
    const bool isDraft = kind == ReadAs::Draft;
    const NameReader names(kind);
    scenario.allyNote = readOptionalText(json, "ally_note");
    scenario.firstYear = json["years"]["first"].integer(1, latestYear);
    scenario.lastYear =
        json["years"]["last"].integer(isDraft ? 1 : scenario.firstYear,
                                      (isDraft ? latestYear : scenario.firstYear) + mostYears - 1);
    scenario.allies = readAllies(json["allies"], kind);
    scenario.rout = readRout(json["rout"]);
    const JsonReader lobby = json["lobby"];
    scenario.lobby = {names.name(lobby["module"]), names.name(lobby["map_size"]),
                      names.name(lobby["force_size"])};
    scenario.mapTypes = {readMapTypeTable(json["map_types"]["first_die"], kind),
                         readMapTypeTable(json["map_types"]["second_die"], kind)};
}

void readRulesInRounds(const JsonReader& json, Scenario& scenario, ReadAs kind) {
    const JsonReader rounds = json["rounds"];
    RoundRules& rules = scenario.rounds.emplace(RoundRules{rounds["count"].integer(1, mostYears)});
    if (const auto attacks = rounds.find("attacks")) {
        rules.attacks = attacks->integer(1, RoundRules::mostAttacks);
    }
    if (const auto order = rounds.find("order")) {
        rules.order = readWord<RoundRules::Order>(*order, RoundRules::orderWords);
    }
    rules.deal = readAmount(rounds, "deal", mostStrongholds / 2);
    NameReader regions(kind);
    for (const JsonReader& region : json.itemsOf("regions", mostRegions)) {
        regions.add({region["id"], region["name"]});
        scenario.regions.push_back({readId(region["id"]), regions.name(region["name"]),
                                    readAmount(region, "bonus", greatestBonus)});
    }
    NameReader counters(kind);
    for (const JsonReader& counter : json.itemsOf("counters", mostCounters)) {
        counters.add({counter});
        scenario.counters.push_back(counters.name(counter));
    }
    constexpr RoutRule theGamesOwn{60, 40, 25};
    scenario.rout = json.find("rout") ? readRout(json["rout"]) : theGamesOwn;
    if (const auto lobby = json.find("lobby")) {
        scenario.lobby = {readOptionalName(*lobby, "module"), readOptionalName(*lobby, "map_size"),
                          readOptionalName(*lobby, "force_size")};
    }
    if (const auto tables = json.find("map_types")) {
        scenario.mapTypes.firstDie = readMapTypeTable((*tables)["first_die"], kind);
        if (tables->find("second_die") ||
            (kind != ReadAs::Draft && scenario.mapTypes.needSecondDie())) {
            scenario.mapTypes.secondDie = readMapTypeTable((*tables)["second_die"], kind);
        }
    }
}

} // namespace

const FactionInfo& neutrals() {
    static const FactionInfo info{
        "neutral", "Neutral", std::nullopt, {Emblem::Shape::Blank, Colour{0xFBF5E4}}};
    return info;
}

FactionInfo plainFaction(std::size_t place) {
    using enum Emblem::Shape;
    // These colours stay apart for the common kinds of colour blindness too.
    static const std::array<std::pair<const char*, Emblem>, mostFactions> looks{{
        {"Red", {Tower, Colour{0xB81F24}}},
        {"Blue", {FleurDeLis, Colour{0x1F4FB8}}},
        {"Gold", {Sun, Colour{0xF2C230}}},
        {"Green", {Leaf, Colour{0x009E73}}},
        {"White", {Bolt, Colour{0xFFFFFF}}},
        {"Black", {Star, Colour{0x1A1A1A}}},
        {"Sky", {Crescent, Colour{0x6EC1F0}}},
        {"Purple", {Rose, Colour{0x9B3F9E}}},
        {"Orange", {Hammer, Colour{0xE06A10}}},
    }};
    const auto& [name, emblem] = looks[place];
    return {foldedLatin(name), name, std::nullopt, emblem};
}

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
    Scenario scenario;
    scenario.rules = json["rules"].text();
    scenario.name = NameReader(kind).name(json["name"]);
    scenario.credit = readOptionalText(json, "credit");
    scenario.mapNote = readOptionalText(json, "map_note");
    if (foldedLatin(scenario.rules) == "rounds") {
        readRulesInRounds(json, scenario, kind);
    } else {
        readRulesInYears(json, scenario, kind);
    }
    readFactions(json["factions"], scenario, kind);
    if (const auto options = json.find("options")) {
        scenario.options = readOptions(*options);
    }
    scenario.sheet = readSheet(json["map"]);
    scenario.strongholds = readStrongholds(json["strongholds"], scenario, kind);
    scenario.roads = readRoads(json["roads"], scenario, kind);
    if (!scenario.rounds) {
        readCapitals(json["factions"], scenario, kind);
    }
    return scenario;
}

} // namespace thorns::field_of_glory
