#include "rules/crown/record/codec_arrangements.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/orders/orders.hpp"

#include <nlohmann/json.hpp>

namespace thorns::crown {
namespace {

Faction readFaction(const Board& board, const JsonReader& id) {
    return factions[id.oneOf({board[Faction::First].id, board[Faction::Second].id})];
}

void readTeams(const Board& board, const JsonReader& teams, Arrangements& arrangements) {
    arrangements.hasHadTeams = true;
    for (const Faction faction : factions) {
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

void addArrangements(Json& record, const State& state, bool withPassword) {
    const Board& board = *state.board;
    const Arrangements& arrangements = state.arranged();
    if (state.deadline && state.deadline->time) {
        record["deadline_time"] = clockText(*state.deadline->time);
    }
    if (state.deadlineFor != Wait::Result) {
        record["deadline_for"] = waitWords[indexOf(state.deadlineFor)];
    }
    for (const Faction faction : factions) {
        const std::string& id = board[faction].id;
        if (arrangements.hasHadTeams) {
            record["teams"][id] = arrangements.teams[faction];
        }
        if (!arrangements.fielded[faction].empty()) {
            record["fielded"][id] = arrangements.fielded[faction];
        }
        if (arrangements.playedByProgram[faction]) {
            record["program_plays"].push_back(id);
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

Arrangements readArrangements(const Board& board, const JsonReader& record) {
    Arrangements arrangements;
    if (const auto teams = record.find("teams")) {
        readTeams(board, *teams, arrangements);
    }
    for (const Faction faction : factions) {
        const auto fielded = record.find("fielded");
        if (const auto name = fielded ? fielded->find(board[faction].id) : std::nullopt) {
            arrangements.fielded[faction] = name->line(PlayerOrder::longestName);
        }
    }
    for (const JsonReader& id : record.itemsOf("program_plays", factions.size())) {
        arrangements.playedByProgram[readFaction(board, id)] = true;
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

void readDeadline(const JsonReader& record, State& state) {
    const std::optional<JsonReader> day = record.find("deadline");
    const std::optional<JsonReader> wait = record.find("deadline_for");
    state.deadline =
        day ? std::optional(Due{readDate(*day), readTime(record, "deadline_time", parseClockTime)})
            : std::nullopt;
    state.deadlineFor =
        static_cast<Wait>(day && wait ? wait->oneOf({waitWords.begin(), waitWords.end()}) : 0);
}

} // namespace thorns::crown
