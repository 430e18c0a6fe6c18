#include "rules/crown/record/codec.hpp"

#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/codec_arrangements.hpp"
#include "rules/crown/record/player_records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns::crown {
namespace {

Json idJson(const Board& board, std::optional<Faction> faction) {
    return faction ? Json(board[*faction].id) : Json();
}

Json allyJson(const Board& board, std::optional<AllyId> ally) {
    return ally ? Json(board[*ally].id) : Json();
}

/// An object with a value for each faction, under its id.
template <class ValueOf>
Json byFaction(const Board& board, ValueOf valueOf) {
    Json json = Json::object();
    for (const Faction faction : bothSides) {
        json[board[faction].id] = valueOf(faction);
    }
    return json;
}

Json factionsJson(const State& state) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    return byFaction(board, [&](Faction faction) {
        return Json{{"strongholds", sortedIds(board, held[faction])},
                    {"shields", board.shields(held[faction]).count},
                    {"conquered", conqueredShields(board, held, faction).count},
                    {"ally", allyJson(board, allyOf(board, held[faction]))}};
    });
}

Json playersJson(const Board& board, const PerSide<std::string>& players) {
    return byFaction(board, [&](Faction faction) { return textOrNull(players[faction]); });
}

Json winnerJson(const State& state) {
    const auto* over = state.position.in<OverPhase>();
    if (over == nullptr) {
        return {};
    }
    return over->outcome.winner ? idJson(*state.board, over->outcome.winner) : Json("draw");
}

Json battleJson(const Board& board, const Battle& battle) {
    Json json{{"number", battle.number},
              {"attacker", board[battle.attacker].id},
              {"target", board[battle.attack.target].id},
              {"source", board[battle.attack.source].id},
              {"players", playersJson(board, battle.players)},
              {"allies", byFaction(board, [&](Faction it) {
                   return allyJson(board, alliesOf(board, battle)[it]);
               })}};
    addBattlefield(json, battle.field);
    if (const std::optional<BattleResult>& result = battle.result) {
        json["inflicted"] =
            result->score
                ? byFaction(board, [&](Faction it) { return result->score->inflicted[it]; })
                : Json();
        json["victor"] = idJson(board, result->verdict.victor);
        json["prize"] = result->prize ? result->prize->total().count : 0;
        json["gains"] = idsOf(board, result->gains);
        if (!result->ruling.empty()) {
            json["ruling"] = result->ruling;
        }
        if (result->prize && result->prize->isKept) {
            json["prize_kept"] = true;
        }
    }
    for (const auto& [key, day] :
         {std::pair("declared", battle.declared), std::pair("decided", battle.decided)}) {
        if (day) {
            json[key] = isoDate(*day);
        }
    }
    return json;
}

Json battlesJson(const YearRecord& year) {
    Json battles = Json::array();
    for (const CrownGame* battle : year.battles) {
        battles.push_back(battleJson(*battle->state().board, *battle->state().battle));
    }
    return battles;
}

Json asidesJson(const Chronicle& chronicle, const YearRecord& year) {
    const Board& board = *chronicle.start->state().board;
    Json asides = Json::array();
    const auto add = [&](int battle, const Order& order) -> Json& {
        return asides.emplace_back(
            Json{{"after_battle", battle}, {"order", formatOrder(board, order)}});
    };
    for (const YearRecord::Aside& aside : year.asides) {
        const CrownGame::Move& move = *aside.moment->lastMove();
        Json& added = add(aside.battle, move.order);
        if (isOneOf<PassOrder>(move.order)) {
            added["faction"] = idJson(board, factionToAct(move.from->state().position));
        }
    }
    if (year.tie) {
        const Json tie = add(0, FirstOrder{year.tie->first, year.tie->byLot});
        asides.erase(asides.size() - 1);
        asides.insert(asides.begin() + static_cast<std::ptrdiff_t>(year.tie->afterAsides), tie);
    }
    return asides;
}

Json prizeJson(const State& state) {
    const auto* prize = state.position.in<PrizePhase>();
    if (prize == nullptr) {
        return {};
    }
    return {{"total", state.battle->result->prize->total().count},
            {"left", prize->left.count},
            {"choices", sortedIds(*state.board, prizeChoices(*state.board, state.position))}};
}

} // namespace

