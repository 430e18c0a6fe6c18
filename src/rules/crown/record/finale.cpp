#include "rules/crown/record/finale.hpp"

#include "core/drawing/story_drawing.hpp"
#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/player_records.hpp"

namespace thorns::crown {
namespace {

/// "1164: Bohemond takes Tripoli, Beirut and 2 more."
Line yearInBrief(const YearRecord& year) {
    const Board& board = *year.end->state().board;
    const Holdings& held = year.end->state().position.held;
    Line text = bold(std::to_string(year.year) + ":");
    for (const Faction faction : bothSides) {
        text += conquestsText(board, faction, held[faction] - year.opening[faction]);
    }
    if (held != year.opening) {
        return text;
    }
    return text + (year.battles.empty()
                       ? " There is no fighting."
                       : " After " + counted(static_cast<int>(year.battles.size()), "battle") +
                             " the map is as it was.");
}

std::vector<FoughtBattle> foughtIn(const Board& board, const Chronicle& chronicle) {
    std::vector<FoughtBattle> fought;
    for (const CrownGame* moment : battlesOf(chronicle)) {
        const Battle& battle = *moment->state().battle;
        fought.push_back({duelOf(board, battle), *battle.result, battle.attack.target,
                          battle.result->gains, std::to_string(battle.year)});
    }
    return fought;
}

/// The way between the capitals through the fewest of the winner's Strongholds.
std::vector<std::size_t> winningChain(const Board& board, StrongholdSet held) {
    std::vector<StrongholdSet> rings{StrongholdSet(board.capitalOf(Faction::First))};
    while (!rings.back().contains(board.capitalOf(Faction::Second))) {
        rings.push_back(rings.back() | (board.neighbours(rings.back()) & held));
    }
    StrongholdId next = board.capitalOf(Faction::Second);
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
        for (const Faction faction : bothSides) {
            scene.shares.emplace_back(board[faction].emblem.colour,
                                      state.board->shields(state.position.held[faction]).count);
        }
    };
    addScene(chronicle.start->state(), "The start");
    for (const YearRecord& year : chronicle.years) {
        addScene(year.end != nullptr ? year.end->state() : end, std::to_string(year.year));
    }
    for (const Faction faction : bothSides) {
        if (outcome.winner != enemyOf(faction)) {
            story.winners.push_back(board[faction].emblem);
        }
    }
    story.chainMeaning = "The bars count Shields.";
    if (const std::optional<Faction> holder = linkHolder(board, end.position.held)) {
        story.chain = winningChain(board, end.position.held[*holder]);
        story.chainMeaning += " The golden road is the winning chain from " +
                              board[board.capitalOf(Faction::Second)].name + " to " +
                              board[board.capitalOf(Faction::First)].name + ".";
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
    const Post::List honours = honoursOf(board, foughtIn(board, chronicle),
                                         recordsOf(chronicle, chronicle.years.back(), state));
    for (auto& [heading, list] : {std::pair("The story", years), {"Honours", honours}}) {
        if (!list.items.empty()) {
            post.add(Post::Heading{heading});
            post.add(list);
        }
    }
    return post;
}

} // namespace thorns::crown
