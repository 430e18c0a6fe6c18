#include "rules/chronopia/chronopia_game.hpp"

#include "core/campaign/renaming.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/art/map.hpp"
#include "rules/chronopia/editing/generator.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/referee.hpp"
#include "rules/chronopia/play/sequence.hpp"
#include "rules/chronopia/play/sheets/checking.hpp"
#include "rules/chronopia/record/chronicle.hpp"
#include "rules/chronopia/record/codec.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "rules/chronopia/record/report.hpp"
#include "rules/chronopia/record/secrets.hpp"
#include "rules/chronopia/record/stored_record.hpp"

#include <nlohmann/json.hpp>

namespace thorns::chronopia {
namespace {

GamePtr startChronopia(const JsonReader& scenario, const std::optional<JsonReader>& snapshot) {
    const auto rules = std::make_shared<const Scenario>(readScenario(scenario));
    State state = snapshot ? readState(rules, *snapshot) : openingState(rules);
    // The record starts after whatever leads up to the first choice.
    Log unread;
    settle(state, unread);
    if (state.phase == Phase::TurnEnd) {
        openTurn(state, unread);
    }
    return std::make_shared<const ChronopiaGame>(std::move(state), Log{}, nullptr);
}

bool isSecretOrder(std::string_view order) {
    constexpr std::array<std::string_view, 5> open{"player", "rename", "note", "deadline",
                                                   "option"};
    return std::ranges::count(open, firstWord(order).word) == 0;
}

/// Only campaigns of formats 1 and 2 were begun without the strict readings and the lots.
Json forNewCampaign(const JsonReader& file, Seed seed) {
    const bool isSavedTurn = file.find("scenario").has_value();
    Json whole = isSavedTurn ? file.value() : withMap(file, seed);
    if (const std::optional<JsonReader> options = file.find("options")) {
        (void)readOptions(*options);
    }
    whole["options"]["strict"] = true;
    whole["options"]["lots"] = true;
    return whole;
}

Reply readReplyTo(const Game& game, const ReplyToRead& reply) {
    const ChronopiaGame& realm = asChronopia(game);
    return checkReply(realm.state(), reply,
                      [&](PlayerId player) { return quotableText(realm, player); });
}

GamePtr withCorrectionTold(const Game& game, const CorrectionNote& note) {
    Log written{{Chapter::Topic::Referee}};
    written.tell({}, note.details);
    written.tell(everybody, "The referee has made a correction (" + note.moment +
                                "), and all that followed has been worked out again.");
    const ChronopiaGame& realm = asChronopia(game);
    return std::make_shared<const ChronopiaGame>(realm.state(), std::move(written), realm.self());
}

} // namespace

ChronopiaGame::ChronopiaGame(State state, Log log, Pointer earlier)
    : ChainedGame(std::move(earlier)), state_(std::move(state)), log_(std::move(log)),
      start_(before() == nullptr ? this : before()->start_),
      lastTurnEnd_(before() == nullptr || before()->endsTurn() ? before()
                                                               : before()->lastTurnEnd_) {
    if (endsTurn()) {
        digest_ = digest();
        snapshotToSave_ = std::make_shared<const Json>(preformattedJson(snapshot(), 2));
    }
}

std::vector<const ChronopiaGame*> ChronopiaGame::turns() const {
    std::vector<const ChronopiaGame*> all;
    for (const ChronopiaGame* each = this; each != nullptr; each = each->lastTurnEnd_) {
        all.push_back(each);
    }
    std::ranges::reverse(all);
    return all;
}

std::vector<const ChronopiaGame*> ChronopiaGame::momentsOfTurn() const {
    std::vector<const ChronopiaGame*> all;
    for (const ChronopiaGame* each = this; each != lastTurnEnd_; each = each->before()) {
        all.push_back(each);
    }
    std::ranges::reverse(all);
    return all;
}

std::shared_ptr<const TurnDigest> ChronopiaGame::digest() const {
    return digest_ ? digest_ : std::make_shared<const TurnDigest>(digestOf(*this));
}

bool ChronopiaGame::endsTurn() const {
    return state_.phase >= Phase::TurnEnd && !log_.lines.empty() &&
           log_.lines.back().chapter.topic == Chapter::Topic::End;
}

Json ChronopiaGame::snapshot() const {
    Json json = statusJson(state_);
    addLog(json, *state_.scenario, logOfTurn(*this));
    return json;
}

ChronopiaGame::Pointer ChronopiaGame::respeltAfter(Pointer earlier, Respelling& respelling) const {
    State state = state_;
    Log log = log_;
    for (const PlayerId player : state.scenario->allPlayers()) {
        const std::string& seat = (*state.scenario)[player].id;
        if (std::string name = state[player].name; respelling.inName(seat, name)) {
            state.edit(player).name = name;
        }
        for (LogLine& line : log.lines) {
            respelling.inLine(seat, line.text, afterNewPlayersName(state, player));
        }
    }
    return std::make_shared<const ChronopiaGame>(std::move(state), std::move(log),
                                                 std::move(earlier));
}

Game::Played ChronopiaGame::playOwn(std::string_view order, Dice& dice,
                                    const Calendar& /*calendar*/) const {
    const Order parsed = parseOrder(*state_.scenario, order);
    State next = state_;
    Log written;
    apply(next, parsed, dice, written);
    Pointer game =
        std::make_shared<const ChronopiaGame>(std::move(next), std::move(written), self());
    if (game->state_.phase == Phase::TurnEnd) {
        State opened = game->state_;
        Log income;
        openTurn(opened, income);
        game = std::make_shared<const ChronopiaGame>(std::move(opened), std::move(income),
                                                     std::move(game));
    }
    return {.game = std::move(game),
            .order = textOf(parsed),
            .name = stepName(state_, parsed),
            .remarks = {},
            .isAside = std::holds_alternative<NoteOrder>(parsed) ||
                       std::holds_alternative<PlayerOrder>(parsed)};
}

std::optional<Suggestion> ChronopiaGame::suggestion() const {
    return state_.isRunning ? std::optional(Suggestion{textOf(Closing::Done),
                                                       "The phase of " + nameOf(state_.phase) +
                                                           " needs nothing more."})
                            : std::nullopt;
}

std::vector<std::string> ChronopiaGame::orders() const {
    std::vector<std::string> texts;
    for (const Order& order : availableOrders(state_)) {
        texts.push_back(textOf(order));
    }
    return texts;
}

std::vector<Seat> ChronopiaGame::seats() const {
    std::vector<Seat> seats;
    for (const PlayerId player : state_.scenario->allPlayers()) {
        seats.push_back({(*state_.scenario)[player].id, state_.name(player), state_[player].name});
    }
    return seats;
}

std::string ChronopiaGame::moment() const {
    return momentOf(state_);
}

std::string ChronopiaGame::whoseMove() const {
    return whatComesNext(seenBy(state_, {}));
}

Json ChronopiaGame::status(const Viewer& viewer) const {
    return statusJson(seenBy(state_, viewer));
}

Post ChronopiaGame::summary(const Viewer& viewer) const {
    return summaryOf(seenBy(state_, viewer));
}

Json ChronopiaGame::snapshots(const Viewer& /*viewer*/) const {
    Json all = Json::array();
    for (const ChronopiaGame* each : turns()) {
        if (each->endsTurn()) {
            all.push_back(each->snapshot());
        }
    }
    return all;
}

void ChronopiaGame::addRecordTo(Json& file) const {
    Json& all = file["snapshots"] = Json::array();
    for (const ChronopiaGame* each : turns()) {
        if (each->endsTurn()) {
            all.push_back(*each->snapshotToSave_);
        }
    }
    Json& turn = file["this_year"];
    if (!endsTurn()) {
        turn["turn"] = state_.turn;
        addLog(turn, *state_.scenario, logOfTurn(*this));
    }
}

GamePtr ChronopiaGame::resumed(const JsonReader& stored) const {
    return resumedFromRecord(*this, stored);
}

std::vector<HistoryEntry> ChronopiaGame::history() const {
    return historyOf(*this);
}

MapModel ChronopiaGame::map(const Viewer& viewer) const {
    return mapOf(seenBy(state_, viewer));
}

Chart ChronopiaGame::chart() const {
    return chartOf(*this);
}

Post ChronopiaGame::report(const ReportRequest& request) const {
    return postOf(*this, request);
}

const RuleSet& ruleSet() {
    static constexpr std::array posts{PostKind::Receipt};
    // The longest order has the losses of two of the largest armies, with the longest names.
    static constexpr Sheets sheets{.readReply = readReplyTo, .longestOrder = 60'000};
    static constexpr StepCorrections corrections{withCorrectionTold};
    static constexpr RuleSet rules{.id = "chronopia",
                                   .name = "Chronopia",
                                   .periodKind = PeriodKind::Turn,
                                   .start = startChronopia,
                                   .forNewCampaign = forNewCampaign,
                                   .isSecret = isSecretOrder,
                                   .furtherPosts = posts,
                                   .sheets = &sheets,
                                   .stepCorrections = &corrections};
    return rules;
}

} // namespace thorns::chronopia
