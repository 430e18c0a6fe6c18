#include "rules/field_of_glory/editing/scenario_writer.hpp"

#include "rules/field_of_glory/model/overview.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace thorns::field_of_glory {
namespace {

/// Before it, a release would pass over armies, terrain and sea routes.
constexpr int scenarioVersion = 3;

/// A unit is less than a pixel, so fractions would only clutter the file.
Json pointJson(MapPoint point) {
    return {std::lround(point.x), std::lround(point.y)};
}

std::string colourText(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += std::string_view(
            "0123456789ABCDEF")[(static_cast<std::uint32_t>(colour) >> shift) & 0xFU];
    }
    return text;
}

Json sheetJson(const MapSheet& sheet) {
    Json frame = pointJson(sheet.frame.corner);
    for (const Json& length : pointJson(sheet.frame.size)) {
        frame.push_back(length);
    }
    Json json{{"image", sheet.image}, {"size", pointJson(sheet.size)}, {"frame", frame}};
    if (sheet.legend) {
        json["legend"] = pointJson(*sheet.legend);
    }
    if (sheet.imageData) {
        json["image_data"] = *sheet.imageData;
    }
    return json;
}

Json tableJson(const std::vector<MapTypeRow>& rows) {
    Json json = Json::array();
    for (const MapTypeRow& row : rows) {
        json.push_back({{"from", row.from}, {"to", row.to}, {"name", row.name}});
        if (row.final) {
            json.back()["final"] = true;
        }
    }
    return json;
}

void addText(Json& json, const char* key, const std::string& text) {
    if (!text.empty()) {
        json[key] = text;
    }
}

void setPosition(Json& json, const Stronghold& stronghold) {
    json["at"] = pointJson(stronghold.at);
    json.erase("label");
    if (const std::optional<MapLabel>& label = stronghold.label) {
        json["label"] = {{"offset", pointJson(label->offset)}, {"stacked", label->stacked}};
        if (label->centred) {
            json["label"]["centred"] = true;
        }
    }
}

Json strongholdJson(const Scenario& scenario, const Stronghold& stronghold) {
    Json weights = Json::object();
    for (std::size_t ally = 0; ally < scenario.allies.size(); ++ally) {
        if (stronghold.allyWeights[ally] > 0) {
            weights[scenario.allies[ally].id] = stronghold.allyWeights[ally];
        }
    }
    const bool isNeutral = stronghold.firstOwner == Faction::Neutral;
    Json json{
        {"id", stronghold.id},
        {"name", stronghold.name},
        {"also_written", stronghold.alsoWritten},
        {"shields", stronghold.shields.count},
        {"first_owner", isNeutral ? Json() : Json(scenario.factions[stronghold.firstOwner].id)}};
    if (!scenario.rounds) {
        json["ally_weights"] = weights;
    }
    addText(json, "region", stronghold.region ? scenario.regions[*stronghold.region].id : "");
    addText(json, "army", stronghold.army);
    addText(json, "terrain", stronghold.terrain);
    setPosition(json, stronghold);
    return json;
}

void addRulesInYears(Json& json, const Scenario& scenario) {
    json["years"] = {{"first", scenario.firstYear}, {"last", scenario.lastYear}};
    json["allies"] = Json::array();
    for (const Ally& ally : scenario.allies) {
        json["allies"].push_back({{"id", ally.id},
                                  {"name", ally.name},
                                  {"ring", wordFor(ally.ring.shape, ringWords)},
                                  {"colour", colourText(ally.ring.colour)}});
        addText(json["allies"].back(), "army", ally.army);
    }
    addText(json, "ally_note", scenario.allyNote);
    json["options"]["may_pass"] = scenario.options.mayPass;
}

