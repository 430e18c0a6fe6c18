#pragma once

#include "core/campaign/calendar.hpp"
#include "core/campaign/dice.hpp"
#include "core/campaign/period.hpp"
#include "core/drawing/chart.hpp"
#include "core/drawing/map_model.hpp"
#include "core/json/json.hpp"
#include "core/limits.hpp"
#include "core/post/post.hpp"
#include "core/text/direction.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace thorns {

class Campaign;
class Game;
class Respelling;
struct ForecastRequest;
struct Simulator;
struct ThreadImport;
using GamePtr = std::shared_ptr<const Game>;

/// Who is looking. A rule set with secrets shows each viewer only what that viewer may know.
struct Viewer {
    enum class Role : std::uint8_t { Public, Referee, Player };
    Role role = Role::Public;
    /// For a player, the id of its seat.
    std::string seat{};

    [[nodiscard]] static Viewer referee() { return {Role::Referee}; }
    bool operator==(const Viewer&) const = default;
};

/// A side that somebody plays.
struct Seat {
    std::string id;
    std::string name;
    /// Empty until a player is named.
    std::string player;
    /// Where several take turns, of whom `player` is one.
    std::vector<std::string> team{};

    [[nodiscard]] std::string withPlayer() const {
        return player.empty() ? name : name + " (" + isolated(player) + ")";
    }
    /// The team, or else the one player if there is one.
    [[nodiscard]] std::vector<std::string> everybody() const {
        return team.empty() && !player.empty() ? std::vector{player} : team;
    }
};

struct HistoryEntry {
    enum class Kind : std::uint8_t { Start, Event, EventUnderWay, YearEnd };
    Kind kind{};
    int year = 0;
    std::string title;
    std::string detail;
    /// Names the moment outside its list, as on a map: "1163, after battle 2".
    std::string moment;
    /// The game as this entry left it.
    GamePtr game;
};

/// Campaign: standings and log. Latest: the last event, and whose move it is. SetUp: the pending
/// battle, for its players. Battles: one table, for a spreadsheet. Options: what can be done now,
/// and what it is worth. Reminder: what is due. Receipt: what is held of a player's sheet.
enum class PostKind : std::uint8_t { Campaign, Latest, SetUp, Battles, Options, Reminder, Receipt };

/// An order that the program would give.
struct Suggestion {
    std::string order;
    std::string reason;
};

/// What the log says of corrected steps.
struct CorrectionNote {
    /// That of the first step. Anybody may read it.
    std::string moment;
    /// It quotes orders, and so may hold secrets.
    std::string details;
};

/// A player's e-mail to the referee.
struct ReplyToRead {
    std::string_view text;
    /// If it is empty, the seat is looked for in the text.
    std::string seat{};
    /// Its orders are added to the sheet that is held, instead of replacing it.
    bool isPostscript = false;
};

/// What that was taken for.
struct Reply {
    struct Line {
        /// Unread is for a line outside a filled form that does not look like an order.
        enum class Verdict : std::uint8_t { Held, Doubtful, Unreadable, Unread, LeftOut };
        Verdict verdict{};
        std::string text;
        /// Why it is not simply held.
        std::string reason{};
    };

    std::string seat;
    /// Holds the lines that are held or doubtful.
    std::string order{};
    std::vector<Line> lines{};
    /// Why the text as a whole may not mean what it was taken for, if it may not.
    std::string doubt{};

    /// Whether it can be held without the referee's agreement.
    [[nodiscard]] bool isCertain() const {
        return doubt.empty() && std::ranges::none_of(lines, [](const Line& it) {
                   return it.verdict == Line::Verdict::Doubtful ||
                          it.verdict == Line::Verdict::Unreadable;
               });
    }
};

struct ReportRequest {
    std::string title;
    Viewer viewer;
    /// One year only, instead of the whole campaign.
    std::optional<int> year;
    PostKind kind = PostKind::Campaign;
    /// With maps and the chart.
    bool illustrated = false;
    /// In a game by mail, the latest event reaches back at least to this moment.
    const Game* since = nullptr;
    Calendar calendar{};
};

