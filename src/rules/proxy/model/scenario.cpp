#include "rules/proxy/model/scenario.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

constexpr std::size_t mostAreas = 64;
constexpr std::size_t mostLeaders = 64;
constexpr std::size_t mostBorders = 300;

int readCount(const JsonReader& json, std::string_view key, int most = mostCounters) {
    return readAmount(json, key, most);
}

template <class Id, class Info>
Id readIdAmong(const std::vector<Info>& all, const JsonReader& json, const char* what) {
    const std::string id = foldedLatin(json.text());
    const auto found =
        std::ranges::find(all, id, [](const Info& it) { return foldedLatin(it.id); });
    if (found == all.end()) {
        json.refuse(std::string("unknown ") + what + " " + inQuotes(json.text()) + ".");
    }
    return static_cast<Id>(found - all.begin());
}

std::optional<AreaId> readAreaIfAny(const Scenario& scenario, const JsonReader& json,
                                    std::string_view key) {
    const auto id = json.find(key);
    return id ? std::optional(readAreaId(scenario, *id)) : std::nullopt;
}

/// Saved orders hold ids, so none may be mistaken for a number or a word of an order.
std::string readPlainId(const JsonReader& json) {
    constexpr std::array reserved{"to",     "from",    "of",      "in",     "with",  "for",
                                  "done",   "because", "leaving", "double", "only",  "nobody",
                                  "routed", "dead",    "none",    "larger", "troops"};
    std::string id = readId(json);
    const auto isLetter = [](char it) { return (it | ' ') >= 'a' && (it | ' ') <= 'z'; };
    const auto isPlain = [&](char it) {
        return isLetter(it) || it == '-' || (it >= '0' && it <= '9');
    };
    if (!isLetter(id.front()) || !std::ranges::all_of(id, isPlain) ||
        std::ranges::count(reserved, foldedLatin(id)) > 0) {
        json.refuse("an id starts with a letter, has only letters, digits and hyphens, and is not "
                    "one of the words of an order.");
    }
    // Ids are keys too, and those are read in lower case.
    return replaced(foldedLatin(id), " ", "-");
}

/// The rules do not ask which values are assumed, but the cards and the editor do.
std::vector<std::string> readAssumed(const JsonReader& json) {
    constexpr std::size_t mostKeys = 20;
    std::vector<std::string> keys;
    for (const JsonReader& key : json.itemsOf("assumed", mostKeys)) {
        keys.push_back(key.line(longestScenarioName));
    }
    return keys;
}

AreaInfo readArea(const JsonReader& json, const JsonReader& shapes) {
    (void)readAssumed(json);
    AreaInfo area;
    area.id = readPlainId(json["id"]);
    area.name = json["name"].line(longestScenarioName);
    area.value = json["value"].integer(0, 3);
    constexpr std::array usualPoints{0, 1, 1, 2};
    area.points = json.find("points") ? readCount(json, "points")
                                      : usualPoints[static_cast<std::size_t>(area.value)];
    area.coastal = readFlag(json, "coastal");
    area.firstControl = readSide(json, "control");
    area.mercenaries = readCount(json, "mercenaries");
    area.knights = readCount(json, "knights");
    area.longbows = readCount(json, "longbows");
    area.fleets = readCount(json, "fleets");
    area.fleetAtStart = readCount(json, "fleet_at_start", 2 * mostCounters);
    area.twoStarCommand = readFlag(json, "two_star_command");
    if (area.isNeutral() && area.firstControl) {
        json.refuse(area.name + " is neutral, with a value of 0, so nobody can control it.");
    }
    if (area.fleets > 0 && !area.coastal) {
        json.refuse(area.name + " has a fleet, and so needs a coast.");
    }
    if (area.fleetAtStart > 2 * area.fleets) {
        json.refuse(area.name + " has fleet counters for " + std::to_string(2 * area.fleets) +
                    " SP, and cannot start with more.");
    }
    const JsonReader shape = shapes[area.id];
    area.at = readPoint(shape["at"]);
    std::vector<Contour> outline;
    constexpr std::size_t mostIslands = 20;
    for (const JsonReader& ring : shape["outline"].items(1, mostIslands)) {
        outline.push_back(readContour(ring));
    }
    area.outline = std::make_shared<const std::vector<Contour>>(std::move(outline));
    return area;
}

void readBorders(const JsonReader& json, const JsonReader& courses, Scenario& scenario) {
    for (const JsonReader& entry : json.items(0, mostBorders)) {
        (void)readAssumed(entry);
        Border border{readAreaId(scenario, entry["from"]),
                      readAreaId(scenario, entry["to"]),
                      readWord<Border::Kind>(entry["kind"], borderWords),
                      readAreaIfAny(scenario, entry, "land_for"),
                      {}};
        if (border.from == border.to || scenario.borderBetween(border.from, border.to) != nullptr) {
            entry.refuse("The border between " + scenario[border.from].name + " and " +
                         scenario[border.to].name +
                         " cannot be: a border joins two different areas, and is listed once.");
        }
        const auto course = courses.find(scenario[border.from].id + " " + scenario[border.to].id);
        border.course = course ? readContour(*course)
                               : Contour{scenario[border.from].at, scenario[border.to].at};
        scenario.borders.push_back(std::move(border));
    }
}

