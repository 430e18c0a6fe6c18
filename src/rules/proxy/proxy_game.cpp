#include "rules/proxy/proxy_game.hpp"

#include "core/json/scenario_reading.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/model/doubts.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/referee.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/record/chronicle.hpp"
#include "rules/proxy/record/codec.hpp"
#include "rules/proxy/record/explain.hpp"
#include "rules/proxy/record/report.hpp"
#include "rules/proxy/record/stored_record.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace thorns::proxy {
namespace {

GamePtr startWar(const JsonReader& scenario, const std::optional<JsonReader>& snapshot) {
    const auto board = std::make_shared<const Scenario>(readScenario(scenario));
    State state = snapshot ? readState(board, *snapshot) : openingState(board);
    // The record starts after whatever leads up to the first choice.
    for (Log unread; advance(state, unread);) {
    }
    const int turn = state.turn;
    return std::make_shared<const ProxyGame>(std::move(state), Entry{turn}, nullptr);
}

Entry entryFor(const State& state) {
    return {.turn = state.turn,
            .chapter = chapterOf(state),
            .isBattle = state.battle.has_value(),
            .scoresTurn = state.phase == Phase::Scoring};
}

} // namespace

ProxyGame::ProxyGame(State state, Entry entry, Pointer before)
    : ChainedGame(std::move(before)), state_(std::move(state)), entry_(std::move(entry)) {}

ProxyGame::Pointer ProxyGame::settled(State state, Entry entry, Pointer before) {
    for (State next = state;; state = next) {
        Entry step = entryFor(state);
        if (!advance(next, step.log)) {
            return std::make_shared<const ProxyGame>(std::move(state), std::move(entry),
                                                     std::move(before));
        }
        if (!step.log.lines.empty() || state.phase == Phase::TurnEnd) {
            step.turn = next.turn;
            before = std::make_shared<const ProxyGame>(
                std::move(state), std::exchange(entry, std::move(step)), std::move(before));
        }
    }
}

Game::Played ProxyGame::play(std::string_view order, Dice& dice) const {
    Order parsed = parseOrder(*state_.scenario, order);
    if (parsed == Order(Answer::AsSuggested)) {
        // Saved in full, so that no later way of suggesting can change a campaign.
        parsed = suggestedOrder(state_).value_or(parsed);
    }
    Entry entry = entryFor(state_);
    entry.isOrder = true;
    if (std::holds_alternative<PlayerOrder>(parsed) || std::holds_alternative<NoteOrder>(parsed) ||
        std::holds_alternative<RulingOrder>(parsed)) {
        entry.isBattle = false;
        entry.chapter = std::holds_alternative<RulingOrder>(parsed) ? "Ruling"
                        : std::holds_alternative<NoteOrder>(parsed) ? "Note"
                                                                    : "Players";
    }
    State next = state_;
    apply(next, parsed, dice, entry.log);
    return {settled(std::move(next), std::move(entry), self()),
            textOf(parsed),
            stepName(state_, parsed),
            {}};
}

std::vector<std::string> ProxyGame::orders() const {
    std::vector<std::string> texts;
    for (const Order& order : availableOrders(state_)) {
        texts.push_back(textOf(order));
    }
    return texts;
}

std::vector<Seat> ProxyGame::seats() const {
    std::vector<Seat> seats;
    for (const Side side : sides) {
        seats.push_back({wordFor(side, sideWords), realm(side), state_.players[side]});
    }
    return seats;
}

std::string ProxyGame::moment() const {
    return momentOf(state_);
}

std::string ProxyGame::whoseMove() const {
    return whatComesNext(state_);
}

// This game has no secrets, so every viewer sees the same.

Json ProxyGame::status(const Viewer& /*viewer*/) const {
    return statusJson(state_);
}

Post ProxyGame::summary(const Viewer& /*viewer*/) const {
    return summaryOf(state_);
}

Json ProxyGame::snapshots() const {
    return snapshotsOf(*this);
}

Json ProxyGame::thisYear() const {
    return thisTurnOf(*this);
}

GamePtr ProxyGame::resumed(const JsonReader& stored) const {
    return resumedFromRecord(*this, stored);
}

std::vector<HistoryEntry> ProxyGame::history() const {
    return historyOf(*this);
}

MapModel ProxyGame::map(const Viewer& /*viewer*/) const {
    return mapOf(state_);
}

Chart ProxyGame::chart() const {
    return chartOf(*this);
}

Post ProxyGame::report(const ReportRequest& request) const {
    return postOf(*this, request);
}

const RuleSet& ruleSet() {
    static constexpr RuleSet rules{.id = "war-by-proxy",
                                   .name = "War by Proxy",
                                   .period = Period::Turn,
                                   .start = startWar,
                                   .doubtsAbout = [](const Game& game) {
                                       return doubtsAbout(*asProxy(game).state().scenario);
                                   }};
    return rules;
}

} // namespace thorns::proxy
