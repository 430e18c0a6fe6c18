#pragma once

#include "core/campaign/thread_import.hpp"
#include "rules/crown/import/logged_battle.hpp"
#include "rules/crown/model/state.hpp"

namespace thorns::crown {

/// Thrown where the rules do not let a thread go on.
struct Stop {
    int line = 0;
    std::string reason;
    std::vector<Remedy> remedies;
};

/// Turns a log's lines into orders, and notes where they disagree with the rules.
///
/// A battle's result and gains are played only when something needs them, since the lines under
/// it may tell of what happened first, and a later line may tell more of it.
class LinePlayer {
public:
    LinePlayer(ThreadImport& result, const std::vector<std::string>& agreed, bool hasTeams = false)
        : result_(result), agreed_(agreed), hasTeams_(hasTeams) {}

    [[nodiscard]] const State& state() const;
    void play(int line, const Order& order, std::optional<Date> day = std::nullopt);

    /// Whether a battle could come next, once the present one is finished.
    [[nodiscard]] bool couldDeclare(const LoggedBattle& battle) const;
    void declare(int line, const LoggedBattle& battle);
    /// A later line about the present battle.
    void revise(int line, const LoggedBattle& battle);
    /// Plays the result, and the gains as far as this one.
    void playUpTo(std::optional<StrongholdId> gain);
    void finishBattle();

private:
    [[nodiscard]] const Board& board() const { return *state().board; }
    void say(Finding::Kind kind, std::string text);
    [[nodiscard]] Attack attackOf(const LoggedBattle& battle);
    void checkAllies();
    void namePlayers();
    void playResult();
    void takeOneOf(const std::vector<StrongholdId>& wanted);
    /// Adds one of these Roads if the organiser has agreed to it, and otherwise stops to offer
    /// them.
    void needRoad(StrongholdId to, std::vector<StrongholdId> from, const std::string& reason);

    ThreadImport& result_;
    const std::vector<std::string>& agreed_;
    bool hasTeams_;
    std::optional<LoggedBattle> battle_;
    int line_ = 0;
};

} // namespace thorns::crown
