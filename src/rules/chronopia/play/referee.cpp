#include "rules/chronopia/play/referee.hpp"

#include "core/text/direction.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/battle/result.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/changes.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/claims.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/play/economy/troops.hpp"
#include "rules/chronopia/play/ruling.hpp"
#include "rules/chronopia/play/sequence.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "rules/chronopia/play/spies.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

constexpr EnumSet<Meeting::Stage> stagesOfDice{Meeting::Stage::Lot, Meeting::Stage::Dice,
                                               Meeting::Stage::Desertion};

Chapter::Topic topicOf(Phase phase) {
    using enum Chapter::Topic;
    constexpr std::array topics{SetUp,   Spying, Armies,   Armies, Armies,
                                Referee, Claims, Spending, End,    End};
    return topics[indexOf(phase)];
}

/// A visitor of orders.
struct Referee {
    State& state;
    Dice& dice;
    Log& log;

    void require(bool isTime, const std::string& what) const {
        if (!isTime) {
            throw Refusal("This is not the time to " + what + ". " + whatComesNext(state));
        }
    }
    void during(Phase phase, const std::string& what) const {
        require(state.phase == phase && !state.errand, what);
    }
    void whileArmiesRest(const std::string& what) const {
        require((state.phase <= Phase::Splitting || state.phase == Phase::Spending) &&
                    !state.errand,
                what + ", which is done before armies move or while points are spent");
    }
    void atStage(Errand::Stage stage, const std::string& what) const {
        require(state.errand && state.errand->stage == stage, what);
    }

    void operator()(Closing closing) const {
        require(!state.errand, "go on");
        if (closing == Closing::End) {
            return endCampaign(state, log);
        }
        if (closing == Closing::Run) {
            require(state.phase != Phase::Mustering && state.phase != Phase::Battles,
                    "run the turn");
            state.isRunning = true;
        }
        // What the sheets leave open stops the phase from closing, but stays played.
        const Phase phase = state.phase;
        if (!releaseSheets(state, dice, log) ||
            (state.phase == phase && !state.errand && !whyNotDone(state))) {
            log.chapter = {topicOf(phase)};
            closePhase(state, log);
        }
    }
    void operator()(const OptionOrder& order) const {
        order.option >= Option::Strict ? whileArmiesRest("switch that rule")
                                       : during(Phase::Mustering, "switch an optional rule");
        switchOption(state, order, log);
    }
    void operator()(const MusterOrder& order) const {
        require((state.phase == Phase::Mustering || state[order.player].isNew) && !state.errand &&
                    !state.isOut(order.player),
                "choose a starting army");
        muster(state, order, log);
    }
    void operator()(const SpyOrder& order) const {
        during(Phase::Spying, "spy");
        startMission(state, order);
    }
    void operator()(const ChooseOrder& order) const {
        atStage(Errand::Stage::Critical, "choose for a spy");
        useInsight(state, order.insight, log);
    }
    void operator()(const RollOrder& order) const {
        Meeting* meeting = order.hex ? &meetingFor(state, *order.hex, log) : nullptr;
        if (meeting != nullptr) {
            checkStage(state, *meeting, stagesOfDice);
        } else if (!state.meetings.empty()) {
            throw Refusal("Say which meeting the roll is for, as in: roll in " +
                          state.name(state.meetings.front().hex) + ".");
        }
        const std::optional<Throw> due = throwDue(state, order.hex);
        require(due.has_value(), "roll");
        const std::vector<int> faces = facesFor(order, *due);
        if (meeting != nullptr && meeting->stage == Meeting::Stage::Lot) {
            drawLots(state, *meeting, faces, log);
        } else if (meeting != nullptr) {
            meeting->stage == Meeting::Stage::Dice ? rollForAttacker(state, *meeting, faces, log)
                                                   : rollForDesertion(state, *meeting, faces, log);
        } else if (state.errand->stage == Errand::Stage::Pairs) {
            rollPairs(state, faces, log);
        } else {
            (state.errand->stage == Errand::Stage::SpyRoll ? rollForMission : rollForItem)(
                state, faces.front(), log);
        }
    }
    [[nodiscard]] std::vector<int> facesFor(const RollOrder& order, const Throw& due) const {
        std::vector<int> faces = order.faces;
        if (!faces.empty() &&
            (std::ssize(faces) != due.dice || std::ranges::max(faces) > due.sides)) {
            throw Refusal("This roll takes " + std::to_string(due.dice) + "d" +
                          std::to_string(due.sides) + ". " + due.purpose);
        }
        while (std::ssize(faces) < due.dice) {
            faces.push_back(dice.roll(due.sides));
        }
        return faces;
    }

