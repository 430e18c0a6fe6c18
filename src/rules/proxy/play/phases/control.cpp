#include "rules/proxy/play/phases/control.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

/// A side's one try for an area, by its best leader there.
struct Claim {
    AreaId area{};
    LeaderId leader{};
    Side side{};
    /// The highest face that succeeds.
    int needs = 0;
    std::string sum{};

    [[nodiscard]] bool isInDoubt(const State& state) const {
        return !state[area].control && needs > 0 && needs < dieSides;
    }
};

std::optional<Claim> claimOn(const State& state, AreaId area, Side side) {
    Leaders fit = state.leadersIn(area, side);
    std::erase_if(fit, [&](LeaderId leader) { return state[leader].disgraced; });
    if (fit.empty() || state.info(area).isNeutral() || state[area].control == side ||
        state.isContested(area)) {
        return std::nullopt;
    }
    const auto sway = [&](LeaderId it) {
        return state.info(it).home == area ? dieSides : state.info(it).rank;
    };
    const LeaderId best = std::ranges::max(fit, {}, sway);
    const int mercenaries =
        commandedStrength(state, area, side, Kind::Mercenary) +
        std::max(strengthOf(state[area].unassigned, Kind::Mercenary) - state[area].leaderless, 0);
    return Claim{area, best, side, sway(best) - mercenaries,
                 (sway(best) == dieSides ? "6 at home" : "rank " + std::to_string(sway(best))) +
                     (mercenaries > 0 ? ", " + withSign(-mercenaries) + " for mercenaries" : "")};
}

std::vector<Claim> claimsOf(const State& state) {
    std::vector<Claim> claims;
    for (const AreaId area : state.scenario->allAreas()) {
        for (const Side side : sides) {
            if (std::optional<Claim> claim = claimOn(state, area, side)) {
                claims.push_back(std::move(*claim));
            }
        }
    }
    return claims;
}

std::string needsText(const Claim& claim) {
    return "needs " + std::to_string(claim.needs) + (claim.needs > 1 ? " or less (" : " (") +
           claim.sum + ")";
}

/// Returns a sentence on what changed, if anything did.
std::string settle(State& state, const Claim& claim, Faces& faces, Log& log) {
    std::optional<Side>& control = state[claim.area].control;
    const std::string who = state.name(claim.leader);
    const std::string where = state.name(claim.area);
    if (const std::optional<Side> enemy = control) {
        control.reset();
        log.add(who + " ends " + adjective(*enemy) + " control of " + where + ".");
        return "The " + adjective(*enemy) + " lose " + where + ".";
    }
    const bool rolls = claim.isInDoubt(state);
    const int face = rolls ? faces.next() : 1;
    const bool gains = face <= claim.needs;
    log.add(who +
            (rolls ? " " + needsText(claim) + ", rolls " + std::to_string(face) + ", and" : "") +
            (gains ? " gains " : " does not gain ") + where +
            (rolls ? "." : ", with no need of a roll (" + claim.sum + ")."));
    if (!gains) {
        return {};
    }
    control = claim.side;
    return "The " + adjective(claim.side) + " gain " + where + ".";
}

} // namespace

std::vector<Throw> controlThrows(const State& state) {
    std::vector<Throw> throws;
    for (const Claim& claim : claimsOf(state)) {
        if (claim.isInDoubt(state)) {
            throws.push_back(
                {state.name(claim.area), 1, state.name(claim.leader) + " " + needsText(claim)});
        }
    }
    return throws;
}

void rollForControl(State& state, Faces& faces, Log& log) {
    std::vector<std::string> changes;
    for (const Claim& claim : claimsOf(state)) {
        if (std::string change = settle(state, claim, faces, log); !change.empty()) {
            changes.push_back(std::move(change));
        }
    }
    log.headline = changes.empty() ? "No area changes hands." : joined(changes, " ");
    for (Leader& leader : state.leaders) {
        leader.disgraced = false;
    }
    for (Area& area : state.areas) {
        area.leaderless = 0;
    }
}

} // namespace thorns::proxy
