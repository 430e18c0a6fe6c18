#pragma once

#include "core/campaign/game.hpp"
#include "core/campaign/reply.hpp"
#include "core/limits.hpp"

#include <span>

namespace thorns {

class Campaign;
struct ForecastRequest;
struct Simulator;
struct ThreadImport;

/// Offered where the program can weigh a position.
struct Advice {
    Simulator (*simulator)(const Game& game, const ForecastRequest& request);
    /// The map with rings on what is at stake.
    MapModel (*mapOfOptions)(const Game& game);
};

/// Offered where an earlier campaign can be taken over.
struct Threads {
    /// Plays a thread's log on a campaign that has not begun, with the Remedy orders agreed to.
    ThreadImport (*import)(const Campaign& start, std::string_view thread,
                           const std::vector<std::string>& agreed);
    /// The orders that give a new game the Roads as an earlier one corrected them.
    std::vector<std::string> (*roadsAsIn)(const Game& earlier, const Game& fresh);
};

/// Offered where two players can each keep a copy, and send their moves as text. It needs
/// StepCorrections too.
struct MailRules {
    /// Whether the game waits for the program's dice, and for nobody's choice.
    bool (*awaitsDice)(const Game& game);
    /// The order that rolls them.
    std::string_view roll;
    /// The seat whose choice is awaited, or nothing.
    std::string (*seatAwaited)(const Game& game);
    /// All that has happened since an earlier moment, a move at a time. Each detail has a line for
    /// each event.
    std::vector<HistoryEntry> (*accountSince)(const Game& game, const Game& earlier);
};

/// Offered where players send secret orders to a referee, and so each see a different game.
struct Sheets {
    /// Throws Refusal.
    Reply (*readReply)(const Game& game, const ReplyToRead& reply);
    /// In characters. It replaces limits::order.
    std::size_t longestOrder;
};

/// What the log says of corrected steps.
struct CorrectionNote {
    /// That of the first step. Anybody may read it.
    std::string moment;
    /// It quotes orders, and so may hold secrets.
    std::string details;
};

/// Offered where `correct` names steps by their numbers, as step_correction.hpp has it.
struct StepCorrections {
    GamePtr (*withNoteLogged)(const Game& game, const CorrectionNote& note);
    /// A saved order with names for its ids, which Game::play takes as the same order.
    std::string (*inPlainWords)(const Game& game, const std::string& order) =
        [](const Game& /*game*/, const std::string& order) { return order; };
    /// The order that makes the sides take their turns in `now` as in `was`, if they would not.
    std::optional<std::string> (*orderOfTurns)(const Game& was, const Game& now) =
        [](const Game& /*was*/, const Game& /*now*/) { return std::optional<std::string>(); };
};

/// Offered where the organiser says who takes part, on one of several maps.
struct LineUp {
    struct Map {
        std::string_view id;
        /// Its scenario's file in data/, without the ending.
        std::string_view file;
    };

    std::span<const Map> maps;
    /// The scenario with these factions, and with its Strongholds to be dealt. Throws Refusal.
    Json (*withFactions)(const JsonReader& scenario, const std::vector<std::string>& names);
};

/// Offered where a rule has changed since a release, for the readers of that release's files.
struct OldFormats {
    /// An order that a file of format 1 saved, in the words that now have the effect that it had.
    std::string (*orderOfFormat1)(const Game& game, const std::string& order);
    /// What a standing order answered in a game of format 2, whose messages leave that answer out.
    std::string (*answerOfFormat2)(const Game& game);
};

struct RuleSet {
    std::string_view id;
    std::string_view name;
    PeriodKind periodKind;
    /// Reads a scenario and, to go on from a finished period, its snapshot. Throws Refusal.
    GamePtr (*start)(const JsonReader& scenario, const std::optional<JsonReader>& snapshot);
    /// A scenario's or a saved period's file as a new campaign takes it, with what it leaves to
    /// chance filled in. Null where it is taken as it is.
    Json (*forNewCampaign)(const JsonReader& file, Seed seed) = nullptr;
    /// A sentence for each thing that keeps a game's scenario from being played as meant. Null
    /// where all such scenarios are refused.
    std::vector<std::string> (*doubtsAbout)(const Game& game) = nullptr;
    /// Whether a saved order is for the referee's eyes alone. Null where none is.
    bool (*isSecret)(std::string_view order) = nullptr;
    /// Whether a new campaign has OpenDice, unless it is given a seed.
    bool hasOpenDice = false;
    /// The kinds that it has besides the first four, which all have.
    std::span<const PostKind> furtherPosts{};

    // Each of these parts is null unless the rule set offers it.
    const Advice* advice = nullptr;
    const Threads* threads = nullptr;
    const MailRules* mail = nullptr;
    const Sheets* sheets = nullptr;
    const StepCorrections* stepCorrections = nullptr;
    const OldFormats* oldFormats = nullptr;
    const LineUp* lineUp = nullptr;

    [[nodiscard]] bool has(PostKind kind) const {
        return kind <= PostKind::Battles || std::ranges::count(furtherPosts, kind) > 0;
    }
    /// Whether viewers see different games.
    [[nodiscard]] bool hasSecrets() const { return sheets != nullptr; }
    [[nodiscard]] std::size_t longestOrder() const {
        return sheets != nullptr ? sheets->longestOrder : limits::order;
    }
    /// Whether an order, its step's name and its remarks may be shown to this viewer.
    [[nodiscard]] bool shows(std::string_view order, const Viewer& viewer) const {
        return viewer.role == Viewer::Role::Referee || isSecret == nullptr || !isSecret(order);
    }
};

} // namespace thorns
