#include "rules/crown/crown_game.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "rules/crown/advice/simulation.hpp"
#include "rules/crown/advice/suggestion.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/correction/correction.hpp"
#include "rules/crown/import/importer.hpp"
#include "rules/crown/import/report_reader.hpp"
#include "rules/crown/play/arranging.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/challenge.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "rules/crown/record/codec.hpp"
#include "rules/crown/record/report.hpp"
#include "rules/crown/record/stored_record.hpp"
#include "rules/field_of_glory/editing/flaws.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace thorns::crown {
namespace {

GamePtr startGame(const JsonReader& scenario, const std::optional<JsonReader>& snapshot) {
    const auto board = std::make_shared<const Board>(readScenario(scenario));
    return std::make_shared<const CrownGame>(
        snapshot ? stateAfterSnapshot(board, *snapshot)
                 : State{board, openingPosition(*board), {}, std::nullopt, std::nullopt});
}

std::vector<std::string> roadOrdersFrom(const Game& earlier, const Game& fresh) {
    const Board& board = *asCrown(fresh).state().board;
    std::vector<std::string> orders;
    for (const RoadChange change : roadChangesToMatch(board, *asCrown(earlier).state().board)) {
        orders.push_back(formatOrder(board, RoadOrder{change}));
    }
    return orders;
}

Simulator simulatorWithSeats(const Game& game, const ForecastRequest& request) {
    Simulator made = simulatorOf(asCrown(game).state(), request);
    made.seats = game.seats();
    return made;
}

/// Where the sentence leaves a choice, the refusal lists the orders to choose from.
Reading readOrOfferOrders(const State& state, const ReportOrder& report) {
    try {
        return readReport(state, report.sentence);
    } catch (const UnclearResult& unclear) {
        std::string message = unclear.what();
        message += unclear.possible.empty() ? "" : " Play one of these orders instead:";
        for (const Score score : unclear.possible) {
            message += "\n  " + formatOrder(*state.board, ResultOrder{score});
        }
        throw Refusal(message);
    }
}

} // namespace

CrownGame::CrownGame(State state, std::optional<Move> move)
    : ChainedGame(move ? move->from->self() : nullptr), state_(std::move(state)),
      move_(std::move(move)) {}

std::shared_ptr<const CrownGame> CrownGame::after(const Order& order, Dice& dice,
                                                  const Calendar& calendar) const {
    State next = crown::apply(state_, order, dice, calendar);
    Calendar kept{calendar.today};
    // Even where another deadline stands, since a correction may take that away.
    if (const std::optional<UsualLength>& usual = next.arranged().usualLength;
        isOneOf<AttackOrder, UsualLengthOrder>(order) && calendar.today && usual && usual->time &&
        std::holds_alternative<ZonedTime>(*usual->time)) {
        kept.resolved = usualDeadline(next.arranged(), calendar)->instant();
    }
    return std::make_shared<const CrownGame>(
        std::move(next), Move{this, order, dice.rolled(), nullptr, false, kept, dice.line()});
}

std::shared_ptr<const CrownGame>
CrownGame::marked(const Order& order, std::shared_ptr<const Correction> correction) const {
    return std::make_shared<const CrownGame>(state_, Move{this, order, {}, std::move(correction)});
}

Game::Played CrownGame::playOwn(std::string_view order, Dice& dice,
                                const Calendar& calendar) const {
    Order parsed = parseOrder(*state_.board, order);
    std::visit(
        [this](const auto& it) {
            if constexpr (requires { it.battle.has_value(); }) {
                if (it.battle) {
                    (void)momentOfBattle(*this, *it.battle); // refuses one that the log lacks
                }
            }
        },
        parsed);
    Played played;
    if (const auto* report = std::get_if<ReportOrder>(&parsed)) {
        // Kept as a plain result, so that no later way of reading sentences can change a campaign.
        const Reading reading = readOrOfferOrders(state_, *report);
        played.remarks = {reading.how};
        parsed = ResultOrder{reading.score};
    }
    if (const auto* correct = std::get_if<CorrectOrder>(&parsed)) {
        Replay replay = replayCorrected(*this, *correct);
        if (replay.broken && !correct->dropsLaterSteps) {
            throw Refusal(
                joined(replay.changes, " ") + " " + breakText(replay) +
                " To agree, add the clause: drop later steps." +
                (canKeepMap(*this, *correct) ? " Or, to let the gains stand: keep the map." : ""));
        }
        played.game = std::move(replay.game);
        played.remarks = std::move(replay.changes);
        played.withdraws = replay.broken.has_value();
    } else {
        const Pointer next = after(parsed, dice, calendar);
        played.due = next->lastMove()->calendar.resolved;
        played.game = next;
    }
    played.order = textOf(parsed);
    played.name = stepName(state_, parsed);
    return played;
}

