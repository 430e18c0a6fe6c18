#include "rules/proxy/play/battle/crew.hpp"

#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/phases/movement.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

Pieces troopsForBerths(const State& state, Side side, int room) {
    Pieces crew = ashore(state, side);
    std::erase_if(crew, [](const Piece& piece) { return !piece.unit; });
    crew.resize(std::min(crew.size(), static_cast<std::size_t>(room)));
    return crew;
}

void putAboard(State& state, Side side, const EmbarkOrder& order, Log& log) {
    const int places = berths(state, side) + 1;
    const std::optional<LeaderId> commander = state.battle->commander[side];
    Pieces crew = order.pieces;
    const bool isNamed = commander && std::erase(crew, Piece{*commander}) > 0;
    const bool sails =
        isNamed || (commander && !order.withoutCommander && std::ssize(crew) < places);
    if (std::ssize(crew) + (sails ? 1 : 0) > places) {
        throw Refusal("The fleets carry 1 SP for each SP of their own, so there is room for " +
                      std::to_string(places) + ", the commander included.");
    }
    Pieces waiting = ashore(state, side);
    Pieces& aboard = state.battle->aboard[side] = sails ? Pieces{{*commander}} : Pieces{};
    for (const Piece& wanted : crew) {
        const auto piece = findPiece(waiting, wanted);
        if (piece == waiting.end()) {
            throw Refusal("The " + adjective(side) + " cannot take " + piecesText(state, {wanted}) +
                          " aboard: they have no such piece ashore in " +
                          state.name(state.battle->area) + ".");
        }
        aboard.push_back(*piece);
        waiting.erase(piece);
    }
    log.add("The " + adjective(side) + " put to sea with " + std::to_string(places) +
            " fleet SP. Aboard: " + (aboard.empty() ? "nobody" : piecesText(state, aboard)) + "." +
            (commander && !sails ? " " + state.name(*commander) + " is not at risk." : ""));
}

} // namespace

int berths(const State& state) {
    return berths(state, state.actor);
}

int berths(const State& state, Side side) {
    return std::max(commandedStrength(state, state.battle->area, side, Kind::Fleet) - 1, 0);
}

Pieces ashore(const State& state) {
    return ashore(state, state.actor);
}

Pieces ashore(const State& state, Side side) {
    Pieces pieces = piecesIn(state, state.battle->area, side);
    std::erase_if(pieces, [&](const Piece& piece) {
        return piece.unit ? isOfKind(piece, Kind::Fleet)
                          : piece.leader == state.battle->commander[side];
    });
    constexpr EnumMap<Kind, int, kinds.size()> place{{2, 1, 0, 5, 3, 4, 0}};
    std::ranges::stable_sort(pieces, {},
                             [&](const Piece& it) { return it.unit ? place[it.unit->kind] : 6; });
    return pieces;
}

EmbarkOrder suggestedCrew(const State& state) {
    return {troopsForBerths(state, state.actor, berths(state))};
}

EmbarkOrder troopsFirstCrew(const State& state, Side side) {
    const int places = berths(state, side) + 1;
    const Pieces crew = troopsForBerths(state, side, places);
    return {crew, std::ssize(crew) == places};
}

void embark(State& state, const EmbarkOrder& order, Log& log) {
    putAboard(state, state.actor, order, log);
}

std::optional<Side> sideWithOpenCrew(const State& state) {
    for (const Side side : {enemyOf(state.initiative), state.initiative}) {
        if (state.isAt(Battle::Stage::Round) && state.battle->crewIsOpen[side]) {
            return side;
        }
    }
    return std::nullopt;
}

Side sideOfCrew(const State& state, const EmbarkOrder& order) {
    const std::optional<Side> named =
        order.pieces.empty() ? std::nullopt : state[order.pieces.front().leader].side;
    return named && state.battle->crewIsOpen[*named] ? *named : sideWithOpenCrew(state).value();
}

void changeCrew(State& state, const EmbarkOrder& order, Log& log) {
    const Side side = sideOfCrew(state, order);
    state.battle->crewIsOpen[side] = false;
    const Pieces before = state.battle->aboard[side];
    Log change;
    putAboard(state, side, order, change);
    log.add(state.battle->aboard[side] == before
                ? "The " + adjective(side) + " keep their commander aboard."
                : "The crew is changed. " + change.lines.front());
}

std::string navalWarning(const State& state, const MoveOrder& order) {
    State trial = state;
    (void)marchOff(trial, order);
    const int own = commandedStrength(trial, order.march.to, state.actor, Kind::Fleet);
    const int enemy = commandedStrength(trial, order.march.to, enemyOf(state.actor), Kind::Fleet);
    return own == 0 || enemy == 0
               ? ""
               : "A naval battle comes first in " + state.name(order.march.to) + ": " +
                     std::to_string(own) + " fleet SP against " + std::to_string(enemy) +
                     ", for three rounds, with no running away.";
}

} // namespace thorns::proxy