LeaderInfo readLeader(const JsonReader& json, const Scenario& scenario) {
    LeaderInfo leader;
    leader.assumed = readAssumed(json);
    leader.id = readPlainId(json["id"]);
    leader.name = json["name"].line(longestScenarioName);
    leader.shortName = json.find("short").value_or(json["name"]).line(longestScenarioName);
    leader.side = readSide(json, "side");
    leader.arrives = json["arrives"].integer(0, mostTurns);
    leader.rank = json["rank"].integer(1, highestRank);
    leader.bravery = json["bravery"].integer(0, highestRating);
    leader.battleRating = json["battle_rating"].integer(1, highestRating);
    leader.home = readAreaId(scenario, json["home"]);
    leader.troops = readCount(json, "troops");
    leader.king = readFlag(json, "king");
    leader.longbow = readFlag(json, "longbow");
    leader.admiral = readFlag(json, "admiral");
    leader.templar = readFlag(json, "templar");
    leader.frees = readAreaIfAny(scenario, json, "frees");
    if (leader.troops > (leader.templar || leader.arrives > 0 ? 0 : commandLimit(leader))) {
        json.refuse(leader.name + " cannot start with " + counted(leader.troops, "troop") +
                    ". A leader who arrives in turn 0 can have at most 3 for each star, and "
                    "others none.");
    }
    const auto isRival = [&](const LeaderInfo& other) {
        return (leader.king && other.king && other.side == leader.side) ||
               (leader.templar && other.templar);
    };
    if (leader.king && (!leader.side || leader.arrives > 0)) {
        json.refuse(leader.name +
                    " can be king only as an English or French leader of the set-up.");
    }
    if (std::ranges::any_of(scenario.leaders, isRival)) {
        json.refuse(leader.name +
                    " is one too many: a side has one king, and the Templars one master.");
    }
    return leader;
}

void readNumbers(const JsonReader& json, Scenario& scenario) {
    (void)readAssumed(json);
    constexpr int longestTrack = 999;
    scenario.turns = json["turns"].integer(1, mostTurns);
    scenario.winningLead = json["winning_lead"].integer(1, longestTrack);
    scenario.gunners = json["gunners"].integer(0, mostCounters);
    scenario.leastImpulseRoll = json["least_impulse_roll"].integer(0, dieSides);
}

} // namespace

const Border* Scenario::borderBetween(AreaId one, AreaId other) const {
    const auto found = std::ranges::find_if(borders, [&](const Border& border) {
        return std::minmax(border.from, border.to) == std::minmax(one, other);
    });
    return found == borders.end() ? nullptr : &*found;
}

Areas Scenario::neighboursOf(AreaId area) const {
    Areas neighbours;
    for (const Border& border : borders) {
        if (border.from == area || border.to == area) {
            neighbours.push_back(border.from == area ? border.to : border.from);
        }
    }
    std::ranges::sort(neighbours);
    return neighbours;
}

AreaId readAreaId(const Scenario& scenario, const JsonReader& json) {
    return readIdAmong<AreaId>(scenario.areas, json, "area");
}

LeaderId readLeaderId(const Scenario& scenario, const JsonReader& json) {
    return readIdAmong<LeaderId>(scenario.leaders, json, "leader");
}

IndependentId readIndependentId(const Scenario& scenario, const JsonReader& json) {
    return readIdAmong<IndependentId>(scenario.independents, json, "independents");
}

std::optional<Side> readSide(const JsonReader& json, std::string_view key) {
    const auto side = json.find(key);
    return side ? std::optional(readWord<Side>(*side, sideWords)) : std::nullopt;
}

Scenario readScenario(const JsonReader& json) {
    Scenario scenario;
    scenario.name = json["name"].line(longestScenarioName);
    scenario.credit = readOptionalText(json, "credit");
    readNumbers(json["numbers"], scenario);
    for (const JsonReader& years : json.itemsOf("years", mostTurns)) {
        scenario.years.push_back(years.line(longestScenarioName));
    }
    scenario.sheet = readSheet(json["map"]);

    // Troops are sent to a leader or to an area, so the two share their names.
    NameRegister names;
    for (const JsonReader& area : json["areas"].items(2, mostAreas)) {
        names.add({area["id"], area["name"]});
        scenario.areas.push_back(readArea(area, json["map"]["areas"]));
    }
    readBorders(json["borders"], json["map"]["borders"], scenario);
    for (const JsonReader& leader : json["leaders"].items(0, mostLeaders)) {
        names.add({leader["id"], leader["name"], leader.find("short").value_or(leader["name"])});
        scenario.leaders.push_back(readLeader(leader, scenario));
    }
    for (const JsonReader& force : json.itemsOf("independents", mostAreas)) {
        names.add({force["id"], force["name"]});
        (void)readAssumed(force);
        scenario.independents.push_back(
            {readPlainId(force["id"]), force["name"].line(longestScenarioName),
             readAreaId(scenario, force["area"]), force["counters"].integer(1, mostCounters),
             force["counter_strength"].integer(1, 2), readFlag(force, "longbow")});
    }
    for (const Side side : sides) {
        const JsonReader info = json["sides"][wordFor(side, sideWords)];
        scenario.sides[side] = {readAreaId(scenario, info["capital"]),
                                readCount(info, "points_for_king_in_capital")};
    }
    for (const JsonReader& entry : json.itemsOf("bonuses", mostAreas)) {
        Bonus& bonus = scenario.bonuses.emplace_back(Bonus{readAreaId(scenario, entry["area"]),
                                                           {},
                                                           readSide(entry, "only_for"),
                                                           readCount(entry, "points")});
        for (const JsonReader& other : entry["with"].items(1, mostAreas)) {
            bonus.with.push_back(readAreaId(scenario, other));
        }
    }
    return scenario;
}

} // namespace thorns::proxy
