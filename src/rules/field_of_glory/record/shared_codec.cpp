#include "rules/field_of_glory/record/shared_codec.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

#include <nlohmann/json.hpp>

namespace thorns::field_of_glory {
namespace {

/// In the order of Battlefield::Source.
constexpr std::array<const char*, 6> terrainSources{"rolled", "dice",       "terrain",
                                                    "log",    "stronghold", "pot-luck"};

const char* proofKey(const Battlefield& field) {
    return field.source == Battlefield::Source::RolledHere ? "dice_from" : "dice_link";
}

void readTeams(const Board& board, const JsonReader& teams, Arrangements& arrangements) {
    arrangements.hasHadTeams = true;
    for (const Faction faction : board.factions()) {
        std::vector<std::string> names;
        for (const JsonReader& name : teams.itemsOf(board[faction].id, largestTeam)) {
            names.push_back(name.text());
        }
        arrangements.teams[faction] = teams.attempt([&] { return checkedTeam(names); });
    }
}

/// `parse` is parseClockTime or parseTimeOfDay.
template <class Time>
std::optional<Time> readTime(const JsonReader& record, std::string_view key,
                             std::optional<Time> (*parse)(std::string_view)) {
    const std::optional<JsonReader> json = record.find(key);
    std::optional<Time> time = json ? parse(json->text()) : std::nullopt;
    if (json && !time) {
        json->refuse("expected a time such as \"20:00 +01:00\", found " + inQuotes(json->text()) +
                     ".");
    }
    return time;
}

} // namespace

Json sortedIds(const Board& board, StrongholdSet set) {
    std::vector<std::string> ids = idsOf(board, set);
    std::ranges::sort(ids);
    return ids;
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Faction readFaction(const Board& board, const JsonReader& id) {
    std::vector<std::string> ids;
    for (const Faction faction : board.factions()) {
        ids.push_back(board[faction].id);
    }
    return board.scenario().rounds && id.text() == board[Faction::Neutral].id
               ? Faction::Neutral
               : static_cast<Faction>(id.oneOf(ids));
}

void addBattlefield(Json& battle, const Battlefield& field) {
    battle["terrain"] = textOrNull(field.name);
    battle["terrain_from"] = wordFor(field.source, terrainSources);
    battle["dice"] = Json::array();
    if (field.dice) {
        battle["dice"].push_back(field.dice->first);
        if (field.dice->second) {
            battle["dice"].push_back(*field.dice->second);
        }
    }
    if (!field.proof.empty()) {
        battle[proofKey(field)] = field.proof;
    }
}

Battlefield readBattlefield(const JsonReader& battle) {
    using enum Battlefield::Source;
    Battlefield field{readOptionalText(battle, "terrain"),
                      readWord<Battlefield::Source>(battle["terrain_from"], terrainSources)};
    if (field.name.empty()) {
        field.source = Logged;
    } else if (field.source == RolledHere || field.source == RolledElsewhere) {
        const std::vector<JsonReader> dice = battle["dice"].items(1, 2);
        field.dice = {dice.front().integer(1, MapTypeTables::dieSides), std::nullopt};
        if (dice.size() == 2) {
            field.dice->second = dice.back().integer(1, MapTypeTables::dieSides);
        }
        if (const auto proof = battle.find(proofKey(field))) {
            field.proof = proof->line(longestRemark);
        }
    }
    return field;
}

Json roadChangeJson(const Board& board, RoadChange change) {
    Json json{{"change", change.added ? "add" : "remove"},
              {"from", board[change.from].id},
              {"to", board[change.to].id}};
    if (change.isBySea) {
        json["sea"] = true;
    }
    return json;
}

Json strongholdChangeJson(const Board& board, const StrongholdChange& change) {
    const auto* shields = std::get_if<Shields>(&change.to);
    return {{"stronghold", board[change.id].id},
            shields != nullptr ? Json{"shields", shields->count}
                               : Json{"name", std::get<std::string>(change.to)}};
}

void addBoardChanges(Json& record, const Board& board) {
    record["road_changes"] = Json::array();
    for (const RoadChange change : board.roadChanges()) {
        record["road_changes"].push_back(roadChangeJson(board, change));
    }
    for (const auto& [change, former] : board.strongholdChanges()) {
        record["stronghold_changes"].push_back(strongholdChangeJson(board, change));
    }
}

std::vector<RoadChange> readRoadChanges(const Board& board, const JsonReader& record) {
    std::vector<RoadChange> changes;
    for (const JsonReader& entry : record.itemsOf("road_changes", mostBoardChanges)) {
        changes.push_back({entry["change"].oneOf({"add", "remove"}) == 0,
                           readStrongholdId(board.scenario(), entry["from"]),
                           readStrongholdId(board.scenario(), entry["to"]),
                           readFlag(entry, "sea")});
    }
    return changes;
}

std::shared_ptr<const Board> withStoredChanges(std::shared_ptr<const Board> board,
                                               const JsonReader& record) {
    const std::vector<RoadChange> changes = readRoadChanges(*board, record);
    for (std::size_t index = board->roadChanges().size(); index < changes.size(); ++index) {
        board = record["road_changes"].items()[index].attempt(
            [&] { return std::make_shared<const Board>(board->with(changes[index])); });
    }
    return withStoredStrongholds(std::move(board), record);
}

std::shared_ptr<const Board> withStoredStrongholds(std::shared_ptr<const Board> board,
                                                   const JsonReader& record) {
    const std::vector<JsonReader> changes = record.itemsOf("stronghold_changes", mostBoardChanges);
    for (std::size_t index = board->strongholdChanges().size(); index < changes.size(); ++index) {
        const JsonReader& json = changes[index];
        StrongholdChange change{readStrongholdId(board->scenario(), json["stronghold"]), {}};
        if (const auto name = json.find("name")) {
            change.to = name->line(longestScenarioName);
        } else {
            change.to = Shields{json["shields"].integer(1, mostShields)};
        }
        board = json.attempt([&] { return std::make_shared<const Board>(board->with(change)); });
    }
    return board;
}

void addSharedArrangements(Json& record, const Board& board, const Arrangements& arrangements,
                           bool withPassword) {
    for (const Faction faction : board.factions()) {
        if (arrangements.hasHadTeams) {
            record["teams"][board[faction].id] = arrangements.teams[faction];
        }
    }
    for (std::size_t index = 0; index < settingWords.size(); ++index) {
        if (const auto setting = static_cast<Setting>(index);
            !arrangements[setting].empty() && (withPassword || setting != Setting::Password)) {
            record["settings"][replaced(settingWord(setting), " ", "_")] = arrangements[setting];
        }
    }
    if (const std::optional<UsualLength>& usual = arrangements.usualLength) {
        record["usual_length"] = {
            {"days", usual->days},
            {"time", usual->time ? Json(timeOfDayText(*usual->time)) : Json()}};
    }
}

Arrangements readSharedArrangements(const Board& board, const JsonReader& record) {
    Arrangements arrangements;
    if (const auto teams = record.find("teams")) {
        readTeams(board, *teams, arrangements);
    }
    const auto settings = record.find("settings");
    for (std::size_t index = 0; settings && index < settingWords.size(); ++index) {
        const auto setting = static_cast<Setting>(index);
        if (const auto json = settings->find(replaced(settingWord(setting), " ", "_"))) {
            const std::string text = json->text();
            arrangements[setting] = json->attempt([&] { return checkedSetting(setting, text); });
        }
    }
    if (const auto usual = record.find("usual_length")) {
        arrangements.usualLength = {(*usual)["days"].integer(1, UsualLength::mostDays),
                                    readTime(*usual, "time", parseTimeOfDay)};
    }
    return arrangements;
}

void addDeadlineDetails(Json& record, const std::optional<Due>& due, Wait wait) {
    if (due && due->time) {
        record["deadline_time"] = clockText(*due->time);
    }
    if (wait != Wait::Result) {
        record["deadline_for"] = wordFor(wait, waitWords);
    }
}

std::pair<std::optional<Due>, Wait> readDeadline(const JsonReader& record) {
    const std::optional<JsonReader> day = record.find("deadline");
    if (!day) {
        return {std::nullopt, Wait::Result};
    }
    const std::optional<JsonReader> wait = record.find("deadline_for");
    return {Due{readDate(*day), readTime(record, "deadline_time", parseClockTime)},
            wait ? readWord<Wait>(*wait, waitWords) : Wait::Result};
}

Json recordsJson(const Board& board, const std::vector<PlayerRecord>& records) {
    Json list = Json::array();
    for (const PlayerRecord& record : records) {
        list.push_back({{"player", record.name},
                        {"faction", board[record.faction].id},
                        {"played", record.played()},
                        {"won", record.won},
                        {"drawn", record.drawn},
                        {"lost", record.lost},
                        {"inflicted", record.inflicted},
                        {"suffered", record.suffered}});
    }
    return list;
}

std::vector<PlayerRecord> readRecords(const Board& board, const JsonReader& record) {
    constexpr int most = 100'000'000;
    std::vector<PlayerRecord> records;
    for (const JsonReader& json : record.itemsOf("records")) {
        const auto count = [&](const char* key) { return json[key].integer(0, most); };
        records.push_back({readFaction(board, json["faction"]),
                           json["player"].line(PlayerOrder::longestName), count("won"),
                           count("drawn"), count("lost"), count("inflicted"), count("suffered")});
    }
    return records;
}

} // namespace thorns::field_of_glory
