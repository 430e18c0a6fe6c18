#pragma once

#include "rules/crown/crown_game.hpp"
#include "rules/crown/play/explain.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/step_panel.hpp"

namespace thorns::crown {

class Panel : public ForGame<StepPanel, CrownGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Crown)

protected:
    explicit Panel(const Workbench& workbench, Look look = Look::Card) : ForGame(workbench, look) {}

    [[nodiscard]] const Board& board() const { return *state().board; }
    [[nodiscard]] const Holdings& held() const { return state().position.held; }

    [[nodiscard]] QString nameOf(Faction faction) const { return qt(board()[faction].name); }
    [[nodiscard]] QString nameOf(StrongholdId id) const { return qt(board()[id].name); }
    /// The faction's name with its player's.
    [[nodiscard]] QString fullNameOf(Faction faction) const;
    [[nodiscard]] QPixmap emblemOf(Faction faction, int side = 24) const;

    void onMapClick(std::function<void(StrongholdId)> clicked);

    void addHeading(Faction faction, const QString& text);
    /// The last step, if the organiser chose Strongholds for a Prize in it.
    [[nodiscard]] const TakeOrder* lastTake() const;
    [[nodiscard]] QPushButton* takeBackButton(Look look) const;
    /// Names something that is asked about the present battle, for UnsentText.
    [[nodiscard]] QString questionAbout(const QString& subject) const;
    [[nodiscard]] QString resultQuestion() const { return questionAbout(QStringLiteral("result")); }
    [[nodiscard]] QString diceQuestion() const { return questionAbout(QStringLiteral("dice")); }

    /// Take back and Correct, for the battle last fought.
    [[nodiscard]] QLayout* correctionLinks() const;
};

} // namespace thorns::crown
