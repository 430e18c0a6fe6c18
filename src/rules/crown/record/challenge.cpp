#include "rules/crown/record/challenge.hpp"

#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/news.hpp"

namespace thorns::crown {
namespace {

Line armyText(const Board& board, const Battle& battle, Faction faction) {
    return inColourOf(board, faction, typed(board[faction].name)) + " " +
           alliesPhrase(board, alliesOf(board, battle)[faction]);
}

Line passwordText(const State& state, const Viewer& viewer) {
    const std::string& password = state.arranged()[Setting::Password];
    if (password.empty()) {
        return "agree on one in private";
    }
    return viewer.role == Viewer::Role::Public ? "the organiser sends it in private"
                                               : typed(password);
}

Line fighterOf(const State& state, Faction faction) {
    return withPlayer(*state.board, faction, state.battle->players[faction]);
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
    Post::List list;
    const auto add = [&](const std::string& name, const Line& value) {
        list.items.emplace_back(bold(name + ":") + " " + value);
    };
    const auto addSettings = [&](std::initializer_list<Setting> settings) {
        for (const Setting setting : settings) {
            const std::string& own = state.arranged()[setting];
            add(labelOf(setting),
                own.empty() ? typed(usualSetting(state, setting)) : withLinks(own));
        }
    };
    addSettings({Setting::Module, Setting::MapSize, Setting::ForceSize});
    add("Map type", fieldText(board, battle.field));
    if (!battle.field.proof.empty()) {
        add("Dice", proofText(battle.field));
    }
    add("Attacker", armyText(board, battle, battle.attacker));
    add("Defender", armyText(board, battle, enemyOf(battle.attacker)));
    addSettings({Setting::ScenarioType, Setting::TurnLimit});
    if (!state.arranged().isSolo()) {
        add(labelOf(Setting::Password), passwordText(state, request.viewer));
        addSettings({Setting::Message, Setting::Reporter});
    }
    if (const std::optional<Due> due = state.deadline) {
        add("Deadline", dueText(*due));
    }
    return list;
}

} // namespace

std::string usualSetting(const State& state, Setting setting) {
    const Board& board = *state.board;
    const Lobby& lobby = board.scenario().lobby;
    switch (setting) {
    case Setting::Module:
        return lobby.module;
    case Setting::MapSize:
        return lobby.mapSize;
    case Setting::ForceSize:
        return lobby.forceSize;
    case Setting::ScenarioType:
        return "Open Battle";
    case Setting::TurnLimit:
        return "the game's default";
    case Setting::Reporter:
        return "the victor, or the defender after a draw";
    case Setting::Message:
        if (state.position.in<BattlePhase>() != nullptr) {
            const std::string& opponent = state.battle->players[state.battle->attacker];
            return momentOf(state) + ", " + board[state.battle->attack.target].name +
                   (opponent.empty() ? "" : ", for " + isolated(opponent));
        }
        return "The year, the battle and the attacker";
    default:
        return {};
    }
}

std::string settingOf(const State& state, Setting setting) {
    const std::string& own = state.arranged()[setting];
    return own.empty() ? usualSetting(state, setting) : own;
}

std::string labelOf(Setting setting) {
    return setting == Setting::Reporter ? "Result reported by" : capitalised(settingWord(setting));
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
        post.add(
            Post::Paragraph{bold(deadlineLabel(state.deadlineFor) + ": " + dueText(*due) + ".") +
                            (request.calendar.hasPassed(*due) ? " It has passed." : "") +
                            " If you need more time, please tell the organiser."});
    }
    if (isFought) {
        post.add(Post::Paragraph{"Please post who won, and both armies' percentages."});
    }
    return post;
}

} // namespace thorns::crown
