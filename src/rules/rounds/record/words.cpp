#include "rules/rounds/record/words.hpp"

#include "core/post/links.hpp"
#include "core/text/direction.hpp"
#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/rounds/play/fighters.hpp"

namespace thorns::rounds {
namespace {

Line namesOf(const Board& board, const std::vector<Faction>& factions) {
    std::vector<std::string> names;
    for (const Faction faction : factions) {
        names.push_back(board[faction].name);
    }
    return typed(inWords(names));
}

} // namespace

std::string momentOf(const State& state) {
    return state.phase == Phase::Over
               ? "The end"
               : (state.phase == Phase::Closed ? "End of round " : "Round ") +
                     std::to_string(state.round);
}

Line withPlayers(const State& state, Faction faction) {
    return inColourOf(
        *state.board, faction,
        withPlayer((*state.board)[faction], joined(namesToShow(playersOf(state, faction)), ", ")));
}

Line fighterText(const Board& board, const Combatant& side) {
    return withPlayer(board[side.faction], side.player);
}

Line whatComesNext(const State& state) {
    const auto open = static_cast<int>(state.openBattles().size());
    const std::string awaited =
        counted(open, "battle") + (open == 1 ? " awaits its result." : " await their results.");
    switch (state.phase) {
    case Phase::Order:
        return "The order of round 1 is still to be set.";
    case Phase::Declare:
        return withPlayers(state, *state.toAct()) + " is to attack." +
               (open > 0 ? " " + awaited : "");
    case Phase::Battles:
        return awaited;
    case Phase::Closed:
        return leadText(state);
    case Phase::Over:
        break;
    }
    const std::vector<Faction> leaders = leadersOf(state);
    return leaders.size() == 1 ? withPlayers(state, leaders.front()) + " wins the campaign."
                               : bold("The campaign is drawn.");
}

Line leadText(const State& state) {
    const std::vector<Faction> leaders = leadersOf(state);
    return namesOf(*state.board, leaders) + (leaders.size() == 1 ? " leads" : " lead") + " with " +
           counted(rankingOf(state).front().points, "point") + ".";
}

Line outcomeGround(const State& state) {
    const Board& board = *state.board;
    const std::vector<Standing> ranking = rankingOf(state);
    const std::vector<Faction> leaders = leadersOf(state);
    if (factionsIn(state).size() == 1) {
        return namesOf(board, leaders) + " is the last faction that holds a Stronghold.";
    }
    return "After " + counted(state.round, "round") + ", " + namesOf(board, leaders) +
           (leaders.size() == 1 ? " has " : " each have ") + counted(ranking[0].points, "point") +
           (leaders.size() == 1 ? ", and " + typed(board[ranking[1].faction].name) + " " +
                                      std::to_string(ranking[1].points) + "."
                                : ".");
}

Line resultText(const Board& board, const Battle& battle) {
    return verdictHeadline(duelOf(board, battle), *battle.result) +
           (battle.result->ruling.empty() ? "" : " by ruling");
}

Line fateText(const Board& board, const Battle& battle, bool isClosed) {
    const Line place = typed(board[battle.attack.target].name);
    const Faction defender = battle.sides[defending].faction;
    if (battle.isCapture()) {
        return typed(board[battle.sides[attacking].faction].name) + " takes " + place +
               (isClosed ? "." : " when the round closes.");
    }
    return defender == Faction::Neutral ? place + " stays neutral."
                                        : typed(board[defender].name) + " keeps " + place + ".";
}

Line logLine(const State& state, const Battle& battle) {
    const Board& board = *state.board;
    const Combatant& attacker = battle.sides[attacking];
    Line text = inColourOf(board, attacker.faction, fighterText(board, attacker)) + " attacks " +
                attackRoute(board, battle.attack) +
                (battle.reason.empty() ? "" : " (" + withLinks(battle.reason) + ")") +
                ", against " + fighterText(board, battle.sides[defending]) + ".";
    if (!battle.result) {
        return text;
    }
    text += " " + bold(resultText(board, battle)) +
            (battle.result->ruling.empty() ? "." : " (" + withLinks(battle.result->ruling) + ").");
    return battle.isCapture() ? text + " " + fateText(board, battle, state.phase == Phase::Closed)
                              : text;
}

Line remarkText(const Board& board, const Remark& remark) {
    switch (remark.kind) {
    case Remark::Kind::Note:
        return "Note: " + withLinks(remark.text);
    case Remark::Kind::Link:
        return "Report: " + withLinks(remark.text);
    case Remark::Kind::Player:
        return typed(isolated(remark.text)) + " takes over " + typed(board[remark.faction].name) +
               ".";
    case Remark::Kind::Event:
        break;
    }
    return withLinks(remark.text);
}

std::string figuresOf(const State& state, const Standing& standing) {
    std::vector<std::string> parts{standing.shields.count == 0 ? "out"
                                                               : inShields(standing.shields)};
    parts.insert(parts.end(), standing.regions.begin(), standing.regions.end());
    const std::vector<std::string>& counters = state.board->scenario().counters;
    for (std::size_t place = 0; place < counters.size(); ++place) {
        parts.push_back(counters[place] + " " +
                        std::to_string(state.counters[standing.faction][place]));
    }
    return joined(parts, ", ");
}

std::string orderRuleText(RoundRules::Order order) {
    return std::array{"The widest victory of the last round goes first",
                      "The faction with the fewest Shields goes first",
                      "Whoever went first goes last"}[indexOf(order)];
}

} // namespace thorns::rounds
