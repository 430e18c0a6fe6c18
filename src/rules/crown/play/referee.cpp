#include "rules/crown/play/referee.hpp"

#include "core/overloaded.hpp"
#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/arranging.hpp"
#include "rules/crown/play/battle.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

void endWaitFor(Wait wait, State& state) {
    if (state.deadlineFor == wait) {
        state.deadline.reset();
        state.deadlineFor = Wait::Result;
    }
}

/// Plays each kind of order on a state that is thrown away if the order is refused.
class Referee {
public:
    Referee(State& state, Dice& dice, const Calendar& calendar)
        : state_(state), board_(*state.board), dice_(dice), calendar_(calendar) {}

    void operator()(const PlayerOrder& order) { arrange(state_, order); }
    void operator()(const TeamOrder& order) { arrange(state_, order); }
    void operator()(const FieldOrder& order) { arrange(state_, order); }
    void operator()(const SetOrder& order) { arrange(state_, order); }
    void operator()(const ProgramOrder& order) { arrange(state_, order); }
    void operator()(const UsualLengthOrder& order) {
        calendar_.check(order.length ? order.length->time : std::nullopt);
        arrange(state_, order);
        applyUsualLength();
    }
    void operator()(const FoughtOrder& order) {
        pendingBattle().players[order.faction] = order.name;
    }

    void operator()(const StartOrder& order) {
        refuseIfAny(whyNotStart(state_, order));
        state_.position = positionAt(board_, order);
        state_.takenUpIn = order.year;
    }

    void operator()(const FirstOrder& order) {
        refuseIfAny(unlessIn<InitiativePhase>(state_, "There is no tie for the first attack."));
        const Faction first =
            order.faction ? *order.faction : bothSides[static_cast<std::size_t>(dice_.roll(2) - 1)];
        state_.position = withFirstAttacker(state_.position, first);
    }

    void operator()(const AttackOrder& order) {
        refuseIfAny(whyNotAttack(state_, order.attack));
        state_.battle =
            Battle{state_.position.year,
                   state_.battleNumber(),
                   *factionToAct(state_.position),
                   order.attack,
                   state_.position.held,
                   state_.players,
                   battlefieldFor(board_.scenario(), order.attack.target, dice_, wordsForDice()),
                   std::nullopt};
        state_.battle->declared = calendar_.today;
        endWaitFor(Wait::Attack, state_);
        state_.position = afterAttack(state_.position, order.attack);
        applyUsualLength();
    }

    void operator()(const PassOrder& /*order*/) {
        if (!board_.scenario().options.mayPass) {
            throw Refusal("In this scenario a faction may not decline to attack.");
        }
        refuseIfAny(
            unlessIn<AttackPhase>(state_, "No attack is due, so there is none to decline."));
        state_.position = afterPass(board_, state_.position);
        endWaitFor(Wait::Attack, state_);
    }

    void operator()(const DiceOrder& order) {
        Battle& battle = pendingBattle();
        battle.field = {nameOf(tables(), mapTypeOf(tables(), order.dice)),
                        Battlefield::Source::RolledElsewhere, order.dice, order.address};
    }

    void operator()(const TerrainOrder& order) {
        using enum Battlefield::Source;
        pendingBattle().field = {order.type ? nameOf(tables(), *order.type) : "",
                                 order.asLogged || !order.type ? Logged : Named};
    }

    void operator()(const AlliesOrder& order) {
        Allies allies = alliesOf(board_, pendingBattle());
        allies[order.faction] = order.ally;
        keepAllies(board_, pendingBattle(), allies);
    }

    void operator()(const ResultOrder& order) {
        decide(resultOf(board_, pendingBattle(), order.score), order.keptPrize);
    }

    void operator()(const RuleOrder& order) {
        decide(resultOf(board_, pendingBattle(), order), order.keptPrize);
    }

    void operator()(const TakeOrder& order) {
        if (order.strongholds.empty()) {
            throw Refusal("Name a Stronghold to take, or close the Prize with: done.");
        }
        for (const StrongholdId stronghold : order.strongholds) {
            refuseIfAny(whyNotTake(state_, stronghold));
            state_.battle->result->gains.push_back(stronghold);
            state_.position = afterTaking(board_, state_.position, stronghold);
        }
    }

    void operator()(const DoneOrder& /*order*/) {
        refuseIfAny(unlessIn<PrizePhase>(state_, "No Prize of Battle is open."));
        state_.position = afterPrize(board_, state_.position);
    }

