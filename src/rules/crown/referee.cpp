#include "rules/crown/referee.hpp"

#include "core/overloaded.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/crown/explain.hpp"
#include "rules/crown/sequence.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

using Objection = std::optional<std::string>;

void refuseIf(const Objection& objection) {
    if (objection) {
        throw Refusal(*objection);
    }
}

template <class Wanted>
Objection unlessIn(const State& state, const std::string& complaint) {
    if (state.position.in<Wanted>() != nullptr) {
        return std::nullopt;
    }
    return complaint + " " + whatComesNext(state).plain();
}

/// Plays each kind of order on a state that is thrown away if the order is refused.
class Referee {
public:
    Referee(State& state, Dice& dice) : state_(state), board_(*state.board), dice_(dice) {}

    void operator()(const PlayerOrder& order) {
        state_.players[order.faction] = order.name;
        if (state_.position.in<BattlePhase>() != nullptr) {
            state_.battle->players = state_.players;
        }
    }

    void operator()(const FirstOrder& order) {
        refuseIf(unlessIn<InitiativePhase>(state_, "There is no tie for the first attack."));
        const Faction first =
            order.faction ? *order.faction : factions[static_cast<std::size_t>(dice_.roll(2) - 1)];
        state_.position = withFirstAttacker(state_.position, first);
    }

    void operator()(const AttackOrder& order) {
        refuseIf(whyNotAttack(state_, order.attack));
        const MapDice rolled = rollMapDice(tables(), dice_);
        state_.battle =
            Battle{state_.position.year,
                   state_.battleNumber(),
                   *factionToAct(state_.position),
                   order.attack,
                   state_.position.held,
                   state_.players,
                   {mapTypeOf(tables(), rolled), Battlefield::Source::RolledHere, rolled},
                   std::nullopt};
        state_.position = afterAttack(state_.position, order.attack);
    }

    void operator()(const DiceOrder& order) {
        Battle& battle = pendingBattle();
        battle.field = {mapTypeOf(tables(), order.dice), Battlefield::Source::RolledElsewhere,
                        order.dice};
    }

    void operator()(const TerrainOrder& order) {
        pendingBattle().field = {order.type, Battlefield::Source::Named, std::nullopt};
    }

    void operator()(const ResultOrder& order) {
        Battle& battle = pendingBattle();
        const BattleResult& result = battle.result.emplace(resultOf(board_, battle, order.score));
        state_.position = afterBattle(board_, state_.position, result.verdict.victor,
                                      result.prize ? result.prize->lead : 0);
    }

    void operator()(const TakeOrder& order) {
        for (const StrongholdId stronghold : order.strongholds) {
            refuseIf(whyNotTake(state_, stronghold));
            state_.battle->result->gains.push_back(stronghold);
            state_.position = afterTaking(board_, state_.position, stronghold);
        }
    }

    void operator()(const DoneOrder& /*order*/) {
        refuseIf(unlessIn<PrizePhase>(state_, "No Prize of Battle is open."));
        state_.position = afterPrize(board_, state_.position);
    }

private:
    [[nodiscard]] const MapTypeTables& tables() const { return board_.scenario().mapTypes; }

    Battle& pendingBattle() {
        refuseIf(unlessIn<BattlePhase>(state_, "No battle is being fought."));
        return *state_.battle;
    }

    State& state_;
    const Board& board_;
    Dice& dice_;
};

/// A narrow and a wide victory for each side, and a draw.
std::vector<Order> sampleResults(const RoutRule& rout) {
    std::vector<Order> samples;
    for (const Faction faction : factions) {
        samples.emplace_back(ResultOrder{Score::of(faction, rout.outright, rout.outright * 5 / 6)});
        samples.emplace_back(ResultOrder{Score::of(faction, rout.outright, rout.outright / 2)});
    }
    samples.emplace_back(
        ResultOrder{Score::of(Faction::First, rout.outright / 2, rout.outright / 2)});
    return samples;
}

} // namespace

State apply(State state, const Order& order, Dice& dice) {
    std::visit(Referee(state, dice), order);
    return state;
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
    for (const int percent : score.inflicted.values) {
        if (percent < 0 || percent > Score::most) {
            throw Refusal("Casualties run from 0 to 100%, so " + std::to_string(percent) +
                          " cannot be right.");
        }
    }
    BattleResult result{score, judge(board.scenario().rout, score), std::nullopt, {}};
    if (const std::optional<Faction> victor = result.verdict.victor) {
        result.prize =
            prizeOfBattle(board, battle.before, battle.attack, *victor, score.leadOf(*victor));
        result.gains = {result.prize->first};
    }
    return result;
}

Objection whyNotTarget(const State& state, StrongholdId target) {
    if (Objection objection = unlessIn<AttackPhase>(state, "No attack can be declared now.")) {
        return objection;
    }
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const Faction attacker = *factionToAct(state.position);
    const std::string& name = board[attacker].name;
    const StrongholdSet targets = targetsOf(board, held, attacker);
    if (targets.contains(target)) {
        return std::nullopt;
    }
    return (held[attacker].contains(target)
                ? "It is " + name + "'s turn to attack, and " + name + " already holds " +
                      board[target].name + ". "
                : "No Road joins " + board[target].name + " to a Stronghold of " + name + "'s. ") +
           name + " can attack " + inWords(board.names(targets), "or") + ".";
}

Objection whyNotAttack(const State& state, Attack attack) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const auto* phase = state.position.in<AttackPhase>();
    if (phase == nullptr || held[phase->attacker].contains(attack.target)) {
        return whyNotTarget(state, attack.target);
    }
    if (!held[phase->attacker].contains(attack.source)) {
        return board[phase->attacker].name + " does not hold " + board[attack.source].name +
               ", and so cannot attack from it.";
    }
    if (!board.neighbours(attack.source).contains(attack.target)) {
        return "No Road joins " + board[attack.source].name + " and " + board[attack.target].name +
               ".";
    }
    return std::nullopt;
}

Objection whyNotTake(const State& state, StrongholdId stronghold) {
    const Board& board = *state.board;
    const std::string& name = board[stronghold].name;
    if (Objection objection =
            unlessIn<PrizePhase>(state, name + " cannot be taken: no Prize of Battle is open.")) {
        return objection;
    }
    if (prizeChoices(board, state.position).contains(stronghold)) {
        return std::nullopt;
    }
    const PrizePhase& prize = *state.position.in<PrizePhase>();
    const Battle& battle = *state.battle;
    if (state.position.held[prize.victor].contains(stronghold)) {
        return battle.before[prize.victor].contains(stronghold)
                   ? board[prize.victor].name + " already holds " + name + "."
                   : name + " has already been gained in this battle.";
    }
    if (!prize.adjacent.contains(stronghold)) {
        std::vector<StrongholdId> chain = battle.result->gains;
        chain.insert(chain.begin(),
                     prize.victor == battle.attacker ? battle.attack.source : battle.attack.target);
        return "No Road joins " + name + " to " + inWords(board.names(chain), "or") +
               ". A choice must be adjacent to the victor's Stronghold in this battle, or to one "
               "gained in it.";
    }
    return name + " costs " + inShields(board.shields(stronghold)) + ", and the Prize has only " +
           std::to_string(prize.left.count) + " left.";
}

} // namespace thorns::crown
