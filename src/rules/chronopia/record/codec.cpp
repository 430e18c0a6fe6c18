#include "rules/chronopia/record/codec.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/play/sequence.hpp"

#include <nlohmann/json.hpp>

namespace thorns::chronopia {
namespace {

/// Leaves out what is empty, since a file has a position for every turn.
template <class Value>
void addIfAny(Json& json, const char* key, const Value& value) {
    if (value != Value{}) {
        json[key] = value;
    }
}

class StatusWriter {
public:
    explicit StatusWriter(const State& state) : state_(state), scenario_(*state.scenario) {}

    [[nodiscard]] Json all() const {
        Json json{{"turn", state_.turn},
                  {"phase", wordFor(state_.phase, phaseWords)},
                  {"winner", winner()},
                  {"options", optionsJson(state_.options)},
                  {"players", Json::object()}};
        for (const PlayerId id : scenario_.allPlayers()) {
            json["players"][scenario_[id].id] = of(id);
        }
        json["map"] = map();
        json["armies"] = each(state_.armies);
        json["spies"] = each(state_.agents);
        json["meetings"] = each(state_.meetings);
        json["sieges"] = each(state_.sieges);
        json["errand"] = state_.errand ? of(*state_.errand) : Json();
        addChanges(json);
        return json;
    }

private:
    void addChanges(Json& json) const {
        if (const std::optional<Due>& due = state_.deadline) {
            json["deadline"] = dueAsTyped(*due);
            json["due"] = due->instant() ? Json(isoInstant(*due->instant())) : Json();
        }
        for (const TableChange& change : *state_.tableChanges) {
            json["tables"].push_back({{"from_turn", change.fromTurn}, {"change", change.text}});
        }
        const std::size_t first =
            (scenario_.original ? *scenario_.original : scenario_).players.size();
        for (std::size_t place = first; place < scenario_.players.size(); ++place) {
            json["entered"].push_back(
                {{"people", scenario_.peoples[scenario_.players[place].people].id},
                 {"land", joined(state_.grid().names(scenario_.world.lands[place]), " ")}});
        }
    }

    [[nodiscard]] Json sightings(const Player& player) const {
        Json list;
        for (const auto& [hex, last] : player.sightings) {
            Json& json = list.emplace_back(Json{{"hex", state_.name(hex)}, {"turn", last.turn}});
            for (const PlayerId other : scenario_.allPlayers()) {
                if (last.forces.contains(other)) {
                    json["forces"].push_back(id(other));
                }
            }
            addIfAny(json, "explored", last.explored);
            addIfAny(json, "entrance", last.entrance);
            for (const Improvement kind : improvements) {
                if (last.built.contains(kind)) {
                    json["built"].push_back(wordFor(kind, improvementWords));
                }
            }
        }
        return list;
    }

    template <class Item>
    [[nodiscard]] Json each(const std::vector<Item>& items) const {
        Json list = Json::array();
        for (const Item& item : items) {
            list.push_back(of(item));
        }
        return list;
    }
    template <class Test>
    [[nodiscard]] std::string hexesWhere(Test test) const {
        std::string names;
        for (std::size_t index = 0; index < state_.hexes->size(); ++index) {
            if (test((*state_.hexes)[index])) {
                names.append(names.empty() ? "" : " ")
                    .append(state_.name(static_cast<HexId>(index)));
            }
        }
        return names;
    }
    [[nodiscard]] std::string id(std::optional<PlayerId> player) const {
        return player ? scenario_[*player].id : "";
    }

    [[nodiscard]] Json winner() const {
        const std::vector<PlayerId> leaders = leadersOf(state_);
        return state_.phase != Phase::Over
                   ? Json()
                   : Json(leaders.size() == 1 ? id(leaders.front()) : "draw");
    }

