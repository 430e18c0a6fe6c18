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

/// "A narrow win takes Tripoli, and a clear one could add Tartus and Margat."
Line gainsText(const Board& board, const Position& position, Attack attack, Faction victor) {
    constexpr std::size_t mostNamed = 3;
    Position fought = position;
    fought.phase = BattlePhase{holderOf(position.held, attack.source), attack};
    const PrizeOfBattle prize =
        prizeOfBattle(board, position.held, attack, victor, board.scenario().rout.lead);
    const Position won = afterVictory(board, fought, victor, prize);
    const Line first = typed(board[prize.first].name);
    if (won.in<PrizePhase>() == nullptr) {
        return "A narrow win takes " + first + ", and a clear one no more.";
    }
    const auto worth = [&](const PrizePlan& plan) {
        Shields all;
        for (const StrongholdId id : plan.picks) {
            all = all + board.shields(id);
        }
        return all;
    };
    std::vector<std::string> names =
        board.names(std::ranges::max(planPrize(board, won).best, {}, worth).picks);
    if (names.size() > mostNamed) {
        names[mostNamed - 1] = std::to_string(names.size() - mostNamed + 1) + " others";
        names.resize(mostNamed);
    }
    return "A narrow win takes " + first + ", a clear one also " + typed(inWords(names)) + ".";
}

/// `isOwn` says whether the reader would be the victor.
Line turningsText(const Board& board, const Position& position, Attack attack, Faction victor,
                  bool isOwn) {
    const std::string verb = isOwn ? "Winning" : "Losing";
    Line text;
    for (const Turning turning : turningsOf(board, position, attack, victor)) {
        const char* outcome =
            isOwn ? (turning.wins ? "win" : "save") : (turning.wins ? "lose" : "endanger");
        text += " " + bold((turning.margin > 1 ? verb + " by " + std::to_string(turning.margin)
                                               : (isOwn ? "Any win" : "Any loss")) +
                           " could " + outcome + " the campaign.");
    }
    return text;
}

Line withShields(const Board& board, StrongholdId id) {
    return typed(board[id].name) + " (" + std::to_string(board.shields(id).count) + ")";
}

Line armiesText(const State& state, Faction attacker, const Allies& allies) {
    const auto army = [&](Faction faction) {
        return withPlayer((*state.board)[faction], state.players[faction]) + " " +
               alliesPhrase(*state.board, allies[faction]);
    };
    return army(attacker) + " against " + army(enemyOf(attacker)) + ".";
}

Line clearWinText(const Board& board, const Holdings& held, Attack attack, Faction attacker) {
    const int lead = board.scenario().rout.lead;
    const auto share = [&](Faction victor) {
        return prizeOfBattle(board, held, attack, victor, lead).share();
    };
    return "A clear win is one by " + std::to_string(lead) + " points. It is worth " +
           inShields(share(attacker)) + " to " + typed(board[attacker].name) + ", or " +
           std::to_string(share(enemyOf(attacker)).count) + " to " +
           typed(board[enemyOf(attacker)].name) + ".";
}

void addAttacks(Post& post, const State& state, Faction attacker) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const Allies allies{
        {allyOf(board, held[Faction::First]), allyOf(board, held[Faction::Second])}};
    const std::vector<Attack> attacks = legalAttacks(board, held, attacker);
    post.add(Post::Heading{"Your move, " + withPlayer(board[attacker], state.players[attacker])});
    post.add(Post::Paragraph{bold(momentOf(state) + ".") + " " +
                             armiesText(state, attacker, allies) +
                             deadlineText(state.deadline, state.deadlineFor)});
    Post::List list{true, {}};
    for (const Attack attack : attacks) {
        list.items.emplace_back(
            bold(attackRoute(board, attack) + ".") + " " +
            gainsText(board, state.position, attack, attacker) + " You risk " +
            typed(board[attack.source].name) + "." +
            turningsText(board, state.position, attack, attacker, true) +
            turningsText(board, state.position, attack, enemyOf(attacker), false));
    }
    post.add(std::move(list));
    post.add(Post::Paragraph{
        clearWinText(board, held, attacks.front(), attacker) +
        " Anything but a win ends your attacks this year." +
        (board.scenario().options.mayPass ? " So does a pass, which you may choose." : "")});
}

void addStakes(Post& post, const State& state) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    post.add(Post::Heading{"At stake: " + attackRoute(board, battle.attack)});
    post.add(Post::Paragraph{bold(momentOf(state) + ".") + " " +
                             armiesText(state, battle.attacker, alliesOf(board, battle)) +
                             deadlineText(state.deadline, state.deadlineFor)});
    Post::List list;
    for (const Faction victor : {battle.attacker, enemyOf(battle.attacker)}) {
        list.items.emplace_back(inColourOf(board, victor, typed(board[victor].name) + ".") + " " +
                                gainsText(board, state.position, battle.attack, victor) +
                                turningsText(board, state.position, battle.attack, victor, true));
    }
    post.add(std::move(list));
    post.add(Post::Paragraph{clearWinText(board, battle.before, battle.attack, battle.attacker)});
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
                           withPlayer(board[prize.victor], state.players[prize.victor])});
    post.add(Post::Paragraph{
        bold(momentOf(state) + ".") + " " + verdictHeadline(duelOf(board, *state.battle), result) +
        "." + " The Prize: " + typed(prizeArithmetic(board, prize.victor, *result.prize))});
    post.add(Post::Paragraph{"Taken so far: " + listed(result.gains) + ". That leaves " +
                             bold(inShields(prize.left)) +
                             ". Can be taken next: " + listed(prizeChoices(board, state.position)) +
                             "." + deadlineText(state.deadline, state.deadlineFor)});
    const PrizePlans plans = planPrize(board, state.position);
    post.add(Post::Paragraph{plans.exact ? "The best whole choices:"
                                         : "The best of the whole choices that were tried:"});
    Post::List list{true, {}};
    for (const PrizePlan& plan : plans.best) {
        list.items.emplace_back(bold(listed(plan.picks) + ".") + " " +
                                typed(joined(plan.reasons, " ")));
    }
    post.add(std::move(list));
    post.add(Post::Paragraph{"You may choose otherwise. Each Stronghold needs a Road to yours in "
                             "this battle, or to one gained in it."});
}

} // namespace

bool addOptions(Post& post, const State& state) {
    if (const auto* turn = state.position.in<AttackPhase>()) {
        addAttacks(post, state, turn->attacker);
    } else if (state.position.in<BattlePhase>() != nullptr) {
        addStakes(post, state);
    } else if (const auto* prize = state.position.in<PrizePhase>()) {
        addPrize(post, state, *prize);
    } else {
        return false;
    }
    return true;
}

} // namespace thorns::crown
