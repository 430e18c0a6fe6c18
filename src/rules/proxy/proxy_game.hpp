#pragma once

#include "core/campaign/chained_game.hpp"
#include "rules/proxy/orders/orders.hpp"

namespace thorns::proxy {

/// What one step wrote into the record.
struct Entry {
    int turn = 1;
    /// Steps in a row that share it are one entry of the history.
    std::string chapter{};
    bool isBattle = false;
    Log log{};
    /// A player's order, as against a step that ran by itself or by a standing order.
    bool isOrder = false;
    bool scoresTurn = false;
    bool isRoll = false;
    /// The areas that a move left and entered.
    std::optional<std::pair<AreaId, AreaId>> march{};
};

/// War by Proxy behind the interface that the shell knows. An order and each forced step after it
/// is a moment of its own, which points at the one before.
class ProxyGame final : public ChainedGame<ProxyGame> {
public:
    ProxyGame(State state, Entry entry, Pointer before);

    /// The moment after `entry`, and after all that follows by itself.
    [[nodiscard]] static Pointer settled(State state, Entry entry, Pointer before);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Entry& entry() const { return entry_; }

    [[nodiscard]] std::string textOf(const Order& order) const {
        return formatOrder(*state_.scenario, order);
    }

    [[nodiscard]] Pointer respeltAfter(Pointer before, Respelling& respelling) const;
    /// The moment that this one is a respelt copy of, or else itself. It only serves to compare.
    [[nodiscard]] const ProxyGame* original() const { return original_; }

    [[nodiscard]] std::optional<Suggestion> suggestion() const override;
    [[nodiscard]] bool isProgramsTurn() const override { return suggestion().has_value(); }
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

    State state_;
    Entry entry_;
    const ProxyGame* original_ = this;
};

/// For a game that is known to be of this rule set.
[[nodiscard]] inline const ProxyGame& asProxy(const Game& game) {
    return dynamic_cast<const ProxyGame&>(game);
}

[[nodiscard]] const RuleSet& ruleSet();

} // namespace thorns::proxy