void addRulesInRounds(Json& json, const Scenario& scenario) {
    const RoundRules& rules = *scenario.rounds;
    json["rounds"] = {{"count", rules.count},
                      {"attacks", rules.attacks},
                      {"order", wordFor(rules.order, RoundRules::orderWords)}};
    if (rules.deal > 0) {
        json["rounds"]["deal"] = rules.deal;
    }
    json["regions"] = Json::array();
    for (const Region& region : scenario.regions) {
        json["regions"].push_back(
            {{"id", region.id}, {"name", region.name}, {"bonus", region.bonus}});
    }
    json["counters"] = scenario.counters;
}

} // namespace

Json scenarioJson(const Scenario& scenario) {
    const auto idOf = [&](StrongholdId id) { return scenario.strongholds[indexOf(id)].id; };
    Json json{{"format", "thorns-scenario"},
              {"version", scenarioVersion},
              {"rules", scenario.rules},
              {"name", scenario.name}};
    addText(json, "credit", scenario.credit);
    addText(json, "map_note", scenario.mapNote);
    for (const FactionInfo& faction : scenario.factions.values) {
        Json& entry =
            json["factions"].emplace_back(Json{{"id", faction.id}, {"name", faction.name}});
        addText(entry, "capital", faction.capital ? idOf(*faction.capital) : "");
        entry["emblem"] = wordFor(faction.emblem.shape, emblemWords);
        entry["colour"] = colourText(faction.emblem.colour);
        addText(entry, "army", faction.army);
    }
    if (scenario.rounds) {
        addRulesInRounds(json, scenario);
    } else {
        addRulesInYears(json, scenario);
    }
    json["options"]["forfeit_score"] = scenario.options.forfeitScore;
    json["rout"] = {{"outright", scenario.rout.outright},
                    {"with_lead", scenario.rout.withLead},
                    {"lead", scenario.rout.lead}};
    for (const auto& [key, text] : {std::pair("module", scenario.lobby.module),
                                    {"map_size", scenario.lobby.mapSize},
                                    {"force_size", scenario.lobby.forceSize}}) {
        if (!text.empty() || !scenario.rounds) {
            json["lobby"][key] = text;
        }
    }
    for (const auto& [key, rows] : {std::pair("first_die", scenario.mapTypes.firstDie),
                                    {"second_die", scenario.mapTypes.secondDie}}) {
        if (!scenario.rounds || (!rows.empty() && !scenario.mapTypes.firstDie.empty())) {
            json["map_types"][key] = tableJson(rows);
        }
    }
    json["strongholds"] = Json::array();
    for (const Stronghold& stronghold : scenario.strongholds) {
        json["strongholds"].push_back(strongholdJson(scenario, stronghold));
    }
    json["roads"] = Json::array();
    for (const Road& road : scenario.roads) {
        json["roads"].push_back({{"from", idOf(road.from)},
                                 {"to", idOf(road.to)},
                                 {"evidence", wordFor(road.evidence, evidenceWords)}});
        addText(json["roads"].back(), "via", road.via);
        if (road.isBySea) {
            json["roads"].back()["sea"] = true;
        }
    }
    // Last, since an image is one very long line.
    json["map"] = sheetJson(scenario.sheet);
    return json;
}

void applyMap(Campaign& campaign, const Draft& draft) {
    Json scenario = campaign.scenario();
    scenario["map"] = sheetJson(draft.scenario.sheet);
    scenario["map_note"] = draft.scenario.mapNote;
    if (draft.scenario.mapNote.empty()) {
        scenario.erase("map_note");
    }
    for (const StrongholdId id : draft.all()) {
        setPosition(scenario["strongholds"][indexOf(id)], draft[id]);
    }
    campaign.redraw(scenario);

    const Board board = overviewOf(campaign.game()).board;
    for (const StrongholdId id : board.all()) {
        if (draft[id].name != board[id].name) {
            campaign.play(formatShared(board, StrongholdOrder{{id, draft[id].name}}));
        }
        if (draft[id].shields != board.shields(id)) {
            campaign.play(formatShared(board, StrongholdOrder{{id, draft[id].shields}}));
        }
    }
    for (const RoadChange change : roadChangesToMatch(board, Board(draft.scenario))) {
        campaign.play(formatShared(board, RoadOrder{change}));
    }
}

} // namespace thorns::field_of_glory