/// One moment of a campaign under some rule set, with the past that led to it. Immutable.
class Game : public std::enable_shared_from_this<Game> {
public:
    struct Played {
        GamePtr game;
        /// The order in its one canonical spelling.
        std::string order;
        /// What Undo calls the step: "the attack on Tripoli".
        std::string name;
        /// Sentences on how the order was understood, where that is not plain.
        std::vector<std::string> remarks;
        /// It took earlier moves out of the record.
        bool withdraws = false;
        /// The seats whose choice it was, where a rule set tells. A roll is nobody's.
        std::vector<std::string> seats{};
        /// Like a note, it is no move, and means the same at any moment.
        bool isAside = false;
        /// The instant that a named zone gave. It comes back as Calendar::resolved in a replay.
        std::optional<std::chrono::sys_seconds> due{};
        /// Says what it changes, if by mail the other player must agree to it.
        std::string needsConsent{};
    };

    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    /// The one gate for every order. Throws Refusal.
    [[nodiscard]] Played play(std::string_view order, Dice& dice,
                              const Calendar& calendar = {}) const;
    /// This moment and all before it, with a player's name put right.
    [[nodiscard]] virtual GamePtr respelt(Respelling& respelling) const = 0;
    /// An order that a file of format 1 saved, in the words that now have the effect that it had.
    [[nodiscard]] virtual std::string orderOfFormat1(const std::string& order) const {
        return order;
    }
    /// A saved order with names for its ids, which play() takes as the same order.
    [[nodiscard]] virtual std::string inPlainWords(const std::string& order) const { return order; }
    /// Refuses, unless the rule set's steps can be corrected.
    [[nodiscard]] virtual GamePtr withCorrectionLogged(const CorrectionNote& note) const;
    /// Nothing where the program has no order to give.
    [[nodiscard]] virtual std::optional<Suggestion> suggestion() const { return std::nullopt; }
    [[nodiscard]] virtual bool isProgramsTurn() const { return false; }
    /// Moves that can be played now: all where they are few, samples where they are not.
    [[nodiscard]] virtual std::vector<std::string> orders() const = 0;
    [[nodiscard]] virtual std::vector<Seat> seats() const = 0;
    /// A few words that anybody may read: "1163, battle 2".
    [[nodiscard]] virtual std::string moment() const = 0;
    /// A sentence that anybody may read: whose move it is, or who has won.
    [[nodiscard]] virtual std::string whoseMove() const { return {}; }
    [[nodiscard]] virtual std::optional<Due> due() const { return std::nullopt; }
    [[nodiscard]] virtual bool isOver() const = 0;

    [[nodiscard]] virtual Json status(const Viewer& viewer) const = 0;
    /// The status in a few lines for people.
    [[nodiscard]] virtual Post summary(const Viewer& viewer) const = 0;
    /// A list with an object for each finished year. Each has its number under "year" or "turn",
    /// and RuleSet::start takes it. Where the rule set has secrets, only the referee may ask.
    [[nodiscard]] virtual Json snapshots(const Viewer& viewer) const = 0;
    /// The referee's, for readableJson alone. A rule set with large snapshots has them
    /// preformatted.
    [[nodiscard]] virtual Json snapshotsToSave() const;
    /// What has happened since the last snapshot, or null at the end.
    [[nodiscard]] virtual Json thisYear() const = 0;
    /// For a game at its start: the game that a file's "snapshots", "this_year" and "status"
    /// describe, whatever the rules now say of the steps that led there. Throws Refusal.
    [[nodiscard]] virtual GamePtr resumed(const JsonReader& stored) const = 0;
    [[nodiscard]] virtual std::vector<HistoryEntry> history() const = 0;
    /// For a game by mail: all that has happened since an earlier moment, a move at a time. Each
    /// detail has a line for each event.
    [[nodiscard]] virtual std::vector<HistoryEntry> accountSince(const Game& /*earlier*/) const {
        return {};
    }
    [[nodiscard]] virtual MapModel map(const Viewer& viewer) const = 0;
    /// With halos on what is at stake, for the post of PostKind::Options.
    [[nodiscard]] virtual MapModel mapOfOptions() const { return map({}); }
    [[nodiscard]] virtual Chart chart() const = 0;
    /// Refuses, unless the rule set has a forecast.
    [[nodiscard]] virtual Simulator simulator(const ForecastRequest& request) const;
    /// Refuses a post that there is nothing for, such as the set-up of no battle.
    [[nodiscard]] virtual Post report(const ReportRequest& request) const = 0;

private:
    /// Any order but those that all rule sets share.
    [[nodiscard]] virtual Played playOwn(std::string_view order, Dice& dice,
                                         const Calendar& calendar) const = 0;
};

