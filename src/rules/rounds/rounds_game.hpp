#pragma once

#include "core/campaign/chained_game.hpp"
#include "core/campaign/rule_set.hpp"
#include "rules/field_of_glory/model/overview.hpp"
#include "rules/rounds/orders/orders.hpp"

namespace thorns::rounds {

/// A campaign of many factions behind the interface that the shell knows.
class RoundsGame final : public ChainedGame<RoundsGame>, public HasOverview {
public:
    RoundsGame(Pointer before, State state, std::optional<Remark> remark = std::nullopt);

    [[nodiscard]] const State& state() const { return state_; }
    /// What this moment added to the log.
    [[nodiscard]] const std::optional<Remark>& remark() const { return remark_; }

    [[nodiscard]] std::string textOf(const Order& order) const {
        return formatOrder(*state_.board, order);
    }
    [[nodiscard]] Pointer respeltAfter(Pointer earlier, Respelling& respelling) const;

    [[nodiscard]] Overview overview() const override;
    [[nodiscard]] std::optional<Suggestion> suggestion() const override { return std::nullopt; }
    [[nodiscard]] bool isProgramsTurn() const override { return false; }
    [[nodiscard]] std::vector<std::string> orders() const override;
    [[nodiscard]] std::vector<Seat> seats() const override;
    [[nodiscard]] std::string moment() const override;
    [[nodiscard]] std::string whoseMove() const override;
    [[nodiscard]] std::optional<Due> due() const override { return state_.deadline; }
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

    State state_;
    std::optional<Remark> remark_;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const RoundsGame& asRounds(const Game& game) {
    return dynamic_cast<const RoundsGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::rounds
