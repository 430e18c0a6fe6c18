#include "rules/rounds/record/set_ups.hpp"

#include "core/post/links.hpp"
#include "core/text/direction.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/field_of_glory/record/lobby.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/words.hpp"

namespace thorns::rounds {
namespace {

bool maySeePassword(const Board& board, const Battle& battle, const Viewer& viewer) {
    return viewer.role == Viewer::Role::Referee ||
           (viewer.role == Viewer::Role::Player &&
            std::ranges::any_of(battle.sides.values, [&](const Combatant& it) {
                return board[it.playsFor].id == viewer.seat;
            }));
}

Post::Item setUpItem(const State& state, const Battle& battle, const ReportRequest& request) {
    const Board& board = *state.board;
    const Combatant& attacker = battle.sides[attacking];
    Post::Item item(bold("Battle " + std::to_string(battle.number) + ", " +
                         typed(board[battle.attack.target].name) + ":") +
                    " " + inColourOf(board, attacker.faction, fighterText(board, attacker)) +
                    " attacks " + fighterText(board, battle.sides[defending]) + ".");
    item.notes.push_back(
        "Map type: " + fieldText(battle.field) +
        (battle.field.proof.empty() ? "." : ", from \"" + typed(battle.field.proof) + "\"."));
    if (!armyOf(board, battle, attacking).empty() || !armyOf(board, battle, defending).empty()) {
        item.notes.push_back("Armies: " + armyText(board, battle, attacking) + " against " +
                             armyText(board, battle, defending) + ".");
    }
    if (maySeePassword(board, battle, request.viewer)) {
        item.notes.push_back("Password: " + typed(passwordOf(state, battle, request.seed)));
    }
    return item;
}

Line optionsText(const State& state, Faction faction) {
    const Board& board = *state.board;
    const auto left = static_cast<int>(std::ranges::count(state.toDeclare, faction));
    if (std::ranges::count(state.passed, faction) > 0) {
        return " has passed.";
    }
    const StrongholdSet targets = targetsOf(state, faction);
    if (left == 0 || targets.empty()) {
        return " has no attack left.";
    }
    std::vector<Faction> holders = board.factions();
    holders.push_back(Faction::Neutral);
    std::vector<std::string> parts;
    for (const Faction holder : holders) {
        std::vector<std::string> places;
        for (const StrongholdId id : targets& state.held[holder]) {
            const int shields = board.shields(id).count;
            places.push_back(board[id].name +
                             (shields == 1 ? "" : " (" + std::to_string(shields) + ")"));
        }
        if (!places.empty()) {
            parts.push_back((holder == Faction::Neutral ? "the neutrals" : board[holder].name) +
                            " at " + inWords(places, "or"));
        }
    }
    return (left > 1 ? " has " + counted(left, "attack") + ", and can attack " : " can attack ") +
           typed(joined(parts, "; ")) + ".";
}

} // namespace

std::string passwordOf(const State& state, const Battle& battle, Seed seed) {
    // Without vowels they spell no word, and no two of them look alike.
    constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz";
    Chance chance(bitsAt(Seed{~static_cast<std::uint64_t>(seed)},
                         static_cast<std::uint64_t>(state.round) * mostStrongholds +
                             indexOf(battle.attack.target)));
    std::string password = state.arranged()[Setting::Password];
    for (int count = 0; count < 6; ++count) {
        password += letters[static_cast<std::size_t>(chance.below(letters.size()))];
    }
    return password;
}

Line armyText(const Board& board, const Battle& battle, Faction side) {
    const std::string army = armyOf(board, battle, side);
    return army.empty() ? "an army of the player's choice" : typed(army);
}

Post setUpsPost(const State& state, const std::vector<const Battle*>& battles,
                const ReportRequest& request) {
    if (battles.empty()) {
        throw Refusal("A set-up needs an attack that awaits its result. " +
                      whatComesNext(state).plain());
    }
    Post post{
        {Post::Heading{momentOf(state) + (battles.size() == 1 ? ": the set-up" : ": the set-ups")},
         Post::Paragraph{"The defender creates the game, with these settings."}}};
    LobbyList lobby(*state.board, state.arranged(), "the round, the place and the attacker");
    lobby.addSettings({Setting::Module, Setting::MapSize, Setting::ForceSize, Setting::ScenarioType,
                       Setting::TurnLimit, Setting::Message, Setting::Reporter});
    if (request.viewer.role == Viewer::Role::Public) {
        lobby.add("Password", "the organiser sends it in private");
    }
    if (state.deadline && state.deadlineFor == Wait::Result) {
        lobby.add("Deadline", dueText(*state.deadline));
    }
    post.add(lobby.items());
    post.add(Post::Heading{battles.size() == 1 ? "The battle" : "The battles"});
    Post::List list;
    for (const Battle* battle : battles) {
        list.items.push_back(setUpItem(state, *battle, request));
    }
    post.add(std::move(list));
    if (std::ranges::any_of(battles, [](const Battle* it) { return !it->field.proof.empty(); })) {
        post.add(Post::Paragraph{
            "To check a battle's dice, put the line in quotes into any SHA-256 calculator, skip "
            "the "
            "letters in its answer, and read 0 as 10." +
            Line(state.lastScores ? " The line ends with the last round's scores, added up for the "
                                    "attackers and for the defenders."
                                  : "")});
    }
    return post;
}

Post reminderPost(const State& state, const ReportRequest& request) {
    if (state.phase == Phase::Over) {
        throw Refusal("The campaign is over, so there is nothing to remind anybody of.");
    }
    const Board& board = *state.board;
    Post post{{Post::Heading{"Reminder: " + typed(request.title) + ", " +
                             uncapitalised(momentOf(state))}}};
    Post::List late;
    if (const std::optional<Faction> faction = state.toAct()) {
        late.items.emplace_back(withPlayers(state, *faction) + " is to declare an attack.");
    }
    for (const Battle* battle : state.openBattles()) {
        late.items.emplace_back(bold(typed(board[battle->attack.target].name) + ":") + " " +
                                fighterText(board, battle->sides[attacking]) + " against " +
                                fighterText(board, battle->sides[defending]) +
                                " still awaits its result.");
    }
    post.add(late.items.empty() ? Post::Block(Post::Paragraph{whatComesNext(state)}) : late);
    if (state.deadline) {
        post.add(Post::Paragraph{
            deadlineReminder(*state.deadline, state.deadlineFor, request.calendar)});
    }
    if (!state.openBattles().empty()) {
        post.add(Post::Paragraph{"Please post the place, who won, and both armies' percentages."});
    }
    return post;
}

void addOptions(Post& post, const State& state) {
    Post::List list{true, {}};
    for (const Faction faction : state.order) {
        if (!state.held[faction].empty()) {
            list.items.emplace_back(withPlayers(state, faction) + optionsText(state, faction));
        }
    }
    post.add(Post::Heading{"The order of " + uncapitalised(momentOf(state))});
    post.add(std::move(list));
    post.add(Post::Paragraph{"A place has one Shield, or the number in brackets. One that has been "
                             "attacked is locked for the round: no other attack goes to it or "
                             "starts from it."});
}

} // namespace thorns::rounds