    // A note is only for the log. CrownGame turns a report into a result, and replays a correction.
    void operator()(const ReportOrder& /*order*/) {}
    void operator()(const NoteOrder& /*order*/) {}
    void operator()(const CorrectOrder& /*order*/) {}

    void operator()(const LinkOrder& /*order*/) const {
        if (!state_.battle) {
            throw Refusal("A link belongs to a battle, and no attack has been declared. For any "
                          "other address, add a note.");
        }
    }

    void operator()(const GiveOrder& order) {
        refuseIfAny(whyNotGive(state_, order.stronghold, order.to));
        state_.position =
            afterGift(board_, state_.position, order.stronghold, state_.isBeforeFirstBattle());
        if (state_.position.in<BattlePhase>() != nullptr) {
            // The game has been set up, but its Prize comes from the map as it now is.
            const Allies allies = alliesOf(board_, *state_.battle);
            state_.battle->before = state_.position.held;
            keepAllies(board_, *state_.battle, allies);
        }
    }

    void operator()(const DeadlineOrder& order) {
        refuseIfAny(whyNotDeadline(state_, order));
        state_.deadlineFor = order.wait;
        state_.deadline = order.date ? std::optional(Due{*order.date, order.time}) : std::nullopt;
    }

    void operator()(const RoadOrder& order) {
        refuseAfterTheEnd("its Roads stay as they are");
        const auto changed = std::make_shared<const Board>(board_.with(order.change));
        const auto* battle = state_.position.in<BattlePhase>();
        if (battle != nullptr &&
            !changed->neighbours(battle->attack.source).contains(battle->attack.target)) {
            throw Refusal("The pending attack uses that Road. Undo the attack first, or wait for "
                          "its result.");
        }
        if (!frontExists(*changed, state_.position.held) &&
            frontExists(board_, state_.position.held)) {
            throw Refusal(
                "That is the only Road between the two factions, and without it nobody could "
                "attack. Add the right Road first.");
        }
        if (state_.position.in<PrizePhase>() != nullptr) {
            StrongholdSet chain;
            for (const StrongholdId link : prizeChain(*state_.battle)) {
                chain.insert(link);
            }
            state_.position = withPrizeChain(*changed, state_.position, chain);
        }
        // Last, since board_ is the board that this replaces.
        state_.board = changed;
    }

    void operator()(const StrongholdOrder& order) {
        const auto changed = std::make_shared<const Board>(board_.with(order.change));
        if (std::holds_alternative<Shields>(order.change.to)) {
            refuseAfterTheEnd("its Shields stay as they are");
            if (state_.position.in<PrizePhase>() != nullptr) {
                throw Refusal(
                    "A Prize of Battle is open. Finish that first, and then change the Shields.");
            }
            state_.position =
                afterChangeOfShields(*changed, state_.position, state_.isBeforeFirstBattle());
        }
        state_.board = changed;
    }

private:
    void refuseAfterTheEnd(const std::string& consequence) const {
        if (state_.position.in<OverPhase>() != nullptr) {
            throw Refusal("The campaign is over, so " + consequence + ".");
        }
    }

    /// Nothing that the attacker or the last victor chose goes into them.
    [[nodiscard]] std::string wordsForDice() const {
        const std::string battle =
            std::to_string(state_.position.year) + " " + std::to_string(state_.battleNumber());
        if (const std::optional<Score> score =
                state_.battle ? state_.battle->result->score : std::nullopt) {
            const auto [lower, higher] = std::ranges::minmax(score->inflicted.values);
            return battle + " " + std::to_string(higher) + "-" + std::to_string(lower);
        }
        return calendar_.today ? battle + " " + isoDate(*calendar_.today) : battle;
    }

    void applyUsualLength() {
        if (!state_.deadline && state_.position.in<BattlePhase>() != nullptr) {
            state_.deadline = usualDeadline(state_.arranged(), calendar_);
        }
    }

    void decide(BattleResult result, std::optional<Shields> keptPrize) {
        if (keptPrize) {
            keepPrize(result, *keptPrize);
        }
        state_.position = result.prize ? afterVictory(board_, state_.position,
                                                      *result.verdict.victor, *result.prize)
                                       : afterBattle(board_, state_.position, std::nullopt, 0);
        state_.battle->result = std::move(result);
        state_.battle->decided = calendar_.today;
        state_.deadline.reset();
    }