    void operator()(const SplitOrder& order) const {
        during(Phase::Splitting, "split an army");
        splitArmy(state, order, log);
    }
    void operator()(const MoveOrder& order) const {
        during(Phase::Movement, "move");
        checkInPlay(state, order.to);
        move(state, order, log);
    }
    void operator()(const JoinOrder& order) const {
        during(Phase::Joining, "join armies");
        joinArmies(state, order, log);
    }

    void operator()(const MeetingOrder& order) const { choose(state, order, log); }
    void operator()(const RetreatOrder& order) const { retreat(state, order, log); }
    void operator()(const ResultOrder& order) const { recordResult(state, order, log); }
    void operator()(const ImprovementOrder& order) const {
        if (order.verb == ImprovementOrder::Verb::Build) {
            during(Phase::Spending, "build");
            build(state, order.improvement, order.hex, log);
        } else if (order.verb == ImprovementOrder::Verb::Raid) {
            declareRaid(state, order.improvement, order.hex, log);
        } else if (state.phase == Phase::Battles) {
            destroyAndWithdraw(state, order.improvement, order.hex, log);
        } else {
            during(Phase::Claiming, "destroy an improvement");
            sack(state, order.improvement, order.hex, log);
        }
    }

    void operator()(const ClaimOrder& order) const {
        during(Phase::Claiming, "claim");
        claim(state, order, log);
    }
    void operator()(const ExploreOrder& order) const {
        during(Phase::Claiming, "explore");
        explore(state, order);
    }
    void operator()(const KeepOrder& order) const {
        atStage(Errand::Stage::Keep, "keep a pair of dice");
        keep(state, order.total, log);
    }

    template <class Purchase>
    void spend(void (*buy)(State&, const Purchase&, Log&), const Purchase& order) const {
        during(Phase::Spending, "spend");
        buy(state, order, log);
    }
    void operator()(const RecruitOrder& order) const { spend(recruit, order); }
    void operator()(const ReplaceOrder& order) const { spend(replace, order); }
    void operator()(const TempleOrder& order) const { spend(addTempleBearer, order); }
    void operator()(const TrainOrder& order) const { spend(train, order); }
    void operator()(const StudyOrder& order) const { spend(study, order); }
    void operator()(const GiveOrder& order) const { spend(give, order); }
    void operator()(const HireOrder& order) const { spend(hire, order); }

