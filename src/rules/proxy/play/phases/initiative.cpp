#include "rules/proxy/play/phases/initiative.hpp"

#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

int kingsModifier(const State& state, Side side) {
    return state.isKingInCapital(side) ? 1 : (state.king[side] ? 0 : -1);
}

std::string modifierText(const State& state, Side side) {
    const int modifier = kingsModifier(state, side);
    if (modifier == 0) {
        return "no modifier";
    }
    return modifier < 0 ? "-1 for having no king"
                        : "+1 for the king in " + state.name(state.scenario->sides[side].capital);
}

} // namespace

std::vector<Throw> initiativeThrows(const State& state) {
    return {{adjective(Side::English), 1, modifierText(state, Side::English)},
            {adjective(Side::French), 1, modifierText(state, Side::French)}};
}

void rollForInitiative(State& state, Faces& faces, Log& log) {
    PerSide<int> total;
    for (const Side side : sides) {
        const int face = faces.next();
        total[side] = face + kingsModifier(state, side);
        log.add("The " + adjective(side) + " roll " + std::to_string(face) +
                (total[side] == face
                     ? ""
                     : ", " + modifierText(state, side) + ": " + std::to_string(total[side])) +
                ".");
    }
    const auto [lower, higher] = std::ranges::minmax(total.values);
    if (lower != higher) {
        state.initiative = total[Side::English] == higher ? Side::English : Side::French;
    }
    const int impulses = std::max(lower, state.scenario->leastImpulseRoll) + 2;
    state.impulses[state.initiative] = impulses;
    state.impulses[enemyOf(state.initiative)] = impulses - 1;
    state.impulsesInAll = state.impulses;
    state.phase = Phase::Impulses;
    state.actor = state.initiative;
    log.addHeadline((lower == higher ? "On a tie, the " : "The ") + adjective(state.initiative) +
                    " have the initiative, with " + counted(impulses, "impulse") + " to " +
                    std::to_string(impulses - 1) + ".");
}

} // namespace thorns::proxy
