#pragma once

#include "core/campaign/chained_game.hpp"
#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"
#include "rules/chronopia/orders/orders.hpp"

namespace thorns::chronopia {

struct TurnDigest;

/// Chronopia behind the interface that the shell knows. Each order is a moment, and so is the
/// opening of each turn.
class ChronopiaGame final : public ChainedGame<ChronopiaGame> {
public:
    ChronopiaGame(State state, Log log, Pointer earlier);

    /// The referee's, with every secret.
    [[nodiscard]] const State& state() const { return state_; }
    /// What this moment wrote.
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] bool endsTurn() const;
    /// The moments that ended a turn, up to this one, and then this one if it did not.
    [[nodiscard]] std::vector<const ChronopiaGame*> turns() const;
    /// Those since the turn before ended, up to this one.
    [[nodiscard]] std::vector<const ChronopiaGame*> momentsOfTurn() const;
    [[nodiscard]] const ChronopiaGame& start() const { return *start_; }

    /// Of its turn, up to this moment. One that ends a turn keeps it.
    [[nodiscard]] std::shared_ptr<const TurnDigest> digest() const;

    [[nodiscard]] std::string textOf(const Order& order) const {
        return formatOrder(*state_.scenario, order);
    }

    [[nodiscard]] Pointer respeltAfter(Pointer earlier, Respelling& respelling) const;

    [[nodiscard]] std::optional<Suggestion> suggestion() const override;
    [[nodiscard]] bool isProgramsTurn() const override { return state_.isRunning; }
    [[nodiscard]] std::optional<Due> due() const override { return state_.deadline; }
    [[nodiscard]] std::vector<std::string> orders() const override;
    [[nodiscard]] std::vector<Seat> seats() const override;
    [[nodiscard]] std::string moment() const override;
    [[nodiscard]] std::string whoseMove() const override;
    [[nodiscard]] bool isOver() const override { return state_.phase == Phase::Over; }
    [[nodiscard]] Json status(const Viewer& viewer) const override;
    [[nodiscard]] Post summary(const Viewer& viewer) const override;
    [[nodiscard]] Json snapshots(const Viewer& viewer) const override;
    void addRecordTo(Json& file) const override;
    [[nodiscard]] GamePtr resumed(const JsonReader& stored) const override;
    [[nodiscard]] std::vector<HistoryEntry> history() const override;
    [[nodiscard]] MapModel map(const Viewer& viewer) const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Post report(const ReportRequest& request) const override;

private:
    [[nodiscard]] Played playOwn(std::string_view order, Dice& dice,
                                 const Calendar& calendar) const override;
    [[nodiscard]] Json snapshot() const;

    State state_;
    Log log_;
    // With these, a click in turn 50 costs no more than one in turn 1.
    const ChronopiaGame* start_;
    const ChronopiaGame* lastTurnEnd_;
    /// These two are for a moment that ends a turn.
    std::shared_ptr<const Json> snapshotToSave_;
    std::shared_ptr<const TurnDigest> digest_;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const ChronopiaGame& asChronopia(const Game& game) {
    return dynamic_cast<const ChronopiaGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::chronopia
