#include "rules/proxy/proxy_game.hpp"

#include "core/campaign/renaming.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/overloaded.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/by_mail.hpp"
#include "rules/proxy/model/doubts.hpp"
#include "rules/proxy/old_formats.hpp"
#include "rules/proxy/play/battle/crew.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/referee.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/play/standing.hpp"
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

/// The chapter of an order that stands apart from the phase, or null.
const char* ownChapterOf(const Order& order) {
    return std::visit(
        Overloaded{[](const PlayerOrder&) -> const char* { return "Players"; },
                   [](const NoteOrder&) -> const char* { return "Note"; },
                   [](const RulingOrder&) -> const char* { return "Ruling"; },
                   [](const StandingOrder&) -> const char* { return "Standing orders"; },
                   [](const OutsideDiceOrder&) -> const char* { return "Dice"; },
                   [](const auto&) -> const char* { return nullptr; }},
        order);
}

GamePtr withCorrectionEntry(const Game& game, const CorrectionNote& note) {
    const ProxyGame& war = asProxy(game);
    Entry entry{.turn = war.state().turn, .chapter = "Correction", .isOrder = true};
    entry.log.addHeadline("Corrected (" + note.moment + "). " + note.details);
    return std::make_shared<const ProxyGame>(war.state(), std::move(entry), war.self());
}

std::string withNamesForIds(const Game& game, const std::string& order) {
    const Scenario& scenario = *asProxy(game).state().scenario;
    try {
        const Order parsed = parseOrder(scenario, order);
        const std::string plain = orderInNames(scenario, parsed);
        // A scenario's names may have words of an order in them.
        return parseOrder(scenario, plain) == parsed ? plain : order;
    } catch (const Refusal&) {
        return order;
    }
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

ProxyGame::Pointer ProxyGame::respeltAfter(Pointer before, Respelling& respelling) const {
    const auto copy = std::make_shared<ProxyGame>(state_, entry_, std::move(before));
    copy->original_ = original_;
    for (const Side side : sides) {
        const std::string seat = wordFor(side, sideWords);
        const std::string ending = afterPlayersName(side);
        respelling.inName(seat, copy->state_.players[side]);
        respelling.inLine(seat, copy->entry_.log.headline, ending);
        for (std::string& line : copy->entry_.log.lines) {
            respelling.inLine(seat, line, ending);
        }
    }
    return copy;
}

Game::Played ProxyGame::playOwn(std::string_view order, Dice& dice,
                                const Calendar& /*calendar*/) const {
    Order parsed = parseOrder(*state_.scenario, order);
    if (parsed == Order(Answer::AsSuggested)) {
        // Saved in full, so that no later way of suggesting can change a campaign.
        parsed = suggestedOrder(state_).value_or(parsed);
    }
    parsed = dice.areWithheld() ? choiceBeforeDice(state_, parsed) : parsed;
    Entry entry = entryFor(state_);
    entry.isOrder = parsed != standingAnswer(state_);
    entry.isRoll = std::holds_alternative<RollOrder>(parsed);
    const char* ownChapter = ownChapterOf(parsed);
    if (ownChapter != nullptr) {
        entry.isBattle = false;
        entry.chapter = ownChapter;
    }
    State next = state_;
    apply(next, parsed, dice, entry.log);
    if (!entry.isOrder && !entry.log.lines.empty()) {
        entry.log.lines.front().insert(0, "Standing order: ");
    }
    Played played{.game = nullptr,
                  .order = textOf(parsed),
                  .name = stepName(state_, parsed),
                  .remarks = {},
                  .isAside = ownChapter != nullptr && !std::holds_alternative<RulingOrder>(parsed),
                  .needsConsent = consentFor(state_, parsed, entry.log)};
    for (const Side side : choosersOf(state_, parsed)) {
        played.seats.push_back(wordFor(side, sideWords));
    }
    if (const auto* move = std::get_if<MoveOrder>(&parsed)) {
        entry.march = {state_[move->march.leaders.front()].at, move->march.to};
        if (std::string warning = navalWarning(state_, *move); !warning.empty()) {
            played.remarks.push_back(std::move(warning));
        }
    }
    played.game = settled(std::move(next), std::move(entry), self());
    return played;
}

std::optional<Suggestion> ProxyGame::suggestion() const {
    const std::optional<Order> answer = standingAnswer(state_);
    return answer ? std::optional(
                        Suggestion{textOf(*answer), "That is by a standing order of the " +
                                                        adjective(*sideAwaited(state_)) + "."})
                  : std::nullopt;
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

Json ProxyGame::snapshots(const Viewer& /*viewer*/) const {
    return snapshotsOf(*this);
}

void ProxyGame::addRecordTo(Json& file) const {
    file["snapshots"] = snapshotsOf(*this);
    file["this_year"] = thisTurnOf(*this);
}

GamePtr ProxyGame::resumed(const JsonReader& stored) const {
    return resumedFromRecord(*this, stored);
}

std::vector<HistoryEntry> ProxyGame::history() const {
    return historyOf(*this);
}

MapModel ProxyGame::map(const Viewer& /*viewer*/) const {
    std::vector<const State*> turnSoFar;
    const ProxyGame* latest = this;
    for (const ProxyGame* step = this; step != nullptr && step->state_.turn == state_.turn;
         step = step->before()) {
        turnSoFar.insert(turnSoFar.begin(), &step->state_);
        latest = latest->entry_.log.lines.empty() ? step : latest;
    }
    MapModel model = mapOf(turnSoFar);
    if (const auto& march = latest->entry_.march) {
        model.arrows = {{indexOf(march->first), indexOf(march->second),
                         emblemOf(latest->before()->state_.actor).colour}};
    }
    return model;
}

Chart ProxyGame::chart() const {
    return chartOf(*this);
}

Post ProxyGame::report(const ReportRequest& request) const {
    return postOf(*this, request);
}

const RuleSet& ruleSet() {
    static constexpr StepCorrections corrections{withCorrectionEntry, withNamesForIds};
    static constexpr RuleSet rules{
        .id = "war-by-proxy",
        .name = "War by Proxy",
        .periodKind = PeriodKind::Turn,
        .start = startWar,
        .doubtsAbout =
            [](const Game& game) { return doubtsAbout(*asProxy(game).state().scenario); },
        .mail = &mailRules,
        .stepCorrections = &corrections,
        .oldFormats = &oldFormats};
    return rules;
}

} // namespace thorns::proxy
