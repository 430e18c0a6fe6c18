#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/model/invariants.hpp"
#include "rules/chronopia/model/tables.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/record/codec.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

constexpr std::size_t longestStoredLine = 100'000;
constexpr std::size_t mostOfAList = 1000;

PlayerId readPlayer(const Scenario& scenario, const JsonReader& json) {
    const std::string text = json.text();
    return json.attempt([&] { return scenario.playerNamed(text); });
}

HexId readHex(const Scenario& scenario, const JsonReader& json) {
    const std::string text = json.text();
    return json.attempt([&] { return scenario.world.grid.named(text); });
}

template <class Enum, std::size_t Count>
std::optional<Enum> readWordIfAny(const JsonReader& json, std::string_view key,
                                  const std::array<const char*, Count>& words) {
    const std::optional<JsonReader> value = json.find(key);
    return value ? std::optional(readWord<Enum>(*value, words)) : std::nullopt;
}

std::vector<std::string> readNames(const JsonReader& json, std::string_view key) {
    std::vector<std::string> names;
    for (const JsonReader& name : json.itemsOf(key, mostOfAList)) {
        names.push_back(readName(name));
    }
    return names;
}

/// The scenario with the players who have entered, and the changes of its tables.
State stateWithChanges(const std::shared_ptr<const Scenario>& given, const JsonReader& json) {
    State state{given->original ? given->original : given, {}};
    state.turn = json["turn"].integer(1, mostTurns);
    if (!json.find("entered") && !json.find("tables")) {
        return state;
    }
    Scenario& scenario = scenarioToChange(state);
    for (const JsonReader& it : json.itemsOf("entered", mostPlayers)) {
        const std::string people = it["people"].text();
        const Hexes land = readHexes(it["land"], scenario.world.grid);
        if (land.size() != World::hexesOfALand) {
            it["land"].refuse("expected a home and three more hexes.");
        }
        it.attempt([&] { scenario.seat(scenario.peopleNamed(people), Terrain::Plains); });
        scenario.world.lands.push_back(land);
    }
    for (const JsonReader& it : json.itemsOf("tables", mostOfAList)) {
        const TableChange change{it["from_turn"].integer(1, mostTurns), it["change"].text()};
        Scenario later = scenario;
        it.attempt(
            [&] { changeTable(change.fromTurn <= state.turn ? scenario : later, change.text); });
        state.tableChanges.edit().push_back(change);
    }
    return state;
}

class StatusReader {
public:
    explicit StatusReader(State begun) : scenario_(*begun.scenario), state_(std::move(begun)) {}

    [[nodiscard]] State all(const JsonReader& json) {
        state_.deadline = parseDue(readOptionalText(json, "deadline"));
        state_.phase = readWord<Phase>(json["phase"], phaseWords);
        state_.options = readOptions(json["options"]);
        readMap(json["map"]);
        for (const PlayerId id : scenario_.allPlayers()) {
            addPlayer(id, json["players"][scenario_[id].id]);
        }
        mark(json["map"], "newly_held", [](Hex& it) { it.heldFromStart = false; });
        mark(json["map"], "contested", [](Hex& it) { it.contested = true; });
        for (const JsonReader& army : json.itemsOf("armies", mostPlayers * mostArmies)) {
            addArmy(army);
        }
        for (const JsonReader& it : json.itemsOf("spies")) {
            state_.agents.push_back({player(it["player"]), hex(it["hex"]),
                                     it["count"].integer(1, mostSpies), readFlag(it, "had_mission"),
                                     readWordIfAny<Insight>(it, "insight", insightWords)});
        }
        for (const JsonReader& meeting : json.itemsOf("meetings", mostOfAList)) {
            addMeeting(meeting);
        }
        for (const JsonReader& it : json.itemsOf("sieges", mostOfAList)) {
            state_.sieges.push_back(
                {player(it["player"]), hex(it["hex"]), it["turn"].integer(1, state_.turn)});
        }
        if (const std::optional<JsonReader> it = json.find("errand")) {
            state_.errand = {readWord<Errand::Stage>((*it)["stage"], errandWords),
                             player((*it)["player"]), hex((*it)["hex"])};
            for (const JsonReader& total : it->itemsOf("totals", scenario_.chart.size())) {
                state_.errand->totals.push_back(total.integer(Scenario::lowestRoll, 2 * d6));
            }
        }
        json.attempt([this] { refuseIfAny(faultOf(state_)); });
        return state_;
    }

private:
    [[nodiscard]] PlayerId player(const JsonReader& json) const {
        return readPlayer(scenario_, json);
    }
    [[nodiscard]] HexId hex(const JsonReader& json) const { return readHex(scenario_, json); }
    [[nodiscard]] std::optional<PlayerId> playerIfAny(const JsonReader& json,
                                                      std::string_view key) const {
        return json.find(key) ? std::optional(player(json[key])) : std::nullopt;
    }
    [[nodiscard]] std::optional<HexId> hexIfAny(const JsonReader& json,
                                                std::string_view key) const {
        return json.find(key) ? std::optional(hex(json[key])) : std::nullopt;
    }
    template <class Change>
    void mark(const JsonReader& json, std::string_view key, Change change) {
        for (const HexId id : json.find(key) ? readHexes(json[key], state_.grid()) : Hexes{}) {
            change(state_.edit(id));
        }
    }

