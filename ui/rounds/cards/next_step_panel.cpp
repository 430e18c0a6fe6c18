#include "rounds/cards/next_step_panel.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "field_of_glory/cards/deadline_strip.hpp"
#include "field_of_glory/cards/finale_cards.hpp"
#include "rounds/cards/battle_card.hpp"
#include "rounds/cards/battle_list.hpp"
#include "rounds/cards/declare_card.hpp"
#include "rounds/dialogs/organiser_commands.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/play/objections.hpp"
#include "rules/rounds/record/finale.hpp"
#include "rules/rounds/record/words.hpp"

#include <QLabel>
#include <QPushButton>

namespace thorns::rounds {
namespace {

/// Nothing for one that all rule sets share.
std::optional<Order> lastOrderOf(const Campaign& campaign) {
    try {
        return campaign.canUndo()
                   ? std::optional(parseOrder(*asRounds(campaign.game()).state().board,
                                              campaign.stepToUndo().order))
                   : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

NextStepPanel::NextStepPanel(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    setAccessibleName(tr("Next step"));
    const bool isPast = workbench.document.past().has_value();
    if (!isPast && state().deadline) {
        pinned().add(new DeadlineStrip(workbench, nullptr));
    }
    if (!isPast && (state().phase == Phase::Declare || state().phase == Phase::Battles)) {
        addRound();
        return;
    }
    if (isPast) {
        addPastRound();
    } else if (state().phase == Phase::Order) {
        addOrderCard();
    } else {
        addEnd();
    }
    onMapClick([this, isPast](StrongholdId) {
        this->workbench().map.refuse(
            isPast ? tr("The past cannot be changed here. Go back to the present to play.")
                   : qt(*whyNoAttack(state())));
    });
}

void NextStepPanel::addOrderCard() {
    auto* card = add(new Column(Look::Card));
    card->add(label(tr("Who attacks first?"), Look::Heading));
    card->add(label(tr("Round 1 needs an order of the factions. After that, %1.")
                        .arg(qt(uncapitalised(orderRuleText(state().rules().order))))));
    card->add(row({button(tr("Choose the order…"), [this] { askForOrder(workbench()); }),
                   firstControl(button(
                       tr("Draw lots"), [this] { play(SequenceOrder{}); }, Look::Primary))}));
}

void NextStepPanel::addRound() {
    if (state().battles.empty()) {
        addLastRound();
    } else if (state().phase == Phase::Declare) {
        addTabs();
    }
    card_ = add(new Slot);
    onMapClick([this](StrongholdId id) {
        if (dynamic_cast<const DeclareCard*>(card_->content()) != nullptr) {
            return;
        }
        if (state().battleFor(id) != nullptr) {
            showBattle(id, {});
        } else {
            workbench().map.refuse(tr("There is no battle for %1 in this round.").arg(nameOf(id)));
        }
    });
    // Whoever is entering results, or changing a set-up, stays where they were.
    const std::optional<Order> last = lastOrderOf(workbench().document.campaign());
    const std::optional<StrongholdId> target = last ? battleNamedBy(*last) : std::nullopt;
    const bool isAboutBattle = target && state().battleFor(*target) != nullptr;
    if (isAboutBattle && !isOneOf<ResultOrder, RuleOrder>(*last)) {
        showBattle(*target, {});
    } else if (isAboutBattle || state().phase == Phase::Battles) {
        showBattles();
    } else {
        showAttack();
    }
}

void NextStepPanel::addTabs() {
    const QString battles = tr("Battles (%1 open)").arg(state().openBattles().size());
    tabs_ = tabRow({tr("Next attack"), battles},
                   [this](int tab) { tab == 0 ? showAttack() : showBattles(); });
    pinned().box().insertLayout(0, tabs_);
}

void NextStepPanel::addLastRound() {
    const RoundsGame* close = &game();
    while (close != nullptr && close->state().phase != Phase::Closed) {
        close = close->before();
    }
    if (close == nullptr) {
        return;
    }
    const int round = close->state().round;
    auto* card = add(new Column(Look::Inset));
    card->box().setSpacing(2);
    card->add(label(tr("Round %1 is over. %2").arg(round).arg(qt(leadText(close->state())))));
    card->add(row({button(
                       tr("Copy its results"),
                       [this, round] { workbench().publisher.publish(PostKind::Campaign, round); },
                       Look::Link),
                   nullptr}));
}

void NextStepPanel::addPastRound() {
    auto* card = add(new Column(Look::Card));
    if (state().phase != Phase::Closed) {
        card->add(label(qt(board().scenario().name), Look::Heading));
        showText(card->add(label({}, Look::Muted)), qt(board().scenario().credit));
        card->add(label(qt(whatComesNext(state()))));
        return;
    }
    card->add(label(qt(roundInBrief(state())).trimmed()));
    const Publisher& publisher = workbench().publisher;
    const int round = state().round;
    card->add(row({button(
                       tr("Copy its results"),
                       [&publisher, round] { publisher.publish(PostKind::Campaign, round); },
                       Look::Link),
                   button(
                       tr("Export the round…"),
                       [&publisher, round] { publisher.savePeriod(round); }, Look::Link),
                   nullptr}))
        ->setSpacing(16);
    addCorrectionLink();
    if (!state().battles.empty()) {
        add(new BattleList(workbench(), nullptr));
    }
}

void NextStepPanel::addEnd() {
    const std::vector<Faction> leaders = leadersOf(state());
    std::vector<Emblem> emblems;
    for (const Faction faction : leaders) {
        emblems.push_back(board()[faction].emblem);
    }
    const bool isWon = leaders.size() == 1;
    add(heroCard(workbench(), emblems,
                 isWon ? tr("%1 wins the campaign").arg(nameOf(leaders.front()))
                       : tr("The campaign is drawn"),
                 isWon ? qt(joined(playersOf(state(), leaders.front()), ", ")) : QString(),
                 qt(outcomeGround(state()))));
    addFinaleButtons(*add(new Column(Look::Card)), workbench().publisher);
}

void NextStepPanel::showAttack() {
    present(new DeclareCard(workbench()), 0);
}

void NextStepPanel::showBattles() {
    present(new BattleList(workbench(), std::bind_front(&NextStepPanel::showBattle, this)), 1);
}

void NextStepPanel::showBattle(StrongholdId target, const QString& sentence) {
    // The sentence goes on with the battle's card, and is not offered again.
    if (!sentence.isEmpty()) {
        workbench().unsent.forget(*card_->content());
    }
    present(new BattleCard(workbench(), target, sentence, [this] { showBattles(); }), 1);
}

void NextStepPanel::present(QWidget* card, int tab) {
    card_->fill(card);
    if (tabs_ != nullptr) {
        dynamic_cast<QPushButton&>(*tabs_->itemAt(tab)->widget()).setChecked(true);
    }
    if (isVisible()) {
        focusFirstControl(card);
    }
}

} // namespace thorns::rounds