    void operator()(const PlayerOrder& order) const {
        log.chapter = {Chapter::Topic::Referee};
        if (!std::exchange(state.edit(order.player).name, order.name).empty()) {
            log.tell(everybody, isolated(order.name) + afterNewPlayersName(state, order.player));
        }
    }
    void operator()(const NoteOrder& order) const {
        log.chapter = {Chapter::Topic::Referee};
        log.tell(everybody, order.text);
    }
    void operator()(const SheetOrder& order) const {
        log.chapter = {Chapter::Topic::Referee};
        holdSheet(state, order, log);
    }
    void operator()(const TableOrder& order) const {
        require(!state.errand, "change a table");
        log.chapter = {Chapter::Topic::Referee};
        changeTables(state, order, log);
    }
    void operator()(const EnterOrder& order) const {
        whileArmiesRest("add a player");
        log.chapter = {Chapter::Topic::Referee};
        enter(state, order, log);
    }
    void operator()(const LeaveOrder& order) const {
        whileArmiesRest("let a player leave");
        log.chapter = {Chapter::Topic::Referee};
        leave(state, order.player, log);
    }
    void operator()(const DeadlineOrder& order) const {
        log.chapter = {Chapter::Topic::Referee};
        state.deadline = order.due;
        log.tell(everybody, order.due
                                ? "The deadline for this turn is " + dueInWords(*order.due) + "."
                                : "This turn has no deadline.");
    }
    void operator()(const RulingOrder& order) const {
        require(!state.errand, "make a ruling");
        log.chapter = {Chapter::Topic::Referee};
        applyRuling(state, order, log);
    }
};

Throw throwIn(const State& state, const Meeting& meeting) {
    if (meeting.stage == Meeting::Stage::Lot) {
        std::vector<std::string> names;
        for (const PlayerId player : state.playersIn(meeting.hex)) {
            names.push_back(state.the(player));
        }
        return {static_cast<int>(names.size()), d20,
                "One each for " + inWords(names) + ". The two highest meet first."};
    }
    if (meeting.stage == Meeting::Stage::Dice) {
        return {2, d20,
                "One for " + state.the(meeting.attacker) + ", then one for " +
                    state.the(meeting.defender) + ". The higher is the attacker."};
    }
    std::vector<std::string> tests;
    for (const UnitId& id : meeting.routed) {
        tests.push_back(id.name + " of " + state.the(id.player) + " stay on " +
                        std::to_string(leadershipOf(*state.scenario, state[id])) + " or less.");
    }
    return {static_cast<int>(tests.size()), d20, joined(tests, " ")};
}

} // namespace

std::string afterNewPlayersName(const State& state, PlayerId player) {
    return " takes over " + state.the(player) + ".";
}

void apply(State& state, const Order& order, Dice& dice, Log& log) {
    applyAlone(state, order, dice, log);
    followSheets(state, dice, log);
    state.isRunning = state.isRunning && !state.errand && !whyNotDone(state);
}

void applyAlone(State& state, const Order& order, Dice& dice, Log& log) {
    if (state.phase == Phase::Over && !std::holds_alternative<NoteOrder>(order) &&
        !std::holds_alternative<PlayerOrder>(order)) {
        throw Refusal("The campaign is over.");
    }
    log.chapter = {topicOf(state.phase)};
    std::visit(Referee{state, dice, log}, order);
    settle(state, log);
}

Objection whyNot(const State& state, const Order& order) {
    State copy = state;
    Dice dice(Seed{}, 0);
    Log log;
    try {
        applyAlone(copy, order, dice, log);
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

std::optional<Throw> throwDue(const State& state, std::optional<HexId> hex) {
    if (hex) {
        const Meeting* meeting = state.meetingIn(*hex);
        return meeting != nullptr && stagesOfDice.contains(meeting->stage)
                   ? std::optional(throwIn(state, *meeting))
                   : std::nullopt;
    }
    if (!state.errand) {
        return std::nullopt;
    }
    const Errand& errand = *state.errand;
    switch (errand.stage) {
    case Errand::Stage::SpyRoll:
        return Throw{1, d20,
                     "With " + withSign(spyModifier(state, errand.player, errand.hex)) +
                         " for spies and counterspies, it needs " +
                         std::to_string(state[Number::SpyTarget]) + " or less."};
    case Errand::Stage::Pairs:
        return Throw{2 * pairsFor(state, errand.player, errand.hex), d6,
                     "A pair for each full " + std::to_string(state[Number::Exploration]) +
                         " points. The player keeps one pair."};
    case Errand::Stage::ItemRoll:
        return Throw{1, d6, "It names the magic item."};
    default:
        return std::nullopt;
    }
}

} // namespace thorns::chronopia
