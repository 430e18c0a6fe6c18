#include "rules/crown/art/map.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"

namespace thorns::crown {
namespace {

MapStanding standingOf(const State& state, Faction faction) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const std::optional<AllyId> ally = allyOf(board, held[faction]);
    const auto* over = state.position.in<OverPhase>();
    MapStanding standing{board[faction].emblem,
                         withPlayers(state, faction).plain(),
                         {counted(held[faction].size(), "Stronghold") + ", " +
                              inShields(board.shields(held[faction])),
                          inShields(conqueredShields(board, held, faction)) + " conquered"}};
    if (over == nullptr) {
        standing.figures.back() += ally ? ", " + board[*ally].name + " allies" : ", no allies";
    } else if (over->outcome.winner != enemyOf(faction)) {
        standing.figures.push_back(outcomeHeadline(board, over->outcome).plain());
    }
    return standing;
}

} // namespace

MapModel mapOf(const State& state) {
    const Board& board = *state.board;
    MapModel map = boardMap(board, asOwners(state.position.held),
                            state.battleUnderWay() ? state.battle->attacker : Faction::First);
    map.moment = momentOf(state);
    if (const auto* battle = state.position.in<BattlePhase>()) {
        map.arrows = {arrowFor(board, battle->attacker, battle->attack)};
    }
    map.standings = {standingOf(state, Faction::First), standingOf(state, Faction::Second)};
    return map;
}

MapModel mapWithHalos(const State& state) {
    const Board& board = *state.board;
    const Position& position = state.position;
    MapModel map = mapOf(state);
    const auto add = [&](Faction faction, StrongholdSet places, const std::string& meaning) {
        const Colour colour = board[faction].emblem.colour;
        for (const StrongholdId id : places) {
            map.halos.push_back({indexOf(id), colour});
        }
        map.legend.push_back(
            {drawn([&](const Canvas& canvas) { drawHalo(canvas, 10, colour); }), meaning});
    };
    if (const auto* turn = position.in<AttackPhase>()) {
        add(turn->attacker, targetsOf(board, position.held, turn->attacker), "Can be attacked");
    } else if (const auto* prize = position.in<PrizePhase>()) {
        add(prize->victor, prizeChoices(board, position), "Can be taken next");
    } else if (const auto* battle = position.in<BattlePhase>()) {
        const int lead = board.scenario().rout.lead;
        for (const Faction faction : bothSides) {
            add(faction, stakeOf(board, position.held, battle->attack, faction, lead).reach,
                "At stake, if won by " + std::to_string(lead));
        }
    }
    return map;
}

} // namespace thorns::crown
