#pragma once

#include "core/game.hpp"
#include "rules/crown/orders.hpp"
#include "rules/crown/state.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace thorns::crown {

struct Correction;

/// Crown of Thorns behind the interface that the shell knows.
class CrownGame final : public Game {
public:
    /// How this moment came from the one before.
    struct Move {
        std::shared_ptr<const CrownGame> from;
        Order order;
        std::vector<int> dice;
        /// For a CorrectOrder, which only marks the moment: the chain before it is already right.
        std::shared_ptr<const Correction> correction;
        /// Taken from a file's stored record, and so not to be played again.
        bool recalled = false;
    };

    explicit CrownGame(State state, std::optional<Move> move = std::nullopt);
    CrownGame(const CrownGame&) = delete;
    CrownGame& operator=(const CrownGame&) = delete;
    ~CrownGame() override;

    [[nodiscard]] const State& state() const { return state_; }
    /// Nothing at the start of the campaign.
    [[nodiscard]] const std::optional<Move>& lastMove() const { return move_; }
    /// Every moment from the start to this one.
    [[nodiscard]] std::vector<const CrownGame*> moments() const;

    [[nodiscard]] std::shared_ptr<const CrownGame> self() const;
    /// Throws Refusal.
    [[nodiscard]] std::shared_ptr<const CrownGame> after(const Order& order, Dice& dice) const;
    [[nodiscard]] std::shared_ptr<const CrownGame>
    marked(const Order& order, std::shared_ptr<const Correction> correction) const;

    [[nodiscard]] Played play(std::string_view order, Dice& dice) const override;
    [[nodiscard]] std::vector<std::string> orders() const override;
    [[nodiscard]] std::vector<Seat> seats() const override;
    [[nodiscard]] Json status(const Viewer& viewer) const override;
    [[nodiscard]] Post summary(const Viewer& viewer) const override;
    [[nodiscard]] Json snapshots() const override;
    [[nodiscard]] Json thisYear() const override;
    [[nodiscard]] GamePtr resumed(const JsonReader& stored) const override;
    [[nodiscard]] std::vector<HistoryEntry> history() const override;
    [[nodiscard]] MapModel map(const Viewer& viewer) const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Simulator simulator(const ForecastRequest& request) const override;
    [[nodiscard]] Post report(const ReportRequest& request) const override;

private:
    State state_;
    // Mutable only so that the destructor can take a long chain apart.
    mutable std::optional<Move> move_;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const CrownGame& asCrown(const Game& game) {
    return dynamic_cast<const CrownGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::crown