    void keepPrize(BattleResult& result, Shields kept) const {
        if (!result.prize) {
            throw Refusal("A draw has no Prize to keep.");
        }
        if (kept < result.prize->minimum || kept > board_.shields(board_.all())) {
            throw Refusal("This Prize can have from " +
                          std::to_string(result.prize->minimum.count) + " to " +
                          inShields(board_.shields(board_.all())) + ".");
        }
        if (kept != result.prize->total()) {
            result.prize->asRecorded = kept;
            result.prize->isKept = true;
        }
    }

    [[nodiscard]] const MapTypeTables& tables() const { return board_.scenario().mapTypes; }

    Battle& pendingBattle() {
        refuseIfAny(whyNoResult(state_));
        return *state_.battle;
    }

    State& state_;
    const Board& board_;
    Dice& dice_;
    const Calendar& calendar_;
};

BattleResult withPrize(const Board& board, const Battle& battle, const Decision& decision) {
    BattleResult result{decision};
    if (const std::optional<Faction> victor = decision.verdict.victor) {
        result.prize =
            prizeOfBattle(board, battle.before, battle.attack, *victor, decision.margin());
        result.gains = {result.prize->first};
    }
    return result;
}

/// A narrow and a wide victory for each side, and a draw.
std::vector<Order> sampleResults(const RoutRule& rout) {
    std::vector<Order> samples;
    for (const Faction faction : bothSides) {
        samples.emplace_back(ResultOrder{Score::of(faction, rout.outright, rout.outright * 5 / 6)});
        samples.emplace_back(ResultOrder{Score::of(faction, rout.outright, rout.outright / 2)});
    }
    samples.emplace_back(
        ResultOrder{Score::of(Faction::First, rout.outright / 2, rout.outright / 2)});
    return samples;
}

} // namespace

State apply(State state, const Order& order, Dice& dice, const Calendar& calendar) {
    const bool wasInBattle = state.battleUnderWay();
    std::visit(Referee(state, dice, calendar), order);
    state.hasBegun = state.hasBegun || opensPlay(order);
    if (state.position.in<PrizePhase>() == nullptr) {
        endWaitFor(Wait::Prize, state);
    }
    if (state.position.in<OverPhase>() != nullptr) {
        endWaitFor(state.deadlineFor, state);
    } else if (wasInBattle && !state.battleUnderWay()) {
        turnToNextPlayers(state);
    }
    return state;
}

Position positionAt(const Board& board, const StartOrder& order) {
    Position position{{}, AttackPhase{order.attacker}, order.year, {{true, true}}};
    position.held[order.holder] = order.held;
    position.held[enemyOf(order.holder)] = board.all() - order.held;
    position.mayAttack[enemyOf(order.attacker)] = !order.defenderHasFailed;
    return position;
}

std::vector<Order> availableOrders(const State& state) {
    const Board& board = *state.board;
    std::vector<Order> orders;
    std::visit(
        Overloaded{
            [&](const InitiativePhase& /*phase*/) {
                orders = {FirstOrder{Faction::First}, FirstOrder{Faction::Second}, FirstOrder{}};
            },
            [&](const AttackPhase& phase) {
                for (const Attack attack :
                     legalAttacks(board, state.position.held, phase.attacker)) {
                    orders.emplace_back(AttackOrder{attack});
                }
                if (board.scenario().options.mayPass) {
                    orders.emplace_back(PassOrder{});
                }
            },
            [&](const BattlePhase& /*phase*/) { orders = sampleResults(board.scenario().rout); },
            [&](const PrizePhase& /*phase*/) {
                for (const StrongholdId choice : prizeChoices(board, state.position)) {
                    orders.emplace_back(TakeOrder{{choice}});
                }
                orders.emplace_back(DoneOrder{});
            },
            [](const OverPhase& /*phase*/) {},
        },
        state.position.phase);
    return orders;
}

BattleResult resultOf(const Board& board, const Battle& battle, Score score) {
    return withPrize(board, battle, decisionByScore(duelOf(board, battle), score));
}

BattleResult resultOf(const Board& board, const Battle& battle, const RuleOrder& ruling) {
    return withPrize(
        board, battle,
        decisionByRuling(duelOf(board, battle), ruling.victor, ruling.numbers, ruling.reason));
}

std::vector<StrongholdId> prizeChain(const Battle& battle) {
    std::vector<StrongholdId> chain = battle.result->gains;
    chain.insert(chain.begin(), battle.result->verdict.victor == battle.attacker
                                    ? battle.attack.source
                                    : battle.attack.target);
    return chain;
}

} // namespace thorns::crown