    [[nodiscard]] Json of(PlayerId player) const {
        const Player& it = state_[player];
        Json json{{"player", it.name},
                  {"hexes", state_.hexesOf(player).size()},
                  {"holds", hexesWhere([player](const Hex& hex) { return hex.holder == player; })}};
        if (!state_.shows(player)) {
            return json;
        }
        json["treasury"] = it.treasury;
        json["army_points"] = state_.points(player);
        addIfAny(json, "scouted", hexesWhere([player](const Hex& hex) {
                     return hex.knownTo != everybody && hex.knownTo.contains(player);
                 }));
        addIfAny(json, "newly_entered",
                 hexesWhere([player](const Hex& hex) { return hex.newTo.contains(player); }));
        for (const auto& [hex, points] : it.pockets) {
            json["pockets"].push_back({{"hex", state_.name(hex)}, {"points", points}});
        }
        addIfAny(json, "mustered", it.mustered);
        addIfAny(json, "free_from_temples", it.freeBearers);
        addIfAny(json, "spare_standards", it.spareBearers[Bearer::Standard]);
        addIfAny(json, "spare_musicians", it.spareBearers[Bearer::Musician]);
        addIfAny(json, "items", it.items);
        addIfAny(json, "new", it.isNew);
        if (!it.sightings.empty()) {
            json["last_seen"] = sightings(it);
        }
        if (it.sheet) {
            json["sheet"] = {{"lines", it.sheet->linesLeft()}};
            addIfAny(json["sheet"], "waits_in",
                     it.sheet->waitsIn ? wordFor(*it.sheet->waitsIn, phaseWords) : "");
        }
        return json;
    }

    [[nodiscard]] Json map() const {
        std::vector<Terrain> terrain;
        for (const Hex& hex : *state_.hexes) {
            terrain.push_back(hex.terrain);
        }
        Json json{{"surface", terrainJson(state_.grid(), terrain, false)}};
        if (state_.uses(Option::Labyrinth)) {
            json["labyrinth"] = terrainJson(state_.grid(), terrain, true);
        }
        addIfAny(json, "abandoned",
                 hexesWhere([](const Hex& it) { return !it.holder && it.knownTo == everybody; }));
        addIfAny(json, "newly_held",
                 hexesWhere([](const Hex& it) { return it.holder && !it.heldFromStart; }));
        addIfAny(json, "contested", hexesWhere(std::mem_fn(&Hex::contested)));
        addIfAny(json, "explored", hexesWhere(std::mem_fn(&Hex::explored)));
        addIfAny(json, "grown", hexesWhere(std::mem_fn(&Hex::grew)));
        addIfAny(json, "entrances", hexesWhere(std::mem_fn(&Hex::entrance)));
        for (const Improvement kind : improvements) {
            addIfAny(json, improvementWords[indexOf(kind)],
                     hexesWhere([kind](const Hex& it) { return it.built.contains(kind); }));
        }
        for (const HexId hex : state_.allHexes()) {
            if (state_[hex].bonus > 0) {
                json["finds"].push_back({{"hex", state_.name(hex)}, {"points", state_[hex].bonus}});
            }
        }
        return json;
    }

