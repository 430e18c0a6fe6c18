#pragma once

#include "rules/proxy/explain.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "shell/qt_text.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

class QCheckBox;

namespace thorns::proxy {

/// A panel built from the moment that is shown. It is replaced when that changes.
class Panel : public Column {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

protected:
    struct Choice {
        QString title;
        QString detail;
        Order order;
    };

    explicit Panel(const Workbench& bench, Look look = Look::Card);

    [[nodiscard]] const Workbench& bench() const { return bench_; }
    [[nodiscard]] const ProxyGame& game() const { return *game_; }
    [[nodiscard]] const State& state() const { return game_->state(); }
    template <class Id>
    [[nodiscard]] QString nameOf(Id id) const {
        return qt(state().name(id));
    }

    /// Plays an order, or shows why not over the map.
    void play(const Order& order) const;
    [[nodiscard]] QPushButton* orderButton(const QString& text, Order order,
                                           Look look = Look::Plain) const;
    [[nodiscard]] static QCheckBox* checkBox(const QString& text, bool checked);

    /// These are called only while this panel's moment is the one shown. Without `onLeader`, a
    /// click on a leader counts for the leader's area.
    void onMapClick(const std::function<void(AreaId)>& onArea,
                    const std::function<void(LeaderId)>& onLeader = {});
    /// Has a click on the map say what comes next, instead of nothing.
    void explainMapClicks();
    void markOnMap(const Areas& glowing, const Leaders& chosen = {}) const;

    /// What comes next, with the emblem and the player of the side that is to act.
    void addHeading();
    /// A list in which one click, or Enter, plays an order, or hands it to `instead`.
    QWidget* choiceList(const QString& name, const std::vector<Choice>& choices,
                        const std::function<void(const Order&)>& instead = {});
    [[nodiscard]] std::vector<Choice> leaderChoices(const Leaders& leaders,
                                                    LeaderOrder::Verb verb) const;
    /// A button that rolls, and a field for dice that were rolled elsewhere.
    void addDice(const QString& buttonText);
    /// Who rolls, and what they need.
    void addThrows();

    /// Sends a digit that is typed on the button of addDice to its field.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* faces_ = nullptr;
    const Workbench& bench_;
    ProxyGame::Pointer game_;
};

[[nodiscard]] QPixmap emblemPicture(Side side, int size = 24);

} // namespace thorns::proxy
