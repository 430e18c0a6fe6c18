#include "rules/crown/play/explain.hpp"

#include "core/overloaded.hpp"
#include "core/text/direction.hpp"
#include "core/text/name_list.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

Line capitalsLinked(const Board& board) {
    return typed(board[board.capitalOf(Faction::Second)].name) + " and " +
           typed(board[board.capitalOf(Faction::First)].name) +
           " and an unbroken chain of Strongholds between them";
}

} // namespace

std::string playersOf(const State& state, Faction faction) {
    const std::vector<std::string>& team = state.arranged().teams[faction];
    if (state.arranged().playedByProgram[faction]) {
        return "the program";
    }
    return team.empty() ? isolated(state.players[faction]) : inWords(namesToShow(team));
}

Line withPlayers(const State& state, Faction faction) {
    return withPlayer((*state.board)[faction], playersOf(state, faction));
}

std::string momentOf(const State& state) {
    const int year = state.position.year;
    return state.position.in<OverPhase>() != nullptr ? "End of " + std::to_string(year)
                                                     : nameOf({year, state.battleNumber()});
}

std::string nameOf(BattleKey battle) {
    return std::to_string(battle.year) + ", battle " + std::to_string(battle.number);
}

Line whatComesNext(const State& state) {
    const Board& board = *state.board;
    const auto who = [&](Faction faction) {
        return withPlayer(board[faction], state.players[faction]);
    };
    return std::visit(
        Overloaded{
            [&](const InitiativePhase& /*phase*/) -> Line {
                return "Both factions have " +
                       inShields(board.shields(state.position.held[Faction::First])) +
                       ", so the organiser names who attacks first, or rolls for it.";
            },
            [&](const AttackPhase& phase) { return who(phase.attacker) + " is to attack."; },
            [&](const BattlePhase& phase) {
                return "The battle for " + typed(board[phase.attack.target].name) +
                       " awaits its result. " +
                       (state.arranged().isSolo()
                            ? "It is fought against the game's own AI."
                            : who(enemyOf(phase.attacker)) + " defends, and sets up the game.");
            },
            [&](const PrizePhase& phase) {
                return who(phase.victor) + " is choosing the Prize of Battle, with " +
                       inShields(phase.left) + " left.";
            },
            [&](const OverPhase& phase) { return outcomeHeadline(board, phase.outcome) + "."; },
        },
        state.position.phase);
}

std::string stepName(const State& before, const Order& order) {
    const Board& board = *before.board;
    const auto atTarget = [&] { return " at " + board[before.battle->attack.target].name; };
    return std::visit(
        Overloaded{
            [&](const SharedOrder& it) { return sharedStepName(board, it); },
            [](const StartOrder& /*it*/) { return std::string("the starting position"); },
            [](const FirstOrder& /*it*/) { return std::string("the choice of first attacker"); },
            [&](const AttackOrder& it) { return "the attack on " + board[it.attack.target].name; },
            [](const DiceOrder& /*it*/) { return std::string("the change of dice"); },
            [](const TerrainOrder& /*it*/) { return std::string("the change of map type"); },
            [&](const ResultOrder& /*it*/) { return "the result" + atTarget(); },
            [&](const ReportOrder& /*it*/) { return "the result" + atTarget(); },
            [&](const RuleOrder& /*it*/) { return "the ruling" + atTarget(); },
            [](const FoughtOrder& it) { return "fielding " + it.name; },
            [](const ProgramOrder& /*it*/) {
                return std::string("the change of the program's side");
            },
            [](const AlliesOrder& /*it*/) { return std::string("the change of allies"); },
            [](const CorrectOrder& it) { return "the correction of " + nameOf(it.battle); },
            [&](const TakeOrder& it) { return "taking " + inWords(board.names(it.strongholds)); },
            [](const DoneOrder& /*it*/) { return std::string("finishing the Prize"); },
        },
        order);
}

Line alliesPhrase(const Board& board, StrongholdSet held) {
    return alliesPhrase(board, allyOf(board, held));
}

Line alliesPhrase(const Board& board, std::optional<AllyId> ally) {
    return ally ? "with " + typed(board[*ally].name) + " allies" : "without allies";
}

