#include "rules/rounds/rounds_game.hpp"

#include "core/campaign/renaming.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/editing/deal.hpp"
#include "rules/field_of_glory/editing/flaws.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/rounds/art/map.hpp"
#include "rules/rounds/play/objections.hpp"
#include "rules/rounds/play/posted_battle.hpp"
#include "rules/rounds/play/referee.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/chronicle.hpp"
#include "rules/rounds/record/codec.hpp"
#include "rules/rounds/record/report.hpp"
#include "rules/rounds/record/words.hpp"

#include <nlohmann/json.hpp>

namespace thorns::rounds {
namespace {

using Moment = RoundsGame::Pointer;

/// A round closes by itself, and so does one in which nobody can attack.
Moment withRoundsClosed(Moment now) {
    while (isReadyToClose(now->state())) {
        now = std::make_shared<const RoundsGame>(now, closedRound(now->state()));
        now = std::make_shared<const RoundsGame>(now, afterClose(now->state()));
    }
    return now;
}

GamePtr startRounds(const JsonReader& scenario, const std::optional<JsonReader>& snapshot) {
    State state = openingState(std::make_shared<const Board>(readScenario(scenario)));
    if (snapshot) {
        state = afterClose(readSnapshot(state.board, *snapshot));
    }
    return withRoundsClosed(std::make_shared<const RoundsGame>(nullptr, std::move(state)));
}

Json withStrongholdsDealt(const JsonReader& file, Seed seed) {
    Json dealt = file.value();
    if (file.find("scenario")) {
        return dealt;
    }
    if (const Scenario scenario = readScenario(file); scenario.rounds->deal > 0) {
        const std::vector<Faction> owners =
            file["rounds"]["deal"].attempt([&] { return dealtOwners(scenario, seed); });
        for (std::size_t place = 0; place < owners.size(); ++place) {
            dealt["strongholds"][place]["first_owner"] =
                owners[place] == Faction::Neutral ? Json()
                                                  : Json(scenario.factions[owners[place]].id);
        }
    }
    return dealt;
}

GamePtr withCorrectionLogged(const Game& game, const CorrectionNote& note) {
    const RoundsGame& now = asRounds(game);
    const bool isSecret = folded(note.details).find("set password") != std::string::npos;
    return std::make_shared<const RoundsGame>(now.self(), now.state(),
                                              Remark{Remark::Kind::Event,
                                                     {now.state().round, 0},
                                                     "The organiser has corrected " +
                                                         uncapitalised(note.moment) + "." +
                                                         (isSecret ? "" : " " + note.details)});
}

std::string withNamesForIds(const Game& game, const std::string& order) {
    const Board& board = *asRounds(game).state().board;
    Scenario named = board.scenario();
    for (Stronghold& stronghold : named.strongholds) {
        stronghold.id = stronghold.name;
    }
    for (FactionInfo& faction : named.factions.values) {
        faction.id = faction.name;
    }
    try {
        const std::string words = formatOrder(Board(std::move(named)), parseOrder(board, order));
        return formatOrder(board, parseOrder(board, words)) == order ? words : order;
    } catch (const Refusal&) {
        return order; // one that all rule sets share
    }
}

std::optional<std::string> orderAsItWas(const Game& was, const Game& now) {
    const State& state = asRounds(now).state();
    if (state.phase != Phase::Declare || whyNoNewOrder(state)) {
        return std::nullopt;
    }
    const std::vector<Faction>& old = asRounds(was).state().order;
    std::vector<Faction> order = state.order;
    std::erase_if(order, [&](Faction it) { return state.held[it].empty(); });
    const auto placeInOld = [&](Faction it) { return std::ranges::find(old, it); };
    if (std::ranges::is_sorted(order, {}, placeInOld)) {
        return std::nullopt;
    }
    std::ranges::stable_sort(order, {}, placeInOld);
    return asRounds(now).textOf(SequenceOrder{order});
}

/// Where the sentence leaves a choice, the refusal says how to make it.
std::pair<Order, std::string> readReport(const State& state, const std::string& sentence) {
    const Board& board = *state.board;
    const std::vector<const Battle*> meant = battlesMeantBy(state, sentence);
    if (meant.size() > 1) {
        std::vector<std::string> places;
        for (const Battle* battle : meant) {
            places.push_back(board[battle->attack.target].name);
        }
        throw Refusal("It could be about the battle for " + inWords(places, "or") +
                      ". Begin it with the place, as in: report " + places.front() + ": ...");
    }
    const Battle& battle = *meant.front();
    const auto orderWith = [&](Score score) {
        return orderFor(battle, decisionByScore(duelOf(board, battle), score));
    };
    try {
        const Reading reading = readResultOf(state, battle, sentence);
        return {orderWith(reading.score),
                "The battle for " + board[battle.attack.target].name + ". " + reading.how};
    } catch (const UnclearResult& unclear) {
        std::string message = unclear.what();
        message += unclear.possible.empty() ? "" : " Play one of these orders instead:";
        for (const Score score : unclear.possible) {
            message += "\n  " + formatOrder(board, orderWith(score));
        }
        throw Refusal(message);
    }
}

/// Gives a note or a link the place in the log where it stands. Throws Refusal.
template <class Attachment>
void attach(const RoundsGame& game, Order& order) {
    if (auto* attached = std::get_if<Attachment>(&order)) {
        attached->battle =
            placeInLog(game, attached->battle, std::is_same_v<Attachment, LinkOrder>);
    }
}

} // namespace

RoundsGame::RoundsGame(Pointer before, State state, std::optional<Remark> remark)
    : ChainedGame(std::move(before)), state_(std::move(state)), remark_(std::move(remark)) {}

Game::Played RoundsGame::playOwn(std::string_view order, Dice& dice,
                                 const Calendar& calendar) const {
    Order parsed = parseOrder(*state_.board, order);
    Played played;
    if (const auto* report = std::get_if<ReportOrder>(&parsed)) {
        // Kept as a plain result, so that no later way of reading sentences can change a campaign.
        auto [result, how] = readReport(state_, report->sentence);
        played.remarks = {std::move(how)};
        parsed = std::move(result);
    }
    played.order = textOf(parsed);
    played.name = stepName(*state_.board, parsed);
    attach<NoteOrder>(*this, parsed);
    attach<LinkOrder>(*this, parsed);
    Applied applied = rounds::apply(state_, parsed, dice, calendar);
    if (isOneOf<AttackOrder, PassOrder>(parsed)) {
        played.seats = {(*state_.board)[*state_.toAct()].id};
    }
    played.isAside = isOneOf<PlayerOrder, TeamOrder, FieldOrder, SetOrder, UsualLengthOrder,
                             CountOrder, RoadOrder, StrongholdOrder, NoteOrder, LinkOrder>(parsed);
    played.due = applied.due;
    played.game = withRoundsClosed(std::make_shared<const RoundsGame>(
        self(), std::move(applied.state), std::move(applied.remark)));
    return played;
}

RoundsGame::Pointer RoundsGame::respeltAfter(Pointer earlier, Respelling& respelling) const {
    State state = state_;
    std::optional<Remark> remark = remark_;
    const Board& board = *state.board;
    // What the moment before shares with this one has been respelt already.
    if (before() != nullptr && before()->state_.arrangements == state.arrangements) {
        state.arrangements = earlier->state_.arrangements;
    } else {
        Arrangements arranged = state.arranged();
        for (const Faction faction : board.factions()) {
            for (std::string& name : arranged.teams[faction]) {
                respelling.inName(board[faction].id, name);
            }
            (void)checkedTeam(arranged.teams[faction]);
        }
        for (PlayerRecord& record : arranged.earlierRecords) {
            respelling.inName(board[record.faction].id, record.name);
        }
        state.arrangements = std::make_shared<const Arrangements>(std::move(arranged));
    }
    for (const Faction faction : board.factions()) {
        respelling.inName(board[faction].id, state.players[faction]);
    }
    for (std::size_t place = 0; place < state.battles.size(); ++place) {
        if (before() != nullptr && place < before()->state_.battles.size() &&
            before()->state_.battles[place] == state.battles[place]) {
            state.battles[place] = earlier->state_.battles[place];
            continue;
        }
        Battle battle = *state.battles[place];
        for (Combatant& side : battle.sides.values) {
            respelling.inName(board[side.playsFor].id, side.player);
        }
        state.battles[place] = std::make_shared<const Battle>(std::move(battle));
    }
    if (remark && remark->kind == Remark::Kind::Player) {
        respelling.inName(board[remark->faction].id, remark->text);
    }
    return std::make_shared<const RoundsGame>(std::move(earlier), std::move(state),
                                              std::move(remark));
}

Overview RoundsGame::overview() const {
    return {.board = *state_.board,
            .arranged = state_.arranged(),
            .held = state_.held,
            .fighters = state_.players,
            .hasHadBattles = state_.round > 1 || !state_.battles.empty(),
            .awaited = state_.phase == Phase::Declare ? Wait::Attack : Wait::Result,
            .deadlineFor = state_.deadlineFor,
            .usualMessage = "The round, the place and the attacker"};
}

std::vector<std::string> RoundsGame::orders() const {
    std::vector<std::string> texts;
    if (state_.phase == Phase::Order) {
        texts.push_back(textOf(SequenceOrder{}));
    }
    if (const std::optional<Faction> faction = state_.toAct()) {
        for (const StrongholdId target : targetsOf(state_, *faction)) {
            for (const StrongholdId source : sourcesFor(state_, *faction, target)) {
                texts.push_back(textOf(AttackOrder{{target, source}}));
            }
        }
        texts.push_back(textOf(PassOrder{}));
    }
    const int rout = state_.board->scenario().rout.outright;
    for (const Battle* battle : state_.openBattles()) {
        for (const Combatant& side : battle->sides.values) {
            texts.push_back(
                textOf(ResultOrder{battle->attack.target, side.faction, {rout, rout / 2}}));
        }
        texts.push_back(textOf(ResultOrder{
            battle->attack.target, battle->sides[attacking].faction, {rout / 2, rout / 2}}));
    }
    return texts;
}

std::vector<Seat> RoundsGame::seats() const {
    std::vector<Seat> seats;
    for (const Faction faction : state_.board->factions()) {
        const FactionInfo& info = (*state_.board)[faction];
        seats.push_back(
            {info.id, info.name, state_.players[faction], state_.arranged().teams[faction]});
    }
    return seats;
}

std::string RoundsGame::moment() const {
    return momentOf(state_);
}

std::string RoundsGame::whoseMove() const {
    return whatComesNext(state_).plain();
}

Json RoundsGame::status(const Viewer& viewer) const {
    return stateJson(state_, viewer.role == Viewer::Role::Referee);
}

Post RoundsGame::summary(const Viewer& /*viewer*/) const {
    return summaryPost(state_);
}

Json RoundsGame::snapshots(const Viewer& viewer) const {
    return snapshotsJson(chronicleOf(*this), viewer.role == Viewer::Role::Referee);
}

void RoundsGame::addRecordTo(Json& file) const {
    const Chronicle chronicle = chronicleOf(*this);
    file["snapshots"] = snapshotsJson(chronicle, true);
    file["this_year"] = {{"round", state_.round},
                         {"log", remarksJson(*state_.board, chronicle.sinceLastClose)}};
}

GamePtr RoundsGame::resumed(const JsonReader& stored) const {
    return resumedFromRecord(*moments().front(), stored);
}

std::vector<HistoryEntry> RoundsGame::history() const {
    return historyOf(chronicleOf(*this));
}

MapModel RoundsGame::map(const Viewer& /*viewer*/) const {
    return mapOf(state_);
}

Chart RoundsGame::chart() const {
    return chartOf(chronicleOf(*this));
}

Post RoundsGame::report(const ReportRequest& request) const {
    return postOf(*this, request);
}

const RuleSet& ruleSet() {
    static constexpr std::array posts{PostKind::Options, PostKind::Reminder, PostKind::Finale};
    static constexpr StepCorrections corrections{withCorrectionLogged, withNamesForIds,
                                                 orderAsItWas};
    static constexpr std::array<LineUp::Map, 2> maps{
        {{"western-europe", "rounds"}, {"holy-land", "rounds-holy-land"}}};
    static constexpr LineUp lineUp{
        maps, [](const JsonReader& scenario, const std::vector<std::string>& names) {
            return scenarioJson(withFactions(readScenario(scenario), names));
        }};
    static constexpr RuleSet rules{.id = "rounds",
                                   .name = "Many factions",
                                   .periodKind = PeriodKind::Round,
                                   .start = startRounds,
                                   .forNewCampaign = withStrongholdsDealt,
                                   .doubtsAbout = flawsInWords,
                                   .isSecret = setsPassword,
                                   .hasOpenDice = true,
                                   .furtherPosts = posts,
                                   .stepCorrections = &corrections,
                                   .lineUp = &lineUp};
    return rules;
}

} // namespace thorns::rounds
