#pragma once

#include "rules/proxy/proxy_game.hpp"
#include "rules/proxy/record/explain.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/step_panel.hpp"

namespace thorns::proxy {

class Panel : public ForGame<StepPanel, ProxyGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

protected:
    struct Choice {
        QString title;
        QString detail;
        Order order;
    };

    explicit Panel(const Workbench& workbench, Look look = Look::Card) : ForGame(workbench, look) {}

    template <class Id>
    [[nodiscard]] QString nameOf(Id id) const {
        return qt(state().name(id));
    }

    [[nodiscard]] QPushButton* orderButton(const QString& text, Order order,
                                           Look look = Look::Plain) const;

    /// Without `onLeader`, a click on a leader counts for the leader's area.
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

    void addDice(const QString& buttonText);
    /// Who rolls, and what they need.
    void addThrows();
};

[[nodiscard]] QPixmap emblemPicture(Side side, int size = 24);

} // namespace thorns::proxy