Overview CrownGame::overview() const {
    const bool isChoosing = state_.position.in<PrizePhase>() != nullptr;
    Overview overview{*state_.board, state_.arranged(), asOwners(state_.position.held)};
    for (const Faction faction : bothSides) {
        overview.fighters[faction] =
            isChoosing ? nextToFight(state_, faction) : state_.players[faction];
    }
    overview.areFighting = state_.position.in<BattlePhase>() != nullptr;
    overview.hasHadBattles = state_.battle.has_value();
    overview.awaited =
        isChoosing ? Wait::Prize : (overview.areFighting ? Wait::Result : Wait::Attack);
    overview.deadlineFor = state_.deadlineFor;
    overview.usualMessage = usualMessage(state_);
    return overview;
}

std::optional<Suggestion> CrownGame::suggestion() const {
    return suggestionFor(state_);
}

bool CrownGame::isProgramsTurn() const {
    const std::optional<Faction> actor = factionToAct(state_.position);
    return actor && state_.arranged().playedByProgram[*actor] &&
           state_.position.in<BattlePhase>() == nullptr;
}

std::vector<std::string> CrownGame::orders() const {
    std::vector<std::string> texts;
    for (const Order& order : availableOrders(state_)) {
        texts.push_back(textOf(order));
    }
    return texts;
}

std::vector<Seat> CrownGame::seats() const {
    std::vector<Seat> seats;
    for (const Faction faction : bothSides) {
        const FactionInfo& info = (*state_.board)[faction];
        seats.push_back(
            {info.id, info.name, state_.players[faction], state_.arranged().teams[faction]});
    }
    return seats;
}

std::string CrownGame::moment() const {
    return momentOf(state_);
}

std::string CrownGame::whoseMove() const {
    return whatComesNext(state_).plain();
}

// The password of the lobby is this game's only secret.

Json CrownGame::status(const Viewer& viewer) const {
    return statusJson(state_, viewer.role != Viewer::Role::Public);
}

Post CrownGame::summary(const Viewer& /*viewer*/) const {
    return summaryPost(state_);
}

Json CrownGame::snapshots(const Viewer& viewer) const {
    return snapshotsJson(chronicleOf(*this), viewer.role != Viewer::Role::Public);
}

void CrownGame::addRecordTo(Json& file) const {
    const Chronicle chronicle = chronicleOf(*this);
    file["snapshots"] = snapshotsJson(chronicle, true);
    file["this_year"] = thisYearJson(chronicle);
}

GamePtr CrownGame::resumed(const JsonReader& stored) const {
    return resumedFromRecord(*this, stored);
}

std::vector<HistoryEntry> CrownGame::history() const {
    return historyOf(chronicleOf(*this));
}

MapModel CrownGame::map(const Viewer& /*viewer*/) const {
    return mapOf(state_);
}

Chart CrownGame::chart() const {
    return chartOf(chronicleOf(*this));
}

Post CrownGame::report(const ReportRequest& request) const {
    return postOf(*this, request);
}

const RuleSet& ruleSet() {
    static constexpr std::array posts{PostKind::Options, PostKind::Reminder, PostKind::Finale};
    static constexpr Advice advice{
        simulatorWithSeats, [](const Game& game) { return mapWithHalos(asCrown(game).state()); }};
    static constexpr Threads threads{importThread, roadOrdersFrom};
    static constexpr RuleSet rules{.id = "crown-of-thorns",
                                   .name = "Crown of Thorns",
                                   .periodKind = PeriodKind::Year,
                                   .start = startGame,
                                   .doubtsAbout = flawsInWords,
                                   .isSecret = setsPassword,
                                   .hasOpenDice = true,
                                   .furtherPosts = posts,
                                   .advice = &advice,
                                   .threads = &threads};
    return rules;
}

} // namespace thorns::crown
