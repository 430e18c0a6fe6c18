#include "rules/chronopia/play/economy/building.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

bool isAmong(Improvement improvement, std::span<const Improvement> kinds) {
    return std::ranges::count(kinds, improvement) > 0;
}

Objection whyNotSettle(const State& state, Improvement stage, HexId hex) {
    const std::optional<Improvement> now = state[hex].oneOf(settlements);
    const std::size_t next = now ? indexOf(*now) + 1 : indexOf(Improvement::Village);
    if (indexOf(stage) > next) {
        return "Settlements grow in stages, and " + state.name(hex) + " needs " +
               withArticle(static_cast<Improvement>(indexOf(stage) - 1)) + " first.";
    }
    if (state[hex].grew) {
        return "The settlement in " + state.name(hex) +
               " has grown in this turn, and grows by only one stage a turn.";
    }
    return std::nullopt;
}

Objection whyNotStand(const State& state, Improvement improvement, HexId hex) {
    const Hex& it = state[hex];
    if (it.terrain == Terrain::Tunnel) {
        return "In the labyrinth, only open caverns can be built on.";
    }
    const bool settles = isAmong(improvement, settlements);
    const std::optional<Improvement> rival = settles ? it.oneOf(settlements)
                                             : isAmong(improvement, defences) ? it.oneOf(defences)
                                                                              : std::nullopt;
    if (it.built.contains(improvement) || rival > improvement) {
        return state.name(hex) + " already has " + withArticle(rival.value_or(improvement)) + ".";
    }
    if (improvement == Improvement::Market && !it.oneOf(settlements)) {
        return "A market needs a settlement.";
    }
    if (improvement == Improvement::Port && !state.grid().isCoast(hex) &&
        !(state.uses(Option::Rivers) && state.scenario->world.riverIn(hex) != nullptr)) {
        return state.uses(Option::Rivers) ? "A port needs the coast or a river."
                                          : "A port needs the coast.";
    }
    return settles ? whyNotSettle(state, improvement, hex) : std::nullopt;
}

} // namespace

PlayerId holderOf(const State& state, HexId hex) {
    if (!state[hex].holder) {
        throw Refusal("Nobody holds " + state.name(hex) + ", so nothing can be bought there.");
    }
    return *state[hex].holder;
}

void erect(Hex& hex, Improvement improvement) {
    for (const auto& kinds : {settlements, defences}) {
        if (const std::optional<Improvement> old = hex.oneOf(kinds);
            old && isAmong(improvement, kinds)) {
            hex.built.set(*old, false);
        }
    }
    hex.built.set(improvement);
}

void build(State& state, Improvement improvement, HexId hex, Log& log) {
    const PlayerId player = holderOf(state, hex);
    checkServes(state, player, hex);
    if (state.hasEnemyIn(hex, player)) {
        throw Refusal("An enemy army stands in " + state.name(hex) +
                      ", so nothing can be built there.");
    }
    refuseIfAny(whyNotStand(state, improvement, hex));
    const int cost = state.scenario->improvements[improvement].cost;
    const std::string what = withArticle(improvement) + " in " + state.name(hex);
    pay(state, player, hex, cost, capitalised(withArticle(improvement)));
    erect(state.edit(hex), improvement);
    state.edit(hex).grew |= isAmong(improvement, settlements);
    log.book(player, capitalised(what), -cost, 0);
    log.tell(everybody, "The " + state.name(player) + " build " + what + ".");
    if (improvement == Improvement::Temple) {
        ++state.edit(player).freeBearers;
        log.tell({player}, "It gives them a temple standard or musician, free.");
    }
}

std::vector<Improvement> targetsIn(const State& state, HexId hex) {
    std::vector<Improvement> targets;
    std::ranges::copy_if(improvements, std::back_inserter(targets), [&](Improvement it) {
        return state[hex].built.contains(it) && !isAmong(it, defences);
    });
    return targets;
}

void checkTarget(const State& state, HexId hex, Improvement target) {
    if (isAmong(target, defences)) {
        throw Refusal("Fortifications cannot be raided. They fall only to an assault that drives "
                      "their garrison out.");
    }
    if (!state[hex].built.contains(target)) {
        throw Refusal(state.name(hex) + " has no " + nameOf(target) + ".");
    }
}

void destroy(State& state, PlayerId by, HexId hex, Improvement target, Log& log) {
    state.edit(hex).built.set(target, false);
    log.tell(state[hex].knownTo, "The " + state.name(by) + " destroy the " + nameOf(target) +
                                     " in " + state.name(hex) + ".");
}

Allowance allowanceOf(const State& state, PlayerId player) {
    Allowance total;
    for (const Hex& hex : *state.hexes) {
        for (std::size_t kind = 0; hex.serves(player) && kind < improvements.size(); ++kind) {
            if (hex.built.contains(improvements[kind])) {
                const Allowance& allows = state.scenario->improvements[improvements[kind]].allows;
                total.individuals += allows.individuals;
                for (const Bearer bearer : bearers) {
                    total.bearers[bearer] += allows.bearers[bearer];
                }
            }
        }
    }
    return total;
}

int templesOf(const State& state, PlayerId player) {
    return static_cast<int>(std::ranges::count_if(*state.hexes, [player](const Hex& it) {
        return it.serves(player) && it.built.contains(Improvement::Temple);
    }));
}

} // namespace thorns::chronopia