    void readMap(const JsonReader& json) {
        std::vector<Terrain> terrain;
        readTerrain(json["surface"], state_.grid(), false, terrain);
        if (state_.uses(Option::Labyrinth)) {
            readTerrain(json["labyrinth"], state_.grid(), true, terrain);
        }
        for (const HexId id : state_.grid().all(true)) {
            state_.hexes.edit().push_back(
                {indexOf(id) < terrain.size() ? terrain[indexOf(id)] : scenario_.world[id]});
        }
        mark(json, "abandoned", [](Hex& it) { it.knownTo = everybody; });
        mark(json, "explored", [](Hex& it) { it.explored = true; });
        mark(json, "grown", [](Hex& it) { it.grew = true; });
        mark(json, "entrances", [](Hex& it) { it.entrance = true; });
        for (const Improvement kind : improvements) {
            mark(json, improvementWords[indexOf(kind)], [kind](Hex& it) { it.built.set(kind); });
        }
        for (const JsonReader& find : json.itemsOf("finds")) {
            state_.edit(hex(find["hex"])).bonus =
                static_cast<std::int16_t>(find["points"].integer(0, mostPoints));
        }
    }

    [[nodiscard]] Sighting sighting(const JsonReader& json) const {
        Sighting last{json["turn"].integer(1, mostTurns),
                      {},
                      readFlag(json, "explored"),
                      readFlag(json, "entrance")};
        for (const JsonReader& other : json.itemsOf("forces", mostPlayers)) {
            last.forces.set(player(other));
        }
        for (const JsonReader& kind : json.itemsOf("built", improvements.size())) {
            last.built.set(readWord<Improvement>(kind, improvementWords));
        }
        return last;
    }

    void addPlayer(PlayerId id, const JsonReader& json) {
        const std::string name = json.find("player") ? json["player"].text() : "";
        Player made{name.empty() ? name : json["player"].line(limits::playerName),
                    json["treasury"].integer(0, mostInTreasury), readFlag(json, "mustered")};
        for (const JsonReader& pocket : json.itemsOf("pockets", mostOfAList)) {
            made.pockets[hex(pocket["hex"])] =
                pocket["points"].integer(1, mostInTreasury / (2 * static_cast<int>(mostOfAList)));
        }
        made.freeBearers = readAmount(json, "free_from_temples", mostPoints);
        made.spareBearers = {{readAmount(json, "spare_standards", mostPoints),
                              readAmount(json, "spare_musicians", mostPoints)}};
        made.items = readNames(json, "items");
        made.isNew = readFlag(json, "new");
        for (const JsonReader& it : json.itemsOf("last_seen")) {
            made.sightings[hex(it["hex"])] = sighting(it);
        }
        if (const std::optional<JsonReader> sheet = json.find("sheet")) {
            SheetOrder order{id, std::vector<std::string>{}};
            for (const JsonReader& line : sheet->itemsOf("lines", mostOfAList)) {
                order.lines->push_back(line.text());
            }
            made.sheet = sheet->attempt([&] { return sheetOf(scenario_, order); });
            made.sheet->waitsIn = readWordIfAny<Phase>(*sheet, "waits_in", phaseWords);
        }
        state_.players.emplace_back(std::move(made));
        mark(json, "scouted", [id](Hex& it) { it.knownTo.set(id); });
        mark(json, "newly_entered", [id](Hex& it) { it.newTo.set(id); });
        mark(json, "holds", [&](Hex& it) {
            if (it.holder) {
                json["holds"].refuse("one of these hexes is held twice.");
            }
            it.holder = id;
            it.knownTo = everybody;
            it.heldFromStart = true;
        });
    }

