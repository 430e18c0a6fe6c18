#pragma once

#include "core/campaign/chained_game.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/crown/orders/orders.hpp"
#include "rules/field_of_glory/model/overview.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace thorns::crown {

struct Correction;

/// Crown of Thorns behind the interface that the shell knows.
class CrownGame final : public ChainedGame<CrownGame>, public HasOverview {
public:
    /// How this moment came from the one before.
    struct Move {
        const CrownGame* from;
        Order order;
        std::vector<int> dice;
        /// For a CorrectOrder, which only marks the moment: the chain before it is already right.
        std::shared_ptr<const Correction> correction;
        /// Taken from a file's stored record, and so not to be played again.
        bool recalled = false;
        /// What it takes to play it again.
        Calendar calendar{};
        std::string diceFrom{};
    };

    explicit CrownGame(State state, std::optional<Move> move = std::nullopt);

    [[nodiscard]] const State& state() const { return state_; }
    /// Nothing at the start of the campaign.
    [[nodiscard]] const std::optional<Move>& lastMove() const { return move_; }

    /// Throws Refusal.
    [[nodiscard]] std::shared_ptr<const CrownGame> after(const Order& order, Dice& dice,
                                                         const Calendar& calendar = {}) const;
    [[nodiscard]] std::shared_ptr<const CrownGame>
    marked(const Order& order, std::shared_ptr<const Correction> correction) const;

    [[nodiscard]] std::string textOf(const Order& order) const {
        return formatOrder(*state_.board, order);
    }

    /// Whether an order of that kind has been played.
    template <class Kind>
    [[nodiscard]] bool hasSeen() const {
        return std::ranges::any_of(moments(), [](const CrownGame* it) {
            return it->move_ && isOneOf<Kind>(it->move_->order);
        });
    }

    [[nodiscard]] Pointer respeltAfter(const Pointer& earlier, Respelling& respelling) const;

    [[nodiscard]] Overview overview() const override;
    [[nodiscard]] std::optional<Suggestion> suggestion() const override;
    [[nodiscard]] bool isProgramsTurn() const override;
    [[nodiscard]] std::vector<std::string> orders() const override;
    [[nodiscard]] std::vector<Seat> seats() const override;
    [[nodiscard]] std::string moment() const override;
    [[nodiscard]] std::string whoseMove() const override;
    [[nodiscard]] std::optional<Due> due() const override { return state_.deadline; }
    [[nodiscard]] bool isOver() const override {
        return state_.position.in<OverPhase>() != nullptr;
    }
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

    State state_;
    std::optional<Move> move_;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const CrownGame& asCrown(const Game& game) {
    return dynamic_cast<const CrownGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::crown
