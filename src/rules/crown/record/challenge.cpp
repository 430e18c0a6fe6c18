#include "rules/crown/record/challenge.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/news.hpp"

namespace thorns::crown {
namespace {

Line armyText(const Board& board, const Battle& battle, Faction faction) {
    const std::optional<AllyId> ally = alliesOf(board, battle)[faction];
    const Line lists = armyListsText(board, faction, ally);
    return inColourOf(board, faction, typed(board[faction].name)) + " " +
           alliesPhrase(board, ally) + (lists.empty() ? "" : ". " + lists);
}

Line fighterOf(const State& state, Faction faction) {
    return withPlayer((*state.board)[faction], state.battle->players[faction]);
}

Post openingWithNews(const State& state, const Line& heading) {
    Post post;
    if (const Line news = comingVictory(state); !news.empty()) {
        post.add(Post::Paragraph{news});
    }
    post.add(Post::Heading{heading});
    return post;
}

Post::List lobbyList(const State& state, const ReportRequest& request) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    LobbyList list(board, state.arranged(), usualMessage(state));
    list.addSettings({Setting::Module, Setting::MapSize, Setting::ForceSize});
    list.addField(battle.field);
    list.add("Attacker", armyText(board, battle, battle.attacker));
    list.add("Defender", armyText(board, battle, enemyOf(battle.attacker)));
    list.addSettings({Setting::ScenarioType, Setting::TurnLimit});
    if (!state.arranged().isSolo()) {
        list.addPassword(state.arranged()[Setting::Password], request.viewer);
        list.addSettings({Setting::Message, Setting::Reporter});
    }
    if (const std::optional<Due> due = state.deadline) {
        list.add("Deadline", dueText(*due));
    }
    return list.items();
}

} // namespace

Line armyListsText(const Board& board, Faction faction, std::optional<AllyId> ally) {
    Line text = board[faction].army.empty() ? "" : "Army list: " + typed(board[faction].army);
    if (ally && !board[*ally].army.empty()) {
        text += (text.empty() ? "Allied list: " : ". Allied list: ") + typed(board[*ally].army);
    }
    return text;
}

std::string usualMessage(const State& state) {
    if (state.position.in<BattlePhase>() == nullptr) {
        return "The year, the battle and the attacker";
    }
    const std::string& opponent = state.battle->players[state.battle->attacker];
    return momentOf(state) + ", " + (*state.board)[state.battle->attack.target].name +
           (opponent.empty() ? "" : ", for " + isolated(opponent));
}

Post setUpPost(const State& state, const ReportRequest& request) {
    if (whyNoResult(state)) {
        throw Refusal("A set-up needs an attack that awaits its result. " +
                      whatComesNext(state).plain());
    }
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    const Line attack =
        fighterOf(state, battle.attacker) + " attacks " + attackRoute(board, battle.attack) + ". ";
    Post post =
        openingWithNews(state, momentOf(state) + ": " + typed(board[battle.attack.target].name));
    post.add(
        Post::Paragraph{attack + (state.arranged().isSolo()
                                      ? "Fight it as a custom battle against the game's own AI:"
                                      : fighterOf(state, enemyOf(battle.attacker)) +
                                            " defends, and sets up the game:")});
    post.add(lobbyList(state, request));
    return post;
}

Post reminderPost(const State& state, const ReportRequest& request) {
    if (state.position.in<OverPhase>() != nullptr) {
        throw Refusal("The campaign is over, so there is nothing to remind anybody of.");
    }
    Post post =
        openingWithNews(state, "Reminder: " + typed(request.title) + ", " + momentOf(state));
    const bool isFought = !whyNoResult(state);
    if (isFought) {
        const Battle& battle = *state.battle;
        post.add(Post::Paragraph{
            "The battle for " + typed((*state.board)[battle.attack.target].name) + ", " +
            fighterOf(state, battle.attacker) + " against " +
            fighterOf(state, enemyOf(battle.attacker)) + ", still awaits its result." +
            (battle.declared ? " It was declared on " + dateInWords(*battle.declared) + "." : "")});
    } else {
        post.add(Post::Paragraph{whatComesNext(state)});
    }
    if (const std::optional<Due> due = state.deadline) {
        post.add(Post::Paragraph{deadlineReminder(*due, state.deadlineFor, request.calendar)});
    }
    if (isFought) {
        post.add(Post::Paragraph{"Please post who won, and both armies' percentages."});
    }
    return post;
}

} // namespace thorns::crown
