#include "rules/field_of_glory/record/shared_codec.hpp"
#include "rules/rounds/model/standings.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/codec.hpp"

#include <nlohmann/json.hpp>

namespace thorns::rounds {
namespace {

/// Reads a status or a snapshot, and refuses one that no play could lead to.
class StateReader {
public:
    StateReader(std::shared_ptr<const Board> board, const JsonReader& json)
        : json_(json), state_{withStoredChanges(std::move(board), json), nullptr, {}} {}

    State read() {
        state_.round = json_["round"].integer(1, state_.rules().count);
        state_.phase = readWord<Phase>(json_["phase"], phaseWords);
        readHoldings();
        readPeople();
        readSequence();
        const std::vector<JsonReader> battles = json_["battles"].items(0, mostStrongholds);
        const std::vector<JsonReader> details =
            json_["battle_details"].items(battles.size(), battles.size());
        for (std::size_t place = 0; place < battles.size(); ++place) {
            state_.battles.push_back(
                std::make_shared<const Battle>(battleFrom(battles[place], details[place])));
        }
        std::tie(state_.deadline, state_.deadlineFor) = readDeadline(json_);
        state_.deadlineIsUsual = readFlag(json_, "deadline_is_usual");
        if (const auto scores = json_.find("last_scores")) {
            state_.lastScores = scoreFrom(*scores, Score::most * static_cast<int>(mostStrongholds));
        }
        if (!isSound()) {
            json_["phase"].refuse("it does not fit the battles and the order.");
        }
        return std::move(state_);
    }

private:
    [[nodiscard]] const Board& board() const { return *state_.board; }

    void readHoldings() {
        StrongholdSet seen;
        const auto take = [&](Faction faction, const JsonReader& list) {
            for (const JsonReader& entry : list.items()) {
                const StrongholdId id = readStrongholdId(board().scenario(), entry);
                if (seen.contains(id)) {
                    entry.refuse(board()[id].name + " is listed twice.");
                }
                seen.insert(id);
                state_.held[faction].insert(id);
            }
        };
        for (const Faction faction : board().factions()) {
            take(faction, json_["factions"][board()[faction].id]["strongholds"]);
        }
        take(Faction::Neutral, json_["neutral"]);
        if (seen != board().all()) {
            json_["neutral"].refuse(board()[*(board().all() - seen).begin()].name +
                                    " is neither here nor with a faction.");
        }
        if (factionsIn(state_).empty()) {
            json_["factions"].refuse("no faction holds a Stronghold.");
        }
    }

    void readPeople() {
        Arrangements arranged = readSharedArrangements(board(), json_);
        arranged.earlierRecords = readRecords(board(), json_);
        const std::vector<std::string>& counters = board().scenario().counters;
        for (const Faction faction : board().factions()) {
            const std::string& id = board()[faction].id;
            const std::vector<std::string>& team = arranged.teams[faction];
            std::string& player = state_.players[faction];
            player = nameFrom(json_["players"].find(id));
            player = team.empty() || std::ranges::count(team, player) > 0 ? player : team.front();
            for (std::size_t place = 0; place < counters.size(); ++place) {
                state_.counters[faction][place] =
                    json_["counters"][id][counters[place]].integer(-greatestCount, greatestCount);
            }
        }
        state_.arrangements = std::make_shared<const Arrangements>(std::move(arranged));
    }

    void readSequence() {
        for (const auto& [key, list] : {std::pair("order", &state_.order),
                                        {"to_declare", &state_.toDeclare},
                                        {"passed", &state_.passed}}) {
            for (const JsonReader& id :
                 json_.itemsOf(key, mostFactions * RoundRules::mostAttacks)) {
                list->push_back(realFaction(id));
            }
        }
        for (const Faction faction : board().factions()) {
            if (const auto times = std::ranges::count(state_.order, faction);
                times > 1 ||
                (times == 0 && !state_.held[faction].empty() && state_.phase != Phase::Order)) {
                json_["order"].refuse("it must have " + board()[faction].name + " once.");
            }
        }
    }

    [[nodiscard]] Faction realFaction(const JsonReader& id) const {
        const Faction faction = readFaction(board(), id);
        if (faction == Faction::Neutral) {
            id.refuse("the neutrals are no faction.");
        }
        return faction;
    }

    static std::string nameFrom(const std::optional<JsonReader>& json) {
        return json && !json->value().is_null() ? json->line(PlayerOrder::longestName) : "";
    }

    static Score scoreFrom(const JsonReader& json, int most) {
        const std::vector<JsonReader> numbers = json.items(2, 2);
        return Score::of(attacking, numbers[0].integer(0, most), numbers[1].integer(0, most));
    }

