#include "rules/proxy/model/troops.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

constexpr int admiralsExtra = 2;

int countersLike(const Scenario& scenario, const Unit& unit) {
    // The game has no limit for plain troops. This one only keeps a file small.
    constexpr int plenty = 2000;
    if (!hasOrigin(unit.kind)) {
        return unit.kind == Kind::Troop ? plenty
                                        : (unit.kind == Kind::Gunner ? scenario.gunners : 1);
    }
    const AreaInfo& area = scenario[unit.origin.value()];
    switch (unit.kind) {
    case Kind::Knight:
        return area.knights;
    case Kind::Longbow:
        return area.longbows;
    case Kind::Fleet:
        return area.fleets;
    default:
        return area.mercenaries;
    }
}

} // namespace

int strengthOf(const Troops& troops) {
    int total = 0;
    for (const Unit& unit : troops) {
        total += unit.strength;
    }
    return total;
}

int strengthOf(const Troops& troops, Kind kind) {
    int total = 0;
    for (const Unit& unit : troops) {
        total += unit.kind == kind ? unit.strength : 0;
    }
    return total;
}

int commandedStrength(const State& state, AreaId area, Side side, Kind kind) {
    int total = 0;
    for (const LeaderId leader : state.leadersIn(area, side)) {
        total += strengthOf(state[leader].troops, kind);
    }
    return total;
}

void addUnit(Troops& troops, Unit unit) {
    troops.insert(std::ranges::upper_bound(troops, unit), unit);
}

bool answersTo(const Unit& unit, const Unit& wanted) {
    return unit.kind == wanted.kind && (!wanted.origin || unit.origin == wanted.origin) &&
           unit.strength >= wanted.strength;
}

bool isOfKind(const Piece& piece, Kind kind) {
    return piece.unit && piece.unit->kind == kind;
}

Pieces::const_iterator findPiece(const Pieces& pieces, const Piece& wanted) {
    return std::ranges::find_if(pieces, [&](const Piece& piece) {
        return piece.leader == wanted.leader &&
               (piece.unit && wanted.unit ? answersTo(*piece.unit, *wanted.unit)
                                          : piece.unit == wanted.unit);
    });
}

std::optional<Unit> findUnit(const Troops& troops, const Unit& wanted) {
    const auto found =
        std::ranges::find_if(troops, [&](const Unit& unit) { return answersTo(unit, wanted); });
    return found == troops.end() ? std::nullopt : std::optional(*found);
}

void removeUnit(Troops& troops, const Unit& unit) {
    troops.erase(std::ranges::find(troops, unit));
}

int commandLimit(const LeaderInfo& leader) {
    return 3 * leader.rank;
}

Objection whyNeverLead(const State& state, LeaderId leader, const Unit& unit) {
    const LeaderInfo& info = state.info(leader);
    const bool localsMay = unit.origin && state.info(*unit.origin).twoStarCommand;
    const bool isLocal = localsMay && info.rank == 2 && info.home == unit.origin;
    const auto locals = [&] {
        return localsMay ? ", or a 2-star leader from " + state.name(*unit.origin) + "." : ".";
    };
    if (unit.kind == Kind::Knight && !isLocal && (!info.side || info.rank < highestRank)) {
        return info.name +
               " cannot lead these knights. They need an English or French 3-star leader" +
               locals();
    }
    if (unit.kind == Kind::Fleet && !isLocal && !info.admiral && !state.isKing(leader)) {
        return info.name + " cannot command this fleet. It needs a king or an admiral" + locals();
    }
    if (unit.kind == Kind::Gunner && !info.side) {
        return info.name + " is non-aligned, and so cannot lead gunners.";
    }
    if (unit.kind == Kind::Templar && !info.templar) {
        return info.name + " cannot lead the Templars, who follow only their master.";
    }
    return std::nullopt;
}

Objection whyTooMany(const State& state, LeaderId leader, const Troops& troops) {
    const LeaderInfo& info = state.info(leader);
    const int extra = info.admiral ? std::min(strengthOf(troops, Kind::Fleet), admiralsExtra) : 0;
    if (strengthOf(troops) - extra <= commandLimit(info)) {
        return std::nullopt;
    }
    return info.name + " has " + counted(info.rank, "star") + ", and so commands at most " +
           std::to_string(commandLimit(info)) + " SP" +
           (info.admiral ? ", with 2 fleet SP besides as an admiral." : ".");
}

Objection whyNotLead(const State& state, LeaderId leader, const Unit& unit) {
    if (Objection objection = whyNeverLead(state, leader, unit)) {
        return objection;
    }
    Troops more = state[leader].troops;
    more.push_back(unit);
    return whyTooMany(state, leader, more);
}

int spareCounters(const State& state, const Unit& like) {
    int spare = countersLike(*state.scenario, like);
    const auto deduct = [&](const Troops& troops) {
        spare -= static_cast<int>(std::ranges::count_if(troops, [&](const Unit& unit) {
            return unit.kind == like.kind && unit.origin == like.origin;
        }));
    };
    for (const Leader& leader : state.leaders) {
        deduct(leader.troops);
    }
    for (const Area& area : state.areas) {
        deduct(area.unassigned);
    }
    return spare;
}

void leaveBehind(State& state, LeaderId leader, bool onlyFleets) {
    for (const Unit& unit : Troops(state[leader].troops)) {
        if (!onlyFleets || unit.kind == Kind::Fleet) {
            removeUnit(state[leader].troops, unit);
            addUnit(state[state[leader].at].unassigned, unit);
        }
    }
}

std::string unitText(const Scenario& scenario, const Unit& unit, int count) {
    if (unit.kind == Kind::Templar) {
        return "the Knights Templar";
    }
    const std::string text = counted(count, (unit.origin ? scenario[*unit.origin].name + " " : "") +
                                                wordFor(unit.kind, kindWords));
    return replaced(text, "mercenarys", "mercenaries") + (unit.strength > 1 ? " of 2 SP" : "");
}

std::string troopsText(const Scenario& scenario, Troops troops) {
    std::ranges::sort(troops);
    std::vector<std::string> parts;
    for (const auto& [unit, count] : runsOf(troops)) {
        parts.push_back(unitText(scenario, unit, count));
    }
    return parts.empty() ? "no troops" : inWords(parts);
}

std::string piecesText(const State& state, const Pieces& pieces) {
    std::vector<std::string> parts;
    for (const auto& [piece, count] : runsOf(pieces)) {
        parts.push_back(piece.unit ? unitText(*state.scenario, *piece.unit, count) + " under " +
                                         state.name(piece.leader)
                                   : state.name(piece.leader));
    }
    return inWords(parts);
}

} // namespace thorns::proxy