/// What a rule set offers if two players can each keep a copy, and send their moves as text.
struct MailRules {
    /// Whether the game waits for the program's dice, and for nobody's choice.
    bool (*awaitsDice)(const Game& game);
    /// The order that rolls them.
    std::string_view roll;
    /// The seat whose choice is awaited, or nothing.
    std::string (*seatAwaited)(const Game& game);
    /// What a standing order answered in a game of format 2, whose messages leave that answer out.
    std::string (*answerOfFormat2)(const Game& game);
};

struct RuleSet {
    std::string_view id;
    std::string_view name;
    Period period;
    /// Reads a scenario and, to go on from a finished year, its snapshot. Throws Refusal.
    GamePtr (*start)(const JsonReader& scenario, const std::optional<JsonReader>& snapshot);
    /// Plays a thread's log on a campaign that has not begun, with the Remedy orders agreed to.
    /// Null where threads cannot be read.
    ThreadImport (*importThread)(const Campaign& start, std::string_view thread,
                                 const std::vector<std::string>& agreed) = nullptr;
    bool hasForecast = false;
    /// Whether viewers see different things.
    bool hasSecrets = false;
    /// Whether a saved order is for the referee's eyes alone. Null where none is.
    bool (*isSecret)(std::string_view order) = nullptr;
    /// A scenario's or a saved year's file as a new campaign takes it, with what it leaves to
    /// chance filled in. Null where it is taken as it is.
    Json (*complete)(const JsonReader& file, Seed seed) = nullptr;
    /// A sentence for each thing that keeps a game's scenario from being played as meant. Null
    /// where all such scenarios are refused.
    std::vector<std::string> (*doubtsAbout)(const Game& game) = nullptr;
    /// Whether it has the posts Options and Reminder, and suggests orders.
    bool advises = false;
    /// The orders that give a new game the Roads as an earlier one corrected them. Null without
    /// Roads.
    std::vector<std::string> (*roadsAsIn)(const Game& earlier, const Game& fresh) = nullptr;
    /// Whether `correct` names steps by their numbers, as step_correction.hpp has it.
    bool correctsSteps = false;
    const MailRules* mail = nullptr;
    /// Null where players send no order sheets. Throws Refusal.
    Reply (*readReply)(const Game& game, const ReplyToRead& reply) = nullptr;
    /// In characters.
    std::size_t longestOrder = limits::order;

    /// Whether an order, its step's name and its remarks may be shown to this viewer.
    [[nodiscard]] bool shows(std::string_view order, const Viewer& viewer) const {
        return viewer.role == Viewer::Role::Referee || isSecret == nullptr || !isSecret(order);
    }
};

/// The order by which every rule set names a player.
[[nodiscard]] std::string playerOrder(const Seat& seat, std::string_view player);

/// A warning for each player who is on more than one side.
[[nodiscard]] std::vector<std::string> sharedPlayers(const std::vector<Seat>& seats);

/// The viewer meant by the name of a seat or its player, or by "referee" or "public". Throws
/// Refusal.
[[nodiscard]] Viewer viewerNamed(const Game& game, std::string_view name);

/// The public, the referee and each player.
[[nodiscard]] std::vector<Viewer> viewersOf(const Game& game);
/// "The public", "Elves (Alice)".
[[nodiscard]] std::string nameOf(const Game& game, const Viewer& viewer);

[[nodiscard]] std::vector<int> finishedYears(const Game& game);

/// The last entry of a year: its end, or how far it has come. Refuses a year not yet begun.
[[nodiscard]] HistoryEntry lastEntryOf(const Game& game, int year, Period period = Period::Year);

} // namespace thorns