Line allyTallyText(const Board& board, StrongholdSet held) {
    const std::vector<int> tally = allyTally(board, held);
    Line text;
    for (std::size_t ally = 0; ally < tally.size(); ++ally) {
        text += (ally == 0 ? "" : ", ") + typed(board.scenario().allies[ally].name) + " " +
                std::to_string(tally[ally]);
    }
    const bool anyWeight = std::ranges::any_of(tally, [](int weight) { return weight > 0; });
    return anyWeight && !allyOf(board, held) ? text + ": a tie gives no ally" : text;
}

Line outcomeText(const Board& board, const Battle& battle) {
    const BattleResult& result = *battle.result;
    Line text = bold(verdictHeadline(duelOf(board, battle), result));
    if (const Faction first = battle.attacker;
        !result.verdict.victor && result.score && result.score->leadOf(first) != 0) {
        // Logs have always given a draw as a pair.
        text = bold("Draw " + pairText(*result.score, first)) + " (" + typed(board[first].name) +
               " inflicted " + percent(result.score->inflicted[first]) + ", " +
               typed(board[enemyOf(first)].name) + " " +
               percent(result.score->inflicted[enemyOf(first)]) + ")";
    }
    if (result.verdict.victor) {
        text = inColourOf(board, *result.verdict.victor, text);
    }
    if (result.prize && result.prize->lead > 0) {
        text += " (+" + std::to_string(result.prize->lead) + ")";
    }
    if (!result.ruling.empty()) {
        text += " by ruling";
    }
    return result.prize ? text + " and gains " + typed(inWords(board.names(result.gains))) + "."
                        : text + ".";
}

std::string attackersFate(const Board& board, const Battle& battle, Verdict verdict) {
    return board[battle.attacker].name +
           (keepsAttacking(battle.attacker, verdict.victor) ? " may attack again in "
                                                            : " makes no more attacks in ") +
           std::to_string(battle.year) + ".";
}

std::string prizeArithmetic(const Board& board, Faction victor, const PrizeOfBattle& prize) {
    if (prize.isKept) {
        return "It " + keptPrizeText(prize);
    }
    if (prize.asRecorded) {
        return inShields(*prize.asRecorded) + ", as the file recorded it.";
    }
    const int hundredths = prize.lead * prize.losersShields.count;
    const std::string product = percent(prize.lead) + " of " + board[enemyOf(victor)].name + "'s " +
                                inShields(prize.losersShields) + " = " + decimal(hundredths);
    if (prize.share() < prize.minimum) {
        return product + ", raised to the " + inShields(prize.minimum) + " of " +
               board[prize.first].name + ".";
    }
    return hundredths % 100 == 0
               ? product + "."
               : product + ", rounded down to " + std::to_string(prize.share().count) + ".";
}

std::string keptPrizeText(const PrizeOfBattle& prize) {
    return "stays at " + inShields(prize.total()) + ", so the gains stand. This score would give " +
           std::to_string(std::max(prize.share(), prize.minimum).count) + ".";
}

Line outcomeHeadline(const Board& board, Outcome outcome) {
    return outcome.winner ? typed(board[*outcome.winner].name) + " wins the campaign"
                          : "The campaign is drawn";
}

Line outcomeGround(const Board& board, const Holdings& held) {
    const Outcome outcome = outcomeOf(board, held);
    const Faction ahead = outcome.winner.value_or(Faction::First);
    const std::string conquered = inShields(conqueredShields(board, held, ahead));
    if (!outcome.winner) {
        return "Each faction has conquered " + conquered + ".";
    }
    if (outcome.kind == Outcome::Kind::Link) {
        return typed(board[ahead].name) + " holds " + capitalsLinked(board) + ".";
    }
    return typed(board[ahead].name) + " has conquered " + conquered + " to " +
           typed(board[enemyOf(ahead)].name) + "'s " +
           std::to_string(conqueredShields(board, held, enemyOf(ahead)).count) + ".";
}

Line outlook(const Board& board, const Holdings& held) {
    const Outcome outcome = outcomeOf(board, held);
    const Faction ahead = outcome.winner.value_or(Faction::First);
    const std::string conquered = std::to_string(conqueredShields(board, held, ahead).count);
    if (!outcome.winner) {
        return "If it ended now: a draw, with " + conquered + " Shields conquered each.";
    }
    const Line wins = "If it ended now: " + typed(board[ahead].name) + " wins, ";
    if (outcome.kind == Outcome::Kind::Link) {
        return wins + "holding " + capitalsLinked(board) + ".";
    }
    return wins + conquered + " to " +
           std::to_string(conqueredShields(board, held, enemyOf(ahead)).count) +
           " in Shields conquered.";
}

} // namespace thorns::crown
