#pragma once

#include "core/campaign/dice.hpp"
#include "core/campaign/period.hpp"
#include "core/campaign/report_request.hpp"
#include "core/drawing/chart.hpp"
#include "core/drawing/map_model.hpp"
#include "core/json/json.hpp"
#include "core/post/post.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace thorns {

class Game;
class Respelling;
using GamePtr = std::shared_ptr<const Game>;

struct HistoryEntry {
    enum class Kind : std::uint8_t { Start, Event, EventUnderWay, PeriodEnd };
    Kind kind{};
    int period = 0;
    std::string title;
    std::string detail;
    /// Names the moment outside its list, as on a map: "1163, after battle 2".
    std::string moment;
    /// The game as this entry left it.
    GamePtr game;
};

/// An order that the program would give.
struct Suggestion {
    std::string order;
    std::string reason;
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
    /// Nothing where the program has no order to give.
    [[nodiscard]] virtual std::optional<Suggestion> suggestion() const = 0;
    [[nodiscard]] virtual bool isProgramsTurn() const = 0;
    /// Moves that can be played now: all where they are few, samples where they are not.
    [[nodiscard]] virtual std::vector<std::string> orders() const = 0;
    [[nodiscard]] virtual std::vector<Seat> seats() const = 0;
    /// A few words that anybody may read: "1163, battle 2".
    [[nodiscard]] virtual std::string moment() const = 0;
    /// A sentence that anybody may read: whose move it is, or who has won.
    [[nodiscard]] virtual std::string whoseMove() const = 0;
    [[nodiscard]] virtual std::optional<Due> due() const { return std::nullopt; }
    [[nodiscard]] virtual bool isOver() const = 0;

    [[nodiscard]] virtual Json status(const Viewer& viewer) const = 0;
    /// The status in a few lines for people.
    [[nodiscard]] virtual Post summary(const Viewer& viewer) const = 0;
    /// A list with an object for each finished period. Each has its number under its kind's word,
    /// and RuleSet::start takes it. Where the rule set has secrets, only the referee may ask.
    [[nodiscard]] virtual Json snapshots(const Viewer& viewer) const = 0;
    /// Adds the referee's "snapshots", and "this_year" for what has happened since, to a file that
    /// readableJson will write.
    virtual void addRecordTo(Json& file) const = 0;
    /// For a game at its start: the game that a file's "snapshots", "this_year" and "status"
    /// describe, whatever the rules now say of the steps that led there. Throws Refusal.
    [[nodiscard]] virtual GamePtr resumed(const JsonReader& stored) const = 0;
    [[nodiscard]] virtual std::vector<HistoryEntry> history() const = 0;
    [[nodiscard]] virtual MapModel map(const Viewer& viewer) const = 0;
    [[nodiscard]] virtual Chart chart() const = 0;
    /// Refuses a post that there is nothing for, such as the set-up of no battle.
    [[nodiscard]] virtual Post report(const ReportRequest& request) const = 0;

private:
    /// Any order but those that all rule sets share.
    [[nodiscard]] virtual Played playOwn(std::string_view order, Dice& dice,
                                         const Calendar& calendar) const = 0;
};

[[nodiscard]] std::vector<int> finishedPeriods(const Game& game);

/// The last entry of a period: its end, or how far it has come. Refuses a period not yet begun.
[[nodiscard]] HistoryEntry lastEntryOf(const Game& game, int period,
                                       PeriodKind periodKind = PeriodKind::Year);

} // namespace thorns
