#include "rules/crown/report.hpp"

#include "core/text.hpp"
#include "rules/crown/allies.hpp"
#include "rules/crown/chronicle.hpp"
#include "rules/crown/explain.hpp"
#include "rules/crown/sequence.hpp"
#include "rules/crown/victory.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

Post::Table standingsTable(const State& state) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    Post::Table table{
        {{"Faction"}, {"Strongholds", true}, {"Shields", true}, {"Conquered", true}, {"Ally"}}, {}};
    for (const Faction faction : factions) {
        const std::optional<AllyId> ally = allyOf(board, held[faction]);
        table.rows.push_back({withPlayer(board, faction, state.players[faction]),
                              std::to_string(held[faction].size()),
                              std::to_string(board.shields(held[faction]).count),
                              std::to_string(conqueredShields(board, held, faction).count),
                              ally ? typed(board[*ally].name) : "None"});
    }
    return table;
}

Post::List holdingsList(const State& state) {
    const Board& board = *state.board;
    Post::List list;
    for (const Faction faction : factions) {
        const StrongholdSet held = state.position.held[faction];
        list.items.push_back(bold(typed(board[faction].name)) + " holds " +
                             (held.empty() ? "nothing" : typed(inWords(board.names(held)))) + ".");
    }
    return list;
}

Line attacksLeft(const State& state) {
    const PerFaction<bool>& may = state.position.mayAttack;
    const std::string year = std::to_string(state.position.year);
    if (may[Faction::First] == may[Faction::Second]) {
        return (may[Faction::First] ? "Both factions may still attack in "
                                    : "Neither faction may attack again in ") +
               year + ".";
    }
    const Faction left = may[Faction::First] ? Faction::First : Faction::Second;
    return "Only " + typed((*state.board)[left].name) + " may still attack in " + year + ".";
}

/// Whose move it is and what is at stake, or who won and how.
Line situation(const State& state) {
    const Board& board = *state.board;
    if (state.position.in<OverPhase>() != nullptr) {
        return bold(whatComesNext(state)) + " " + outcomeGround(board, state.position.held);
    }
    return bold(momentOf(state) + ".") + " " + whatComesNext(state) + " " + attacksLeft(state);
}

void addStandings(Post& post, const State& state, const std::string& heading) {
    post.add(Post::Heading{heading});
    post.add(standingsTable(state));
    post.add(holdingsList(state));
    if (state.position.in<OverPhase>() == nullptr) {
        post.add(Post::Paragraph{outlook(*state.board, state.position.held)});
    }
}

void addYear(Post& post, const Board& board, const YearRecord& year) {
    if (year.battles.empty() && !year.tie && year.end == nullptr) {
        return;
    }
    post.add(Post::Heading{"Year " + std::to_string(year.year)});
    if (year.tie) {
        post.add(Post::Paragraph{"Shields are level: " + typed(board[year.tie->first].name) +
                                 " goes first, " +
                                 (year.tie->byLot ? "by lot." : "named by the organiser.")});
    }
    Post::List log{true, {}};
    for (const CrownGame* battle : year.battles) {
        log.items.push_back(logLine(battle->state()));
    }
    if (!log.items.empty()) {
        post.add(std::move(log));
    } else if (year.end != nullptr) {
        post.add(Post::Paragraph{"No attack was possible."});
    }
}

Line resultClause(const State& state) {
    const Board& board = *state.board;
    const BattleResult& result = *state.battle->result;
    const Line headline = bold(verdictHeadline(board, state.battle->attacker, result));
    if (!result.prize) {
        return headline + ".";
    }
    Line clause = headline + " (+" + std::to_string(result.prize->lead) + ") and gains " +
                  typed(inWords(board.names(result.gains))) + ".";
    if (const auto* prize = state.position.in<PrizePhase>()) {
        clause += " Still choosing, with " + inShields(prize->left) + " left.";
    }
    return clause;
}

} // namespace

Line logLine(const State& state) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    const auto army = [&](Faction faction) {
        return typed(board[faction].name) + " " + alliesPhrase(board, battle.before[faction]);
    };
    Line line = withPlayer(board, battle.attacker, battle.players[battle.attacker]) + ": attacks " +
                attackRoute(board, battle.attack) + ". => " + army(battle.attacker) + " against " +
                army(enemyOf(battle.attacker)) + ". " +
                typed(nameOf(board.scenario().mapTypes, battle.field.type));
    if (battle.field.source != Battlefield::Source::RolledHere) {
        line += " (" + mapTypeSource(battle.field) + ")";
    }
    return battle.result ? line + ". => " + resultClause(state) : line + ".";
}

Post campaignPost(const CrownGame& game, const ReportRequest& request) {
    const Board& board = *game.state().board;
    Chronicle chronicle = chronicleOf(game);
    const int firstYear = chronicle.years.front().year;
    const CrownGame* shown = &game;
    std::string heading = "Standings";
    if (request.year) {
        std::erase_if(chronicle.years,
                      [&](const auto& year) { return year.year != *request.year; });
        if (chronicle.years.empty() || chronicle.years.front().end != nullptr) {
            shown = &dynamic_cast<const CrownGame&>(*lastEntryOf(game, *request.year).game);
            heading += " at the end of " + std::to_string(*request.year);
        }
    }

    Post post;
    post.add(Post::Title{typed(request.title)});
    if (shown == &game || shown->state().position.in<OverPhase>() != nullptr) {
        post.add(Post::Paragraph{situation(shown->state())});
    }
    addStandings(post, shown->state(), heading);
    if (firstYear > board.scenario().firstYear && !request.year) {
        post.add(
            Post::Paragraph{"This log goes on from a saved year. Earlier battles are not in it."});
    }
    for (const YearRecord& year : chronicle.years) {
        addYear(post, board, year);
    }
    return post;
}

Post summaryPost(const State& state) {
    Post post;
    post.add(Post::Paragraph{situation(state)});
    if (state.battleUnderWay()) {
        post.add(Post::Paragraph{logLine(state)});
    }
    if (state.position.in<PrizePhase>() != nullptr) {
        const StrongholdSet choices = prizeChoices(*state.board, state.position);
        post.add(Post::Paragraph{
            "Can be taken next: " + typed(inWords(state.board->names(choices), "or")) + "."});
    }
    addStandings(post, state, "Standings");
    return post;
}

Post setUpPost(const State& state) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    const Lobby& lobby = board.scenario().lobby;
    const Faction defender = enemyOf(battle.attacker);
    const auto who = [&](Faction faction) {
        return withPlayer(board, faction, battle.players[faction]);
    };
    const auto army = [&](Faction faction) {
        return typed(board[faction].name) + " " + alliesPhrase(board, battle.before[faction]) +
               ". Tally: " + allyTallyText(board, battle.before[faction]) + ".";
    };

    Post post;
    post.add(Post::Heading{momentOf(state) + ": " + typed(board[battle.attack.target].name)});
    post.add(Post::Paragraph{who(battle.attacker) + " attacks " +
                             attackRoute(board, battle.attack) + ". " + who(defender) +
                             " defends, and sets up the game:"});
    post.add(Post::List{false,
                        {bold("Module:") + " " + typed(lobby.module),
                         bold("Map size:") + " " + typed(lobby.mapSize),
                         bold("Force size:") + " " + typed(lobby.forceSize),
                         bold("Map type:") + " " +
                             typed(nameOf(board.scenario().mapTypes, battle.field.type)) + " (" +
                             mapTypeSource(battle.field) + ")",
                         bold("Attacker:") + " " + army(battle.attacker),
                         bold("Defender:") + " " + army(defender)}});
    return post;
}

} // namespace thorns::crown