    [[nodiscard]] Battle battleFrom(const JsonReader& json, const JsonReader& details) const {
        const Faction attacker = realFaction(json["attacker"]);
        const Faction defender = readFaction(board(), json["defender"]);
        const auto standIn = details.find("stand_in_from");
        Battle battle{static_cast<int>(state_.battles.size()) + 1,
                      {readStrongholdId(board().scenario(), json["target"]),
                       readStrongholdId(board().scenario(), json["source"])},
                      {{Combatant{attacker, {}, attacker},
                        {defender, {}, standIn ? realFaction(*standIn) : defender}}},
                      readBattlefield(details)};
        for (const Faction side : bothSides) {
            battle.sides[side].player = nameFrom(details["players"].items(2, 2)[indexOf(side)]);
            if (const auto armies = details.find("armies")) {
                battle.sides[side].army = nameFrom(armies->items(2, 2)[indexOf(side)]);
            }
        }
        if (const auto reason = details.find("because")) {
            battle.reason = reason->line(longestRemark);
        }
        for (const auto& [key, day] :
             {std::pair("declared", &battle.declared), {"decided", &battle.decided}}) {
            if (const auto text = details.find(key)) {
                *day = readDate(*text);
            }
        }
        if (const auto victor = json.find("victor")) {
            battle.result = resultFrom(battle, *victor, details);
        }
        const bool fitsMap = state_.held[attacker].contains(battle.attack.source) &&
                             state_.held[defender].contains(battle.attack.target);
        if (attacker == defender || state_.battleFor(battle.attack.target) != nullptr ||
            battle.attack.source == battle.attack.target ||
            (state_.phase != Phase::Closed && !fitsMap)) {
            json.refuse("the attack does not fit the map and the other battles.");
        }
        return battle;
    }

    /// The victor stands, whatever the rout rule now says.
    [[nodiscard]] Decision resultFrom(const Battle& battle, const JsonReader& victor,
                                      const JsonReader& details) const {
        const std::size_t place =
            victor.oneOf({board()[battle.sides[attacking].faction].id,
                          board()[battle.sides[defending].faction].id, "draw"});
        const auto side = place < bothSides.size() ? std::optional(bothSides[place]) : std::nullopt;
        const auto ruling = details.find("ruling");
        Decision decision{std::nullopt,
                          {Verdict::Ground::Ruled, side},
                          ruling ? ruling->line(longestRemark) : ""};
        if (side || !ruling || details.find("inflicted")) {
            decision.score = scoreFrom(details["inflicted"], Score::most);
            if (const Verdict today = judge(board().scenario().rout, *decision.score);
                !ruling && today.victor == side) {
                decision.verdict = today;
            }
        }
        return decision;
    }

    [[nodiscard]] bool isSound() const {
        if (isReadyToClose(state_) ||
            state_.toDeclare.empty() == (state_.phase == Phase::Declare)) {
            return false;
        }
        switch (state_.phase) {
        case Phase::Declare:
            return !targetsOf(state_, state_.toDeclare.front()).empty();
        case Phase::Battles:
            return true;
        case Phase::Closed:
            return state_.openBattles().empty();
        case Phase::Order:
            return state_.battles.empty() && state_.round == 1;
        case Phase::Over:
            break;
        }
        return state_.battles.empty() && endsCampaign(state_);
    }

    const JsonReader& json_;
    State state_;
};

/// Each is a moment of its own.
RoundsGame::Pointer withRemarks(RoundsGame::Pointer now, const State& state,
                                const JsonReader& record) {
    for (const JsonReader& json : record.itemsOf("log")) {
        Remark remark{
            readWord<Remark::Kind>(json["kind"], Remark::kindWords),
            {json["round"].integer(1, mostYears), json["battle"].integer(0, mostStrongholds)},
            json["text"].line(limits::textBytes)};
        if (remark.kind == Remark::Kind::Player) {
            remark.faction = readFaction(*state.board, json["faction"]);
        }
        now = std::make_shared<const RoundsGame>(now, state, std::move(remark));
    }
    return now;
}

} // namespace

State readSnapshot(std::shared_ptr<const Board> board, const JsonReader& snapshot) {
    (void)snapshot["phase"].oneOf({wordFor(Phase::Closed, phaseWords)});
    return StateReader(std::move(board), snapshot).read();
}

GamePtr resumedFromRecord(const RoundsGame& start, const JsonReader& stored) {
    RoundsGame::Pointer now = start.self();
    for (const JsonReader& snapshot : stored["snapshots"].items(0, mostYears)) {
        const State closed = readSnapshot(now->state().board, snapshot);
        if (now->isOver() || closed.round != now->state().round) {
            snapshot["round"].refuse("it does not follow the round before it.");
        }
        now = std::make_shared<const RoundsGame>(withRemarks(now, now->state(), snapshot), closed);
        now = std::make_shared<const RoundsGame>(now, afterClose(closed));
    }
    const JsonReader status = stored["status"];
    const State state = StateReader(now->state().board, status).read();
    if (state.round != now->state().round || state.phase == Phase::Closed ||
        now->isOver() != (state.phase == Phase::Over)) {
        status["round"].refuse("it does not follow the last snapshot.");
    }
    return withRemarks(std::make_shared<const RoundsGame>(now, state), state, stored["this_year"]);
}

} // namespace thorns::rounds