    [[nodiscard]] static Unit unit(const JsonReader& json) {
        const std::string text = json["unit"].text();
        const Roster listed = json["unit"].attempt([&] { return parseRoster(text); });
        if (listed.size() != 1) {
            json["unit"].refuse("expected one unit.");
        }
        Unit made = listed.front();
        made.templeBearer = readWordIfAny<Bearer>(json, "temple", bearerWords);
        made.visits = readAmount(json, "visits", mostVisits);
        made.lastVisit = readAmount(json, "last_visit", mostTurns);
        made.trainingPoints =
            readAmount(json, "training_points", mostVisits * mostVisits * mostPoints);
        for (const JsonReader& gain : json.itemsOf("gains", d20)) {
            made.gains.push_back({readName(gain["stat"]), gain["points"].integer(1, mostGain)});
        }
        made.abilities = readNames(json, "abilities");
        made.items = readNames(json, "items");
        const std::string study = readOptionalText(json, "studying");
        json.attempt([&] {
            made.study = study.empty() ? std::nullopt : std::optional(parseSpell(study));
            checkUnit(made);
        });
        return made;
    }

    void addArmy(const JsonReader& json) {
        Roster units;
        for (const JsonReader& each : json["units"].items(1, mostUnits)) {
            units.push_back(unit(each));
        }
        const HexId where = hex(json["hex"]);
        state_.armies.push_back({{player(json["player"]), json["number"].integer(1, mostArmies)},
                                 where,
                                 std::move(units),
                                 hexIfAny(json, "started_in").value_or(where),
                                 hexIfAny(json, "came_from"),
                                 readFlag(json, "spent"),
                                 readFlag(json, "fell_back"),
                                 readFlag(json, "victorious"),
                                 hexIfAny(json, "awaited_in")});
    }

    void addMeeting(const JsonReader& json) {
        Meeting made{hex(json["hex"]),
                     player(json["attacker"]),
                     player(json["defender"]),
                     readFlag(json, "both_entered"),
                     readWord<Meeting::Stage>(json["stage"], stageWords),
                     readWord<Meeting::Kind>(json["kind"], battleWords),
                     playerIfAny(json, "aggressor"),
                     readWordIfAny<Improvement>(json, "target", improvementWords),
                     playerIfAny(json, "leaving")};
        for (const JsonReader& it : json.itemsOf("routed", mostOfAList)) {
            const UnitId id{player(it["player"]), readName(it["name"])};
            it.attempt([&] { made.routed.push_back({id.player, state_[id].name}); });
        }
        state_.meetings.push_back(std::move(made));
    }

    const Scenario& scenario_;
    State state_;
};

Audience readAudience(const Scenario& scenario, const JsonReader& entry) {
    const std::optional<JsonReader> only = entry.find("only_for");
    Audience audience = only ? Audience{} : everybody;
    const std::string ids = only ? only->text() : "";
    for (FirstWord cut = firstWord(ids); !cut.word.empty(); cut = firstWord(cut.rest)) {
        audience.set(only->attempt([&] { return scenario.playerNamed(cut.word); }));
    }
    return audience;
}

} // namespace

State readState(const std::shared_ptr<const Scenario>& scenario, const JsonReader& json) {
    return StatusReader(stateWithChanges(scenario, json)).all(json);
}

Log readLog(const Scenario& scenario, const JsonReader& json) {
    Log log;
    for (const JsonReader& entry : json.itemsOf("log", limits::jsonValues)) {
        log.chapter = {readWord<Chapter::Topic>(entry["topic"], topicWords),
                       entry.find("hex") ? std::optional(readHex(scenario, entry["hex"]))
                                         : std::nullopt};
        const Audience audience = readAudience(scenario, entry);
        for (const JsonReader& line : entry["lines"].items()) {
            log.tell(audience, line.line(longestStoredLine));
        }
    }
    for (const JsonReader& it : json.itemsOf("ledger", limits::jsonValues)) {
        log.book(readPlayer(scenario, it["player"]), it["for"].line(longestStoredLine),
                 it["treasury"].integer(-mostInTreasury, mostInTreasury),
                 it["armies"].integer(-mostInTreasury, mostInTreasury));
    }
    return log;
}

} // namespace thorns::chronopia
