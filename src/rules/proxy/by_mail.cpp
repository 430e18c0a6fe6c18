#include "rules/proxy/by_mail.hpp"

#include "core/text/strings.hpp"
#include "rules/proxy/play/battle/crew.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/play/standing.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "rules/proxy/record/chronicle.hpp"

namespace thorns::proxy {
namespace {

bool awaitsProgramsDice(const Game& game) {
    const State& state = asProxy(game).state();
    return !state.outsideDiceOnly && !sideAwaited(state) && throwsDue(state);
}

std::string idOfSideAwaited(const Game& game) {
    const std::optional<Side> side = sideAwaited(asProxy(game).state());
    return side ? sideWords[indexOf(*side)] : "";
}

std::vector<HistoryEntry> movesBetween(const Game& game, const Game& earlier) {
    return movesSince(asProxy(game), asProxy(earlier));
}

} // namespace

Order choiceBeforeDice(const State& state, const Order& order) {
    if (order != Order(RollOrder{}) || !sideAwaited(state) || state.outsideDiceOnly) {
        return order;
    }
    if (sideWithOpenCrew(state)) {
        return EmbarkOrder{};
    }
    return state.isAt(Battle::Stage::PressOn) ? Answer::PressOn : order;
}

std::string consentFor(const State& before, const Order& order, const Log& log) {
    if (std::holds_alternative<RulingOrder>(order)) {
        return "A ruling: " + log.headline;
    }
    if (const auto* option = std::get_if<OutsideDiceOrder>(&order)) {
        return option->only == before.outsideDiceOnly ? "" : log.headline;
    }
    const auto* roll = std::get_if<RollOrder>(&order);
    if (roll == nullptr || roll->faces.empty() || before.outsideDiceOnly) {
        return {};
    }
    // The first line only says that they were rolled elsewhere.
    return "Dice that the sender typed in: " +
           joined({log.lines.begin() + 1, log.lines.end()}, " ");
}

const MailRules mailRules{awaitsProgramsDice, "roll", idOfSideAwaited, movesBetween};

} // namespace thorns::proxy