Json statusJson(const State& state, bool withPassword) {
    const Board& board = *state.board;
    const Position& position = state.position;
    const bool fighting = position.in<BattlePhase>() != nullptr;
    const auto due = state.deadline ? state.deadline->instant() : std::nullopt;
    Json status{
        {"year", position.year},
        {"phase", phaseNames[position.phase.index()]},
        {"to_act", idJson(board, factionToAct(position))},
        {"winner", winnerJson(state)},
        {"factions", factionsJson(state)},
        {"prize", prizeJson(state)},
        {"terrain", fighting ? textOrNull(state.battle->field.name) : Json()},
        {"players", playersJson(board, state.players)},
        {"may_attack", byFaction(board, [&](Faction it) { return position.mayAttack[it]; })},
        {"battle", state.battleUnderWay() ? battleJson(board, *state.battle) : Json()},
        {"deadline", state.deadline ? Json(isoDate(state.deadline->date)) : Json()},
        {"due", due ? Json(isoInstant(*due)) : Json()}};
    addBoardChanges(status, board);
    addArrangements(status, state, withPassword);
    return status;
}

Json snapshotsJson(const Chronicle& chronicle, bool withPassword) {
    Json snapshots = Json::array();
    for (const YearRecord& year : chronicle.years) {
        if (year.end == nullptr) {
            continue;
        }
        const State& state = year.end->state();

        snapshots.push_back(
            {{"year", year.year},
             {"winner", year.year == state.position.year ? winnerJson(state) : Json()},
             {"players", playersJson(*state.board, state.players)},
             {"factions", factionsJson(state)},
             {"battles", battlesJson(year)},
             {"asides", asidesJson(chronicle, year)}});
        addBoardChanges(snapshots.back(), *state.board);
        if (state.deadline) {
            snapshots.back()["deadline"] = isoDate(state.deadline->date);
        }
        addArrangements(snapshots.back(), state, withPassword);
        if (const std::vector<PlayerRecord> records = recordsOf(chronicle, year, state);
            !records.empty()) {
            snapshots.back()["records"] = recordsJson(*state.board, records);
        }
    }
    return snapshots;
}

Json thisYearJson(const Chronicle& chronicle) {
    const YearRecord& year = chronicle.years.back();
    if (year.end != nullptr) {
        return {};
    }
    return {{"year", year.year},
            {"battles", battlesJson(year)},
            {"asides", asidesJson(chronicle, year)}};
}

Holdings readHoldings(const Board& board, const JsonReader& byFaction) {
    Holdings held;
    StrongholdSet unheld = board.all();
    for (const Faction faction : bothSides) {
        for (const JsonReader& entry :
             byFaction[board[faction].id]["strongholds"].items(0, mostStrongholds)) {
            const StrongholdId stronghold = readStrongholdId(board.scenario(), entry);
            if (!unheld.contains(stronghold)) {
                entry.refuse(board[stronghold].name + " is listed twice.");
            }
            unheld.erase(stronghold);
            held[faction].insert(stronghold);
        }
    }
    if (!unheld.empty()) {
        byFaction.refuse("neither faction holds " + board[*unheld.begin()].name + ".");
    }
    return held;
}

PerSide<std::string> readPlayers(const Board& board, const JsonReader& byFaction) {
    PerSide<std::string> players;
    for (const Faction faction : bothSides) {
        if (const auto player = byFaction.find(board[faction].id)) {
            players[faction] = player->line(PlayerOrder::longestName);
        }
    }
    return players;
}

State stateAfterSnapshot(std::shared_ptr<const Board> board, const JsonReader& snapshot) {
    const Holdings held = readHoldings(*board, snapshot["factions"]);
    const PerSide<std::string> players = readPlayers(*board, snapshot["players"]);
    const int year =
        snapshot["year"].integer(board->scenario().firstYear, board->scenario().lastYear);
    board = withStoredChanges(std::move(board), snapshot);
    const Position position = afterYear(*board, held, year);
    const auto arrangements =
        std::make_shared<CrownArrangements>(readArrangements(*board, snapshot));
    arrangements->earlierRecords = readRecords(*board, snapshot);
    State state{std::move(board), position, players, std::nullopt, std::nullopt, arrangements};
    state.hasBegun = true;
    std::tie(state.deadline, state.deadlineFor) = readDeadline(snapshot);
    return state;
}

} // namespace thorns::crown
