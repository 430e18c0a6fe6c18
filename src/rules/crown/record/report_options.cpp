#include "rules/crown/record/report_options.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/advice/prize_planner.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"

#include <utility>

namespace thorns::crown {
namespace {

/// A player who cannot point at the map needs names, so many purchases are told by the farthest.
std::string reachText(const Board& board, const Stake& stake, StrongholdSet reachBefore) {
    constexpr int mostNamed = 4;
    const StrongholdSet farthest = stake.reach - reachBefore - StrongholdSet(stake.first);
    if (stake.reach.size() <= mostNamed + 1) {
        return purchasesText(board, stake, mostNamed);
    }
    return board[stake.first].name +
           (farthest.empty() || farthest.size() > mostNamed + 1
                ? " and a choice of " + std::to_string(stake.reach.size() - 1) + " others"
                : " and more, as far as " + inWords(board.names(farthest), "or"));
}

/// "Won by 30 to 39: 3 Shields, for Tripoli and either Tartus or Krak des Chevaliers."
void addBands(Post::Item& item, const std::string& verb, const Board& board,
              const std::vector<Band>& bands) {
    StrongholdSet reachBefore;
    for (const auto& [least, most] : bands) {
        const std::string margins =
            std::to_string(least.fromLead) +
            (most.toLead == Score::most ? " or more" : " to " + std::to_string(most.toLead));
        const bool isExact = least.prize == most.prize;
        item.notes.push_back(Line(verb) + " by " + margins + ": " +
                             (isExact ? "" : std::to_string(least.prize.count) + " to ") +
                             inShields(most.prize) + (isExact ? ", for " : ", at most for ") +
                             typed(reachText(board, most, std::exchange(reachBefore, most.reach))) +
                             ".");
    }
}

Line withShields(const Board& board, StrongholdId id) {
    return typed(board[id].name) + " (" + std::to_string(board.shields(id).count) + ")";
}

Line armiesText(const State& state, Faction attacker, const Allies& allies) {
    const auto army = [&](Faction faction) {
        return withPlayer(*state.board, faction, state.players[faction]) + " " +
               alliesPhrase(*state.board, allies[faction]);
    };
    return army(attacker) + " against " + army(enemyOf(attacker)) + ".";
}

Line routText(const Board& board) {
    const RoutRule& rout = board.scenario().rout;
    return "A margin is the difference between the two percentages. A victory takes " +
           std::to_string(rout.outright) + "%, or " + std::to_string(rout.withLead) +
           "% with a margin of " + std::to_string(rout.lead) + ". In a draw nothing changes hands.";
}

void addAttacks(Post& post, const State& state, Faction attacker) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const Allies allies{
        {allyOf(board, held[Faction::First]), allyOf(board, held[Faction::Second])}};
    const std::vector<Attack> attacks = legalAttacks(board, held, attacker);
    post.add(Post::Heading{"Your move, " + withPlayer(board, attacker, state.players[attacker])});
    post.add(Post::Paragraph{(attacks.size() == 1 ? "There is one possible attack. It is fought by "
                                                  : "Choose an attack. Each is fought by ") +
                             armiesText(state, attacker, allies)});
    Post::List list{true, {}};
    for (const Attack attack : attacks) {
        Post::Item& item = list.items.emplace_back(
            bold(attackRoute(board, attack)) + ", " + inShields(board.shields(attack.target)) +
            " against " + std::to_string(board.shields(attack.source).count));
        for (const Faction victor : {attacker, enemyOf(attacker)}) {
            addBands(item, victor == attacker ? "Won" : "Lost", board,
                     bandsOf(board, held, attack, victor));
        }
    }
    post.add(std::move(list));
    post.add(Post::Paragraph{
        routText(board) + " Anything but a victory ends your attacks in " +
        std::to_string(state.position.year) + "." +
        (board.scenario().options.mayPass ? " So does a pass, which you may choose." : "")});
}

void addStakes(Post& post, const State& state) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    post.add(Post::Heading{"At stake: " + attackRoute(board, battle.attack)});
    post.add(Post::Paragraph{armiesText(state, battle.attacker, alliesOf(board, battle))});
    Post::List list;
    for (const Faction victor : {battle.attacker, enemyOf(battle.attacker)}) {
        Post::Item& item =
            list.items.emplace_back(bold("If " + typed(board[victor].name) + " wins"));
        addBands(item, "Won", board, bandsOf(board, battle.before, battle.attack, victor));
    }
    post.add(std::move(list));
    post.add(Post::Paragraph{routText(board) + " Anything but a victory ends " +
                             typed(board[battle.attacker].name) + "'s attacks in " +
                             std::to_string(battle.year) + "."});
}

void addPrize(Post& post, const State& state, const PrizePhase& prize) {
    const Board& board = *state.board;
    const BattleResult& result = *state.battle->result;
    const auto listed = [&](const auto& strongholds) {
        Line line;
        for (const StrongholdId id : strongholds) {
            line += (line.empty() ? "" : ", ") + withShields(board, id);
        }
        return line;
    };
    post.add(Post::Heading{"Your Prize, " +
                           withPlayer(board, prize.victor, state.players[prize.victor])});
    post.add(Post::Paragraph{
        bold(verdictHeadline(board, prize.attacker, result) + ".") +
        " The Prize: " + typed(prizeArithmetic(board, prize.victor, *result.prize))});
    post.add(Post::Paragraph{
        "Taken so far: " + listed(result.gains) + ". That leaves " + bold(inShields(prize.left)) +
        ". Can be taken next: " + listed(prizeChoices(board, state.position)) + "."});
    const PrizePlans plans = planPrize(board, state.position);
    post.add(Post::Paragraph{plans.exact ? "The best whole choices:"
                                         : "The best of the whole choices that were tried:"});
    Post::List list{true, {}};
    for (const PrizePlan& plan : plans.best) {
        list.items.emplace_back(bold(listed(plan.picks) + ".") + " " +
                                typed(joined(plan.reasons, " ")));
    }
    post.add(std::move(list));
    post.add(
        Post::Paragraph{"You may choose otherwise. Each Stronghold needs a Road to yours in "
                        "this battle, or to one gained in it. The link is a chain of Strongholds "
                        "that joins both capitals, and wins at the end of a year."});
}

} // namespace

void addOptions(Post& post, const State& state) {
    if (const auto* turn = state.position.in<AttackPhase>()) {
        addAttacks(post, state, turn->attacker);
    } else if (state.position.in<BattlePhase>() != nullptr) {
        addStakes(post, state);
    } else if (const auto* prize = state.position.in<PrizePhase>()) {
        addPrize(post, state, *prize);
    }
}

} // namespace thorns::crown
