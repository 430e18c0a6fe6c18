#include "rules/rounds/record/codec.hpp"

#include "rules/field_of_glory/record/shared_codec.hpp"
#include "rules/rounds/model/standings.hpp"
#include "rules/rounds/play/sequence.hpp"

#include <nlohmann/json.hpp>

namespace thorns::rounds {
namespace {

Json idOrNull(const Board& board, std::optional<Faction> faction) {
    return faction ? Json(board[*faction].id) : Json();
}

Json idsJson(const Board& board, const std::vector<Faction>& factions) {
    Json ids = Json::array();
    for (const Faction faction : factions) {
        ids.push_back(board[faction].id);
    }
    return ids;
}

Json battleJson(const Board& board, const Battle& battle) {
    return {{"attacker", board[battle.sides[attacking].faction].id},
            {"defender", board[battle.sides[defending].faction].id},
            {"source", board[battle.attack.source].id},
            {"target", board[battle.attack.target].id},
            {"victor",
             battle.result && !battle.victor() ? Json("draw") : idOrNull(board, battle.victor())}};
}

Json detailsJson(const Board& board, const Battle& battle) {
    const auto& [attacker, defender] = battle.sides.values;
    Json json = objectWithRoomFor(8);
    json["players"] = Json::array({textOrNull(attacker.player), textOrNull(defender.player)});
    if (defender.playsFor != defender.faction) {
        json["stand_in_from"] = board[defender.playsFor].id;
    }
    if (!attacker.army.empty() || !defender.army.empty()) {
        json["armies"] = Json::array({textOrNull(attacker.army), textOrNull(defender.army)});
    }
    addBattlefield(json, battle.field);
    if (battle.result && battle.result->score) {
        json["inflicted"] = battle.result->score->inflicted.values;
    }
    for (const auto& [key, text] : {std::pair("because", battle.reason),
                                    {"ruling", battle.result ? battle.result->ruling : ""},
                                    {"declared", battle.declared ? isoDate(*battle.declared) : ""},
                                    {"decided", battle.decided ? isoDate(*battle.decided) : ""}}) {
        if (!text.empty()) {
            json[key] = text;
        }
    }
    return json;
}

Json winnerJson(const State& state) {
    if (!endsCampaign(state)) {
        return nullptr;
    }
    const std::vector<Faction> leaders = leadersOf(state);
    return leaders.size() == 1 ? (*state.board)[leaders.front()].id : "draw";
}

void addWhatIsAwaited(Json& json, const State& state) {
    json["to_declare"] = idsJson(*state.board, state.toDeclare);
    json["passed"] = idsJson(*state.board, state.passed);
    json["deadline"] = state.deadline ? Json(isoDate(state.deadline->date)) : Json();
    const auto instant = state.deadline ? state.deadline->instant() : std::nullopt;
    json["due"] = instant ? Json(isoInstant(*instant)) : Json();
    addDeadlineDetails(json, state.deadline, state.deadlineFor);
    if (state.deadlineIsUsual) {
        json["deadline_is_usual"] = true;
    }
    if (state.lastScores) {
        json["last_scores"] = state.lastScores->inflicted.values;
    }
}

} // namespace

Json stateJson(const State& state, bool withPassword) {
    const Board& board = *state.board;
    std::vector<Faction> order = state.order;
    // A snapshot keeps those who have just gone out, since the next order follows from it.
    std::erase_if(
        order, [&](Faction it) { return state.held[it].empty() && state.phase != Phase::Closed; });
    Json json = objectWithRoomFor(32);
    json["round"] = state.round;
    json["phase"] = wordFor(state.phase, phaseWords);
    json["to_act"] = idOrNull(board, state.toAct());
    json["order"] = idsJson(board, order);
    json["winner"] = winnerJson(state);
    json["factions"] = objectWithRoomFor(mostFactions);
    for (const Standing& standing : standingsOf(state)) {
        json["factions"][board[standing.faction].id] = {
            {"strongholds", sortedIds(board, state.held[standing.faction])},
            {"shields", standing.shields.count},
            {"points", standing.points}};
    }
    json["neutral"] = sortedIds(board, state.held[Faction::Neutral]);
    json["battles"] = Json::array();
    json["battle_details"] = Json::array();
    for (const auto& battle : state.battles) {
        json["battles"].push_back(battleJson(board, *battle));
        json["battle_details"].push_back(detailsJson(board, *battle));
    }
    for (const Faction faction : board.factions()) {
        json["players"][board[faction].id] = textOrNull(state.players[faction]);
        for (std::size_t place = 0; place < board.scenario().counters.size(); ++place) {
            json["counters"][board[faction].id][board.scenario().counters[place]] =
                state.counters[faction][place];
        }
    }
    if (state.phase != Phase::Closed) {
        addWhatIsAwaited(json, state);
    }
    addBoardChanges(json, board);
    addSharedArrangements(json, board, state.arranged(), withPassword);
    json["records"] = recordsJson(board, state.arranged().earlierRecords);
    return json;
}

Json remarksJson(const Board& board, const std::vector<const Remark*>& remarks) {
    Json list = Json::array();
    for (const Remark* remark : remarks) {
        list.push_back({{"round", remark->place.year},
                        {"battle", remark->place.number},
                        {"kind", wordFor(remark->kind, Remark::kindWords)},
                        {"text", remark->text}});
        if (remark->kind == Remark::Kind::Player) {
            list.back()["faction"] = board[remark->faction].id;
        }
    }
    return list;
}

Json snapshotsJson(const Chronicle& chronicle, bool withPassword) {
    Json list = Json::array();
    for (const RoundRecord& round : chronicle.closed) {
        list.push_back(stateJson(round.state(), withPassword));
        list.back()["log"] = remarksJson(*round.state().board, round.written);
    }
    return list;
}

} // namespace thorns::rounds
