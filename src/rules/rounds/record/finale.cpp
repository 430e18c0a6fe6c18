#include "rules/rounds/record/finale.hpp"

#include "core/drawing/story_drawing.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/honours.hpp"
#include "rules/rounds/art/map.hpp"
#include "rules/rounds/record/report_tables.hpp"
#include "rules/rounds/record/words.hpp"

namespace thorns::rounds {
namespace {

Story storyOf(const Chronicle& chronicle, const std::string& title) {
    const State& end = chronicle.now->state();
    const std::vector<Faction> leaders = leadersOf(end);
    Story story{title,
                leaders.size() == 1 ? (*end.board)[leaders.front()].name + " wins the campaign"
                                    : "The campaign is drawn",
                {},
                {}};
    story.chainMeaning = "The bars count points.";
    for (const Faction faction : leaders) {
        story.winners.push_back((*end.board)[faction].emblem);
    }
    const auto addScene = [&](const State& state, const std::string& moment) {
        Story::Scene& scene = story.scenes.emplace_back(Story::Scene{mapOf(state), {}});
        scene.map.moment = moment;
        for (const Standing& standing : standingsOf(state)) {
            scene.shares.emplace_back((*end.board)[standing.faction].emblem.colour,
                                      standing.points);
        }
    };
    addScene(chronicle.start->state(), "The start");
    for (const RoundRecord& round : chronicle.closed) {
        addScene(round.state(), "Round " + std::to_string(round.state().round));
    }
    return story;
}

} // namespace

Line roundInBrief(const State& closed) {
    const Board& board = *closed.board;
    Owners gained;
    Owners lost;
    for (const auto& battle : closed.battles) {
        if (battle->isCapture()) {
            gained[battle->sides[attacking].faction].insert(battle->attack.target);
            lost[battle->sides[defending].faction].insert(battle->attack.target);
        }
    }
    Line text;
    for (const Faction faction : closed.order) {
        text += conquestsText(board, faction, gained[faction]);
    }
    for (const Faction faction : closed.order) {
        if (closed.held[faction].empty() && !lost[faction].empty()) {
            text += " " + bold(typed(board[faction].name) + " is out.");
        }
    }
    return text.empty() ? " Nothing changes hands." : text;
}

Post finalePost(const RoundsGame& game, const ReportRequest& request) {
    if (!game.isOver()) {
        throw Refusal("The finale is for a campaign that is over. " + game.whoseMove());
    }
    const State& state = game.state();
    const Chronicle chronicle = chronicleOf(game);
    const std::vector<Faction> leaders = leadersOf(state);
    Post post{{Post::Title{leaders.size() == 1 ? withPlayers(state, leaders.front()) + " wins " +
                                                     typed(request.title)
                                               : typed(request.title) + " ends in a draw"},
               Post::Paragraph{outcomeGround(state)}}};
    if (request.illustrated) {
        post.add(Post::Figure{
            std::make_shared<const Drawing>(drawingOf(storyOf(chronicle, request.title))),
            "The campaign, round by round"});
    }
    post.add(standingsTable(state));
    Post::List story;
    std::vector<FoughtBattle> fought;
    for (const State* round : chronicle.rounds()) {
        const std::string name = "round " + std::to_string(round->round);
        story.items.emplace_back(bold(capitalised(name) + ":") + roundInBrief(*round));
        for (const auto& battle : round->battles) {
            const StrongholdId target = battle->attack.target;
            fought.push_back({duelOf(*state.board, *battle), *battle->result, target,
                              std::vector(battle->isCapture() ? 1 : 0, target), name});
        }
    }
    const Post::List honours = honoursOf(*state.board, fought, recordsOf(state));
    for (auto& [heading, list] : {std::pair("The story", story), {"Honours", honours}}) {
        if (!list.items.empty()) {
            post.add(Post::Heading{heading});
            post.add(list);
        }
    }
    return post;
}

} // namespace thorns::rounds
