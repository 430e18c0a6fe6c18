#include "rules/crown/record/finale.hpp"

#include "core/drawing/story_drawing.hpp"
#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/player_records.hpp"

#include <map>

namespace thorns::crown {
namespace {

/// "1164: Bohemond takes Tripoli, Beirut and 2 more."
Line yearInBrief(const YearRecord& year) {
    constexpr std::size_t mostNamed = 3;
    const Board& board = *year.end->state().board;
    const Holdings& held = year.end->state().position.held;
    Line text = bold(std::to_string(year.year) + ":");
    for (const Faction faction : factions) {
        const StrongholdSet gained = held[faction] - year.opening[faction];
        std::vector<StrongholdId> greatestFirst(gained.begin(), StrongholdSet::end());
        std::ranges::stable_sort(greatestFirst, std::greater{},
                                 [&](StrongholdId it) { return board.shields(it); });
        std::vector<std::string> names = board.names(greatestFirst);
        if (names.size() > mostNamed + 1) {
            names[mostNamed] = std::to_string(names.size() - mostNamed) + " more";
            names.resize(mostNamed + 1);
        }
        if (!names.empty()) {
            text += " " + inColourOf(board, faction, typed(board[faction].name)) + " takes " +
                    typed(inWords(names)) + ".";
        }
    }
    if (held != year.opening) {
        return text;
    }
    return text + (year.battles.empty()
                       ? " There is no fighting."
                       : " After " + counted(static_cast<int>(year.battles.size()), "battle") +
                             " the map is as it was.");
}

Line battleInHonours(const Board& board, const Battle& battle) {
    const Faction first = battle.result->verdict.victor.value_or(battle.attacker);
    const Score score = *battle.result->score;
    return withPlayer(board, first, battle.players[first]) +
           (battle.result->verdict.victor ? " beat " : " drew with ") +
           withPlayer(board, enemyOf(first), battle.players[enemyOf(first)]) + " " +
           std::to_string(score.inflicted[first]) + "-" +
           std::to_string(score.inflicted[enemyOf(first)]) + " at " +
           typed(board[battle.attack.target].name) + " in " + std::to_string(battle.year) + ".";
}

/// A ruled battle was not fought, and earns no honour.
void addBattleHonours(Post::List& list, const Board& board, const Chronicle& chronicle) {
    const Battle* greatest = nullptr;
    const Battle* closest = nullptr;
    const auto margin = [](const Battle* it) {
        return std::abs(it->result->score->leadOf(Faction::First));
    };
    std::map<StrongholdId, std::pair<int, int>> battlesAndCaptures;
    for (const CrownGame* moment : battlesOf(chronicle)) {
        const Battle* battle = &*moment->state().battle;
        ++battlesAndCaptures[battle->attack.target].first;
        for (const StrongholdId gain : battle->result->gains) {
            ++battlesAndCaptures[gain].second;
        }
        if (battle->result->score && battle->result->ruling.empty()) {
            greatest = battle->result->verdict.victor &&
                               (greatest == nullptr || margin(battle) > margin(greatest))
                           ? battle
                           : greatest;
            closest = closest == nullptr || margin(battle) < margin(closest) ? battle : closest;
        }
    }
    if (greatest != nullptr) {
        list.items.emplace_back(bold("Greatest victory:") + " " +
                                battleInHonours(board, *greatest));
    }
    if (closest != nullptr) {
        list.items.emplace_back(bold("Closest battle:") + " " + battleInHonours(board, *closest));
    }
    if (!battlesAndCaptures.empty()) {
        const auto [id, counts] = *std::ranges::max_element(
            battlesAndCaptures, {}, [](const auto& it) { return it.second; });
        list.items.emplace_back(bold("Most fought over:") + " " + typed(board[id].name) +
                                ", with " + counted(counts.first, "battle") + " and " +
                                counted(counts.second, "capture") + ".");
    }
}

/// The way between the capitals through the fewest of the winner's Strongholds.
std::vector<std::size_t> winningChain(const Board& board, StrongholdSet held) {
    std::vector<StrongholdSet> rings{StrongholdSet(board[Faction::First].capital)};
    while (!rings.back().contains(board[Faction::Second].capital)) {
        rings.push_back(rings.back() | (board.neighbours(rings.back()) & held));
    }
    StrongholdId next = board[Faction::Second].capital;
    std::vector<std::size_t> chain{indexOf(next)};
    for (rings.pop_back(); !rings.empty(); rings.pop_back()) {
        next = *(board.neighbours(next) & rings.back()).begin();
        chain.push_back(indexOf(next));
    }
    return chain;
}

Story storyOf(const Chronicle& chronicle, const State& end, const std::string& title) {
    const Board& board = *end.board;
    const Outcome outcome = end.position.in<OverPhase>()->outcome;
    Story story{title, outcomeHeadline(board, outcome).plain(), {}, {}};
    const auto addScene = [&](const State& state, const std::string& moment) {
        Story::Scene& scene = story.scenes.emplace_back(Story::Scene{mapOf(state), {}});
        scene.map.moment = moment;
        for (const Faction faction : factions) {
            scene.shares.emplace_back(board[faction].emblem.colour,
                                      state.board->shields(state.position.held[faction]).count);
        }
    };
    addScene(chronicle.start->state(), "The start");
    for (const YearRecord& year : chronicle.years) {
        addScene(year.end != nullptr ? year.end->state() : end, std::to_string(year.year));
    }
    for (const Faction faction : factions) {
        if (outcome.winner != enemyOf(faction)) {
            story.winners.push_back(board[faction].emblem);
        }
    }
    story.chainMeaning = "The bars count Shields.";
    if (const std::optional<Faction> holder = linkHolder(board, end.position.held)) {
        story.chain = winningChain(board, end.position.held[*holder]);
        story.chainMeaning += " The golden road is the winning chain from " +
                              board[board[Faction::Second].capital].name + " to " +
                              board[board[Faction::First].capital].name + ".";
    }
    return story;
}

} // namespace

Post finalePost(const CrownGame& game, const ReportRequest& request) {
    const State& state = game.state();
    const Board& board = *state.board;
    if (!game.isOver()) {
        throw Refusal("The finale is for a campaign that is over. " + game.whoseMove());
    }
    const Chronicle chronicle = chronicleOf(game);
    const std::optional<Faction> winner = state.position.in<OverPhase>()->outcome.winner;
    Post post{{Post::Title{winner ? inColourOf(board, *winner, withPlayers(state, *winner)) +
                                        " wins " + typed(request.title)
                                  : typed(request.title) + " ends in a draw"},
               Post::Paragraph{outcomeGround(board, state.position.held)}}};
    if (request.illustrated) {
        post.add(Post::Figure{
            std::make_shared<const Drawing>(drawingOf(storyOf(chronicle, state, request.title))),
            "The campaign, year by year"});
    }
    Post::List years;
    for (const YearRecord& year : chronicle.years) {
        if (year.end != nullptr) {
            years.items.emplace_back(yearInBrief(year));
        }
    }
    Post::List honours;
    addBattleHonours(honours, board, chronicle);
    if (const Line best = bestPlayerText(recordsOf(chronicle, chronicle.years.back(), state));
        !best.empty()) {
        honours.items.emplace_back(best);
    }
    for (auto& [heading, list] : {std::pair("The story", years), {"Honours", honours}}) {
        if (!list.items.empty()) {
            post.add(Post::Heading{heading});
            post.add(list);
        }
    }
    return post;
}

} // namespace thorns::crown
