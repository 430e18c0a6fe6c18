#include "rules/proxy/old_formats.hpp"

#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/proxy_game.hpp"

namespace thorns::proxy {
namespace {

/// Format 1 counted a fallen leader's mercenaries in the roll for his fate.
std::string orderCountingMercenaries(const Game& game, const std::string& order) {
    const State& state = asProxy(game).state();
    const bool leavesMercenaries = std::ranges::any_of(state.leaders, [](const Leader& it) {
        return it.fate == Fate::Fallen && strengthOf(it.troops, Kind::Mercenary) > 0;
    });
    return leavesMercenaries && state.isAt(Battle::Stage::Fates) && order.starts_with("roll")
               ? order + " counting mercenaries"
               : order;
}

/// Format 2 took the cheapest losses first, even where a dearer one absorbed all the hits.
std::string answerWithUnsparedLosses(const Game& game) {
    const State& state = asProxy(game).state();
    return state.isAt(Battle::Stage::Losses) ? asProxy(game).textOf(cheapestLossesFirst(state))
                                             : game.suggestion()->order;
}

} // namespace

const OldFormats oldFormats{orderCountingMercenaries, answerWithUnsparedLosses};

} // namespace thorns::proxy