    [[nodiscard]] Json of(const Unit& unit) const {
        Json json{{"unit", formatUnit(unit)}, {"points", pointsOf(scenario_, unit)}};
        addIfAny(json, "temple", unit.templeBearer ? wordFor(*unit.templeBearer, bearerWords) : "");
        addIfAny(json, "visits", unit.visits);
        addIfAny(json, "last_visit", unit.lastVisit);
        addIfAny(json, "training_points", unit.trainingPoints);
        for (const StatGain& gain : unit.gains) {
            json["gains"].push_back({{"stat", gain.stat}, {"points", gain.points}});
        }
        addIfAny(json, "abilities", unit.abilities);
        addIfAny(json, "studying",
                 unit.study ? unit.study->name + " " + std::to_string(unit.study->cost) : "");
        addIfAny(json, "items", unit.items);
        return json;
    }
    [[nodiscard]] Json of(const Army& army) const {
        Json json{{"player", id(army.id.player)}, {"hex", state_.name(army.hex)}};
        if (state_.shows(army.id.player)) {
            json["number"] = army.id.number;
            json["points"] = state_.points(army);
            addIfAny(json, "started_in", army.start == army.hex ? "" : state_.name(army.start));
            addIfAny(json, "came_from", army.cameFrom ? state_.name(*army.cameFrom) : "");
            addIfAny(json, "spent", army.spent);
            addIfAny(json, "fell_back", army.fellBack);
            addIfAny(json, "victorious", army.victorious);
            addIfAny(json, "awaited_in", army.tryst ? state_.name(*army.tryst) : "");
            json["units"] = each(*army.units);
        }
        return json;
    }
    [[nodiscard]] Json of(const Agents& agents) const {
        Json json{{"player", id(agents.owner)},
                  {"hex", state_.name(agents.hex)},
                  {"count", agents.count},
                  {"role", state_[agents.hex].holder == agents.owner ? "counterspy" : "spy"}};
        addIfAny(json, "had_mission", agents.hadMission);
        addIfAny(json, "insight", agents.insight ? wordFor(*agents.insight, insightWords) : "");
        return json;
    }
    [[nodiscard]] Json of(const Meeting& meeting) const {
        Json json{{"hex", state_.name(meeting.hex)},
                  {"attacker", id(meeting.attacker)},
                  {"defender", id(meeting.defender)},
                  {"stage", wordFor(meeting.stage, stageWords)},
                  {"kind", wordFor(meeting.kind, battleWords)}};
        addIfAny(json, "both_entered", meeting.bothEntered);
        addIfAny(json, "aggressor", id(meeting.aggressor));
        addIfAny(json, "target", meeting.target ? wordFor(*meeting.target, improvementWords) : "");
        addIfAny(json, "leaving", id(meeting.leaving));
        for (const UnitId& unit : meeting.routed) {
            json["routed"].push_back({{"player", id(unit.player)}, {"name", unit.name}});
        }
        return json;
    }
    [[nodiscard]] Json of(const Siege& siege) const {
        return {
            {"player", id(siege.besieger)}, {"hex", state_.name(siege.hex)}, {"turn", siege.turn}};
    }
    [[nodiscard]] Json of(const Errand& errand) const {
        return {{"stage", wordFor(errand.stage, errandWords)},
                {"player", id(errand.player)},
                {"hex", state_.name(errand.hex)},
                {"totals", errand.totals}};
    }

    const State& state_;
    const Scenario& scenario_;
};

std::string idsOf(const Scenario& scenario, Audience audience) {
    std::vector<std::string> ids;
    for (const PlayerId player : scenario.allPlayers()) {
        if (audience.contains(player)) {
            ids.push_back(scenario[player].id);
        }
    }
    return joined(ids, " ");
}

} // namespace

Json statusJson(const State& state) {
    return StatusWriter(state).all();
}

void addLog(Json& json, const Scenario& scenario, const Log& log) {
    // Lines in a row that share a chapter and its readers are one entry.
    Json entries = Json::array();
    const LogLine* last = nullptr;
    for (const LogLine& line : log.lines) {
        if (last == nullptr || last->chapter != line.chapter || last->audience != line.audience) {
            Json& entry =
                entries.emplace_back(Json{{"topic", wordFor(line.chapter.topic, topicWords)}});
            addIfAny(entry, "hex",
                     line.chapter.hex ? scenario.world.grid.name(*line.chapter.hex) : "");
            if (line.audience != everybody) {
                entry["only_for"] = idsOf(scenario, line.audience);
            }
        }
        entries.back()["lines"].push_back(line.text);
        last = &line;
    }
    json["log"] = std::move(entries);
    Json& ledger = json["ledger"] = Json::array();
    for (const Booking& booking : log.ledger) {
        ledger.push_back({{"player", scenario[booking.player].id},
                          {"for", booking.text},
                          {"treasury", booking.treasury},
                          {"armies", booking.armies}});
    }
}

} // namespace thorns::chronopia
