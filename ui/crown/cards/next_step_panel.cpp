#include "crown/cards/next_step_panel.hpp"

#include "crown/cards/attack_card.hpp"
#include "crown/cards/battle_card.hpp"
#include "crown/cards/initiative_card.hpp"
#include "crown/cards/prize_card.hpp"
#include "crown/cards/result_card.hpp"
#include "crown/cards/set_up_card.hpp"
#include "crown/cards/victory_card.hpp"
#include "crown/cards/year_card.hpp"
#include "crown/dialogs/organiser_commands.hpp"
#include "field_of_glory/cards/deadline_strip.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/referee.hpp"

#include <QButtonGroup>

namespace thorns::crown {

NextStepPanel::NextStepPanel(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    setAccessibleName(tr("Next step"));
    const Position& position = state().position;
    if (const std::optional<HistoryEntry>& past = workbench.document.past()) {
        addPast(*past);
        onMapClick([this](StrongholdId) {
            this->workbench().map.refuse(
                tr("The past cannot be changed here. Go back to the present to play."));
        });
    } else if (position.in<AttackPhase>() != nullptr) {
        addStages(Stage::Attack);
        addWhatJustHappened();
        add(new AttackCard(workbench));
    } else if (position.in<PrizePhase>() != nullptr) {
        addStages(Stage::Prize);
        add(new PrizeCard(workbench));
    } else {
        if (position.in<BattlePhase>() != nullptr) {
            addBattle();
        } else if (position.in<InitiativePhase>() != nullptr) {
            addNotices();
            addWhatJustHappened();
            add(new InitiativeCard(workbench));
        } else {
            add(new VictoryCard(workbench));
        }
        onMapClick([this](StrongholdId id) {
            this->workbench().map.refuse(qt(*whyNotTarget(state(), id)));
        });
    }
}

void NextStepPanel::addStages(Stage present) {
    const std::array names{tr("1  Attack"), tr("2  Set-up"), tr("3  Result"), tr("4  Prize")};
    auto* group = new QButtonGroup(this);
    QHBoxLayout* line = pinned().add(row({}));
    line->setSpacing(3);
    for (std::size_t index = 0; index < names.size(); ++index) {
        QPushButton* made = tabs_[index] = new QPushButton(names[index]);
        setLook(made, Look::Tab);
        made->setCheckable(true);
        made->setEnabled(false);
        made->setFocusPolicy(Qt::NoFocus);
        group->addButton(made);
        line->addWidget(made, 1);
    }
    tab(present)->setChecked(true);
    addNotices();
}

void NextStepPanel::addNotices() {
    if (const std::optional<Outcome> outcome = outcomeAtYearEnd(board(), state().position);
        outcome && outcome->winner) {
        auto* strip = pinned().add(new Column(Look::Warning));
        strip->box().setContentsMargins(12, 4, 10, 5);
        strip->add(
            label(tr("As things stand, %1 wins at the end of %2, %3.")
                      .arg(nameOf(*outcome->winner), QString::number(state().position.year),
                           outcome->kind == Outcome::Kind::Link ? tr("by %1").arg(qt(theChain))
                                                                : tr("on conquered Shields"))));
    }
    if (state().deadline) {
        pinned().add(
            new DeadlineStrip(workbench(), whyNoResult(state()) ? nullptr : askForForfeit));
    }
    addProgramsMoves();
}

void NextStepPanel::addProgramsMoves() {
    const Campaign& campaign = workbench().document.campaign();
    std::vector<std::string> reasons;
    for (std::size_t index = campaign.cursor(); index > 0 && campaign.steps()[index - 1].automatic;
         --index) {
        const std::vector<std::string>& remarks = campaign.steps()[index - 1].remarks;
        reasons.insert(reasons.begin(), remarks.begin(), remarks.end());
    }
    if (!reasons.empty()) {
        if (const Step& own = campaign.stepToUndo();
            asCrown(*own.game).state().battle && asCrown(*own.game).state().battle->result) {
            const State& then = asCrown(*own.game).state();
            reasons.insert(reasons.begin(), battleInBrief(*then.board, *then.battle).toStdString());
        }
        addAccount(tr("The program has moved"), reasons, Look::Inset);
    }
    // Only at a start, or after Undo: otherwise it has answered already.
    if (game().isProgramsTurn()) {
        add(button(tr("Let the program move"), [this] { playText(game().suggestion()->order); }));
    }
}

QPushButton* NextStepPanel::tab(Stage stage) const {
    return tabs_[static_cast<std::size_t>(stage)];
}

void NextStepPanel::addWhatJustHappened() {
    const std::optional<Battle>& battle = state().battle;
    if (battle) {
        add(battle->year == state().position.year
                ? static_cast<QWidget*>(new BattleCard(workbench(), BattleCard::Depth::Brief))
                : new YearCard(workbench(), battle->year));
    }
}

void NextStepPanel::addBattle() {
    addStages(Stage::SetUp);
    for (const Stage stage : {Stage::SetUp, Stage::Result}) {
        tab(stage)->setEnabled(true);
        tab(stage)->setCursor(Qt::PointingHandCursor);
        connect(tab(stage), &QPushButton::clicked, this, [this, stage] {
            showBattleStage(stage);
            focusFirstControl(this);
        });
    }
    const bool resultBegun = workbench().unsent.answers(resultQuestion()) ||
                             ResultCard::takesUpUndoneResult(workbench().document.campaign());
    showBattleStage(resultBegun ? Stage::Result : Stage::SetUp);
}

void NextStepPanel::showBattleStage(Stage stage) {
    tab(stage)->setChecked(true);
    const bool result = stage == Stage::Result;
    if (QWidget* other = result ? setUp_ : result_) {
        other->hide();
    }
    // Each is built when it is first wanted, and then keeps what was typed into it.
    if (result && result_ == nullptr) {
        result_ = add(new ResultCard(workbench(), [this] { tab(Stage::SetUp)->click(); }));
    } else if (!result && setUp_ == nullptr) {
        setUp_ = add(new SetUpCard(workbench(), [this] { tab(Stage::Result)->click(); }));
    }
    if (isVisible()) {
        (result ? result_ : setUp_)->show();
    }
}

void NextStepPanel::addPast(const HistoryEntry& entry) {
    if (entry.kind == HistoryEntry::Kind::PeriodEnd) {
        add(new YearCard(workbench(), entry.period));
    } else if (entry.kind == HistoryEntry::Kind::Start) {
        auto* card = add(new Column(Look::Card));
        card->add(label(qt(board().scenario().name), Look::Heading));
        card->add(label(qt(board().scenario().credit), Look::Muted));
        card->add(label(qt(whatComesNext(state()))));
    } else {
        add(new BattleCard(workbench(), BattleCard::Depth::Full));
    }
}

} // namespace thorns::crown
