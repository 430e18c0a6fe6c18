#pragma once

#include "core/chained_game.hpp"
#include "rules/chronopia/log.hpp"
#include "rules/chronopia/state.hpp"

#include <mutex>

namespace thorns::chronopia {

/// Chronopia behind the interface that the shell knows. Each order is a moment, and so is the
/// opening of each turn.
class ChronopiaGame final : public ChainedGame<ChronopiaGame> {
public:
    ChronopiaGame(State state, Log log, Pointer before);

    /// The referee's, with every secret.
    [[nodiscard]] const State& state() const { return state_; }
    /// What this moment wrote.
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] bool endsTurn() const;
    /// For a moment that ends a turn. It is made once, since every save has all of them.
    [[nodiscard]] const Json& snapshot() const;

    [[nodiscard]] Played play(std::string_view order, Dice& dice) const override;
    [[nodiscard]] std::vector<std::string> orders() const override;
    [[nodiscard]] std::vector<Seat> seats() const override;
    [[nodiscard]] std::string moment() const override;
    [[nodiscard]] bool isOver() const override { return state_.phase == Phase::Over; }
    [[nodiscard]] Json status(const Viewer& viewer) const override;
    [[nodiscard]] Post summary(const Viewer& viewer) const override;
    [[nodiscard]] Json snapshots() const override;
    [[nodiscard]] Json thisYear() const override;
    [[nodiscard]] GamePtr resumed(const JsonReader& stored) const override;
    [[nodiscard]] std::vector<HistoryEntry> history() const override;
    [[nodiscard]] MapModel map(const Viewer& viewer) const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Post report(const ReportRequest& request) const override;

private:
    State state_;
    Log log_;
    mutable std::once_flag snapshotMade_;
    mutable std::shared_ptr<const Json> snapshot_;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const ChronopiaGame& asChronopia(const Game& game) {
    return dynamic_cast<const ChronopiaGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::chronopia
