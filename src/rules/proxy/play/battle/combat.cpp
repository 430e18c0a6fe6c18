#include "rules/proxy/play/battle/combat.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"

#include <algorithm>
#include <cmath>

namespace thorns::proxy {

bool isIndependents(const Battle& battle, Side side) {
    return battle.independents && side != battle.aggressor;
}

std::string partyName(const State& state, Side side) {
    return isIndependents(*state.battle, side) ? state.name(*state.battle->independents)
                                               : adjective(side);
}

Pieces piecesIn(const State& state, AreaId area, Side side) {
    Pieces pieces;
    for (const LeaderId leader : state.leadersIn(area, side)) {
        pieces.push_back({leader});
        for (const Unit& unit : state[leader].troops) {
            pieces.push_back({leader, unit});
        }
    }
    return pieces;
}

Pieces piecesOf(const State& state, Side side) {
    const Battle& battle = *state.battle;
    if (battle.kind != Battle::Kind::Naval) {
        return isIndependents(battle, side) ? Pieces{} : piecesIn(state, battle.area, side);
    }
    Pieces pieces = battle.aboard[side];
    // A fallen leader's fleets fight on.
    for (const Fate fate : {Fate::InPlay, Fate::Fallen}) {
        for (const LeaderId leader : state.leadersOf(side, fate)) {
            for (const Unit& unit : state[leader].troops) {
                if (unit.kind == Kind::Fleet && state[leader].at == battle.area) {
                    pieces.push_back({leader, unit});
                }
            }
        }
    }
    return pieces;
}

int strengthInBattle(const State& state, Side side) {
    int total =
        isIndependents(*state.battle, side) ? state[*state.battle->independents].strength : 0;
    for (const Piece& piece : piecesOf(state, side)) {
        total += piece.unit ? piece.unit->strength : 1;
    }
    return total;
}

int independentBravery(const State& state, IndependentId id) {
    const int each = state.info(id).counterStrength;
    return (state[id].strength + each - 1) / each;
}

int braveryOf(const State& state, Side side) {
    const Battle& battle = *state.battle;
    if (isIndependents(battle, side)) {
        return independentBravery(state, *battle.independents);
    }
    const std::optional<LeaderId> commander = battle.commander[side];
    return commander && state[*commander].fate == Fate::InPlay ? state.info(*commander).bravery : 0;
}

Leaders commanderChoices(const State& state, Side side) {
    const bool atSea = state.battle->kind == Battle::Kind::Naval;
    Leaders fit = state.leadersIn(state.battle->area, side);
    std::erase_if(fit, [&](LeaderId leader) {
        return atSea && !state.isKing(leader) && !state.info(leader).admiral &&
               strengthOf(state[leader].troops, Kind::Fleet) == 0;
    });
    const int rank = fit.empty() ? 0 : state.info(fit.front()).rank;
    const bool kingAboard = atSea && std::ranges::count(fit, state.king[side]) > 0;
    std::erase_if(fit, [&](LeaderId leader) {
        return state.info(leader).rank < rank && !(kingAboard && state.info(leader).admiral);
    });
    return fit;
}

int Volley::needs() const {
    return std::max(dieSides - forBravery - forPursuit, 1);
}

double Volley::hitsToExpect() const {
    return dice() * (dieSides + 1.0 - needs()) / dieSides;
}

double Volley::chanceOfAHit() const {
    return 1 - std::pow((needs() - 1.0) / dieSides, dice());
}

std::string Volley::text() const {
    std::vector<std::string> modifiers;
    if (forBravery > 0) {
        modifiers.push_back(withSign(forBravery) + " for bravery");
    }
    if (forPursuit > 0) {
        modifiers.push_back(withSign(forPursuit) + " for pursuit");
    }
    return std::to_string(dice()) + (dice() == 1 ? " die" : " dice") +
           (longbowDice > 0 ? ", " + std::to_string(longbowDice) + " of them for longbows" : "") +
           ", hitting on " + std::to_string(needs()) + (needs() < dieSides ? " or more" : "") +
           (modifiers.empty() ? "" : " (" + joined(modifiers, ", ") + ")");
}

Volley volleyOf(const State& state, Side side, bool pursuing) {
    const Battle& battle = *state.battle;
    Volley volley{strengthInBattle(state, side), 0,
                  std::max(braveryOf(state, side) - braveryOf(state, enemyOf(side)), 0),
                  pursuing ? 1 : 0};
    if (isIndependents(battle, side)) {
        volley.longbowDice = state.info(*battle.independents).longbow ? volley.plainDice : 0;
        return volley;
    }
    for (const Piece& piece : piecesOf(state, side)) {
        volley.plainDice -= piece.unit && piece.unit->kind == Kind::Gunner ? 1 : 0;
        const bool shoots =
            piece.unit ? piece.unit->kind == Kind::Longbow : state.info(piece.leader).longbow;
        volley.longbowDice += shoots ? 1 : 0;
        if (shoots && !piece.unit) {
            volley.longbowLeaders.push_back(piece.leader);
        }
    }
    if (battle.kind != Battle::Kind::Naval && battle.commander[side]) {
        const int rating = state.info(*battle.commander[side]).battleRating;
        volley.plainDice = std::min(volley.plainDice, rating);
        volley.longbowDice = std::min(volley.longbowDice, rating);
    }
    return volley;
}

int SiegeOdds::goodFaces() const {
    return std::clamp(dieSides - toBeat, 0, dieSides);
}

SiegeOdds siegeOdds(const State& state) {
    constexpr int walls = 3;
    constexpr int mostGuns = 2;
    const AreaId area = state.battle->area;
    const Side besieger = enemyOf(state[area].control.value());
    const int value = state.info(area).value;
    const int defence = braveryOf(state, enemyOf(besieger));
    const int offence = braveryOf(state, besieger);
    const int gunners = commandedStrength(state, area, besieger, Kind::Gunner);
    const int fleets = commandedStrength(state, area, besieger, Kind::Fleet);
    const int guns = std::min(gunners + fleets, mostGuns);
    const char* gunsName =
        fleets == 0 ? "gunners" : (gunners == 0 ? "fleets" : "gunners and fleets");
    return {besieger, value + walls + defence - offence - guns,
            "area value " + std::to_string(value) + ", +3 for the walls, +" +
                std::to_string(defence) + " for the defender's bravery, -" +
                std::to_string(offence) + " for the attacker's" +
                (guns > 0 ? ", " + withSign(-guns) + " for " + gunsName : "")};
}

Fate fateOn(int total) {
    if (total == 2 || total == 4) {
        return Fate::Dead;
    }
    return total > dieSides ? Fate::Routed : Fate::Captive;
}

} // namespace thorns::proxy
