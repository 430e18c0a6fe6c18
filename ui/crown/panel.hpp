#pragma once

#include "rules/crown/crown_game.hpp"
#include "rules/crown/explain.hpp"
#include "shell/qt_text.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::crown {

/// A panel built from the moment that is shown. It is replaced when that changes.
class Panel : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

protected:
    explicit Panel(const Workbench& bench, Look look = Look::Card);

    [[nodiscard]] const Workbench& bench() const { return bench_; }
    [[nodiscard]] const CrownGame& game() const { return *game_; }
    [[nodiscard]] const State& state() const { return game_->state(); }
    [[nodiscard]] const Board& board() const { return *state().board; }
    [[nodiscard]] const Holdings& held() const { return state().position.held; }

    [[nodiscard]] QString nameOf(Faction faction) const { return qt(board()[faction].name); }
    [[nodiscard]] QString nameOf(StrongholdId id) const { return qt(board()[id].name); }
    /// With its player.
    [[nodiscard]] QString fullNameOf(Faction faction) const;
    [[nodiscard]] QPixmap emblemOf(Faction faction, int side = 24) const;

    /// Plays an order, or shows why not over the map.
    void play(const Order& order) const;
    /// `clicked` is called only while this panel's moment is the one shown.
    void onMapClick(std::function<void(StrongholdId)> clicked);

    void addHeading(Faction faction, const QString& text);
    /// The last step, if it chose Strongholds for a Prize.
    [[nodiscard]] const TakeOrder* lastTake() const;
    [[nodiscard]] QPushButton* takeBackButton(Look look) const;
    /// Take back and Correct, for the battle last fought.
    [[nodiscard]] QHBoxLayout* secondThoughts() const;

private:
    const Workbench& bench_;
    std::shared_ptr<const CrownGame> game_;
};

template <class Strongholds>
[[nodiscard]] std::vector<std::size_t> placesOf(const Strongholds& strongholds) {
    std::vector<std::size_t> places;
    for (const StrongholdId id : strongholds) {
        places.push_back(indexOf(id));
    }
    return places;
}

} // namespace thorns::crown
