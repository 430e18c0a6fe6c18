#include "rules/proxy/play/battle/losses.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/combat.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

bool absorbsTwo(const Piece& piece) {
    return isOfKind(piece, Kind::Knight) || isOfKind(piece, Kind::Templar);
}

/// For one of the side's `pieces`.
Objection whyNotLose(const State& state, const Pieces& pieces, const Piece& piece) {
    const bool atSea = state.battle->kind == Battle::Kind::Naval;
    const Pieces& crew = atSea ? state.battle->aboard[state.actor] : pieces;
    if (piece.unit) {
        return atSea && isOfKind(piece, Kind::Fleet) && !crew.empty()
                   ? Objection("At sea, the troops and leaders aboard are lost before any fleet.")
                   : std::nullopt;
    }
    if (std::ranges::any_of(
            crew, [&](const Piece& it) { return it.leader == piece.leader && it.unit; })) {
        return state.name(piece.leader) +
               " still has troops in the battle, and so cannot be the loss.";
    }
    if (piece.leader == state.battle->commander[state.actor] && crew.size() > 1) {
        return state.name(piece.leader) + " is the commander, and so is lost last.";
    }
    return std::nullopt;
}

void awardTemplars(State& state, Side victor, Log& log) {
    state.earned.push_back({victor, "The Knights Templar eliminated", 1});
    log.add("The Knights Templar are gone for good: 1 VP to the " + adjective(victor) + ".");
}

void desert(State& state, Log& log) {
    Battle& battle = *state.battle;
    int gone = 0;
    for (const Piece& piece : piecesOf(state, state.actor)) {
        if (isOfKind(piece, Kind::Mercenary)) {
            removeUnit(state[piece.leader].troops, *piece.unit);
            ++gone;
        }
    }
    std::erase_if(battle.aboard[state.actor],
                  [](const Piece& it) { return isOfKind(it, Kind::Mercenary); });
    if (gone > 0) {
        log.add(gone == 1 ? "The other mercenary leaves."
                          : "The other " + std::to_string(gone) + " mercenaries leave.");
    }
}

/// For a piece that may be lost.
void takeHit(State& state, const Piece& piece, Log& log) {
    Battle& battle = *state.battle;
    int& hits = battle.hits[state.actor];
    hits -= std::min(hits, absorbsTwo(piece) ? 2 : 1);
    Pieces& aboard = battle.aboard[state.actor];
    if (const auto berth = std::ranges::find(aboard, piece); berth != aboard.end()) {
        aboard.erase(berth);
    }
    Leader& leader = state[piece.leader];
    if (!piece.unit) {
        leader.fate = Fate::Fallen;
        return;
    }
    removeUnit(leader.troops, *piece.unit);
    if (piece.unit->strength > 1) {
        addUnit(leader.troops, {Kind::Fleet, piece.unit->origin});
    } else if (isOfKind(piece, Kind::Mercenary)) {
        desert(state, log);
    } else if (isOfKind(piece, Kind::Templar) && !battle.independents) {
        awardTemplars(state, enemyOf(state.actor), log);
    }
}

/// The lower, the sooner it is given up.
int worthOf(const State& state, const Piece& piece) {
    if (!piece.unit) {
        const LeaderInfo& info = state.info(piece.leader);
        return 100 + 3 * (info.rank + (state.isKing(piece.leader) ? 1 : 0)) + ratingsWorth(info);
    }
    const bool twoDue = state.battle->hits[state.actor] > 1;
    const bool others =
        commandedStrength(state, state.battle->area, state.actor, Kind::Mercenary) > 1;
    const EnumMap<Kind, int, kinds.size()> worth{
        {20, twoDue ? 10 : 40, 50, 30, others ? 60 : 15, 80, 70}};
    // From the largest command, so that no leader is left bare before need be.
    return worth[piece.unit->kind] - std::min(strengthOf(state[piece.leader].troops), 4);
}

/// Takes the cheapest loss for as long as `goesOn` agrees, on a copy.
template <class GoesOn>
LoseOrder lossesWhile(State state, GoesOn goesOn) {
    LoseOrder order;
    Log unread;
    for (Pieces choices = lossChoices(state); !choices.empty() && goesOn(choices);
         choices = lossChoices(state)) {
        const Piece piece =
            std::ranges::min(choices, {}, [&](const Piece& it) { return worthOf(state, it); });
        takeHit(state, piece, unread);
        order.pieces.push_back(piece);
    }
    return order;
}

/// Whether these may be lost in this order, and leave no hit to take.
bool absorbAll(State state, const Pieces& losses) {
    Log unread;
    for (const Piece& piece : losses) {
        if (std::ranges::count(lossChoices(state), piece) == 0) {
            return false;
        }
        takeHit(state, piece, unread);
    }
    return state.battle->hits[state.actor] == 0;
}

} // namespace

Pieces lossChoices(const State& state) {
    const Pieces pieces = piecesOf(state, state.actor);
    Pieces choices;
    for (const Piece& piece : pieces) {
        if (state.battle->hits[state.actor] > 0 && std::ranges::count(choices, piece) == 0 &&
            !whyNotLose(state, pieces, piece)) {
            choices.push_back(piece);
        }
    }
    return choices;
}

LoseOrder cheapestLossesFirst(const State& state) {
    return lossesWhile(state, [](const Pieces& /*choices*/) { return true; });
}

LoseOrder suggestedLosses(const State& state) {
    LoseOrder order = cheapestLossesFirst(state);
    // A last piece that absorbs two hits can spare one before it, the dearest first.
    const bool canSpare = !order.pieces.empty() && absorbsTwo(order.pieces.back());
    for (auto spared = std::ssize(order.pieces) - 2; canSpare && spared >= 0; --spared) {
        Pieces fewer = order.pieces;
        fewer.erase(fewer.begin() + spared);
        if (absorbAll(state, fewer)) {
            return {std::move(fewer)};
        }
    }
    return order;
}

LoseOrder forcedLosses(const State& state) {
    const Pieces pieces = piecesOf(state, state.actor);
    const auto mercenaries = std::ranges::count_if(
        pieces, [](const Piece& it) { return isOfKind(it, Kind::Mercenary); });
    const auto canTake = strengthInBattle(state, state.actor) +
                         std::ranges::count_if(pieces, absorbsTwo) -
                         std::max<std::ptrdiff_t>(mercenaries - 1, 0);
    const bool wipedOut = state.battle->hits[state.actor] >= canTake;
    return lossesWhile(state,
                       [&](const Pieces& choices) { return wipedOut || choices.size() == 1; });
}

void lose(State& state, const LoseOrder& order, Log& log) {
    const int due = state.battle->hits[state.actor];
    Pieces lost;
    Log sequels;
    for (const Piece& wanted : order.pieces) {
        if (state.battle->hits[state.actor] == 0) {
            throw Refusal("That is more than the " + counted(due, "hit") + " that the " +
                          adjective(state.actor) + " have to take.");
        }
        const Pieces pieces = piecesOf(state, state.actor);
        const auto piece = findPiece(pieces, wanted);
        if (piece == pieces.end()) {
            throw Refusal("The " + adjective(state.actor) + " cannot lose " +
                          piecesText(state, {wanted}) +
                          ": they have no such piece left in this battle.");
        }
        refuseIfAny(whyNotLose(state, pieces, *piece));
        takeHit(state, *piece, sequels);
        if (piece->unit) {
            lost.push_back({piece->leader, Unit{piece->unit->kind, piece->unit->origin}});
        } else {
            sequels.add(state.name(piece->leader) + " falls.");
        }
    }
    std::ranges::sort(lost);
    if (!lost.empty()) {
        log.add("The " + adjective(state.actor) + " lose " +
                replaced(replaced(piecesText(state, lost), " fleets under", " fleet under"),
                         " fleet under", " fleet SP under") +
                ".");
    }
    log.lines.insert(log.lines.end(), sequels.lines.begin(), sequels.lines.end());
}

void capture(State& state, LeaderId leader, Log& log) {
    const Troops troops = std::exchange(state[leader].troops, {});
    state[leader].fate = Fate::Captive;
    state[leader].disgraced = false;
    log.add(state.name(leader) + " is captured" +
            (troops.empty() ? "." : ", and loses " + troopsText(*state.scenario, troops) + "."));
    if (strengthOf(troops, Kind::Templar) > 0) {
        awardTemplars(state, enemyOf(*state[leader].side), log);
    }
}

} // namespace thorns::proxy
