#include "crown/cards/attack_card.hpp"

#include "core/text/wording.hpp"
#include "crown/cards/parts/stakes_view.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/rulings.hpp"

#include <algorithm>

namespace thorns::crown {

AttackCard::AttackCard(const Workbench& workbench)
    : Panel(workbench), attacker_(*factionToAct(state().position)),
      attacks_(legalAttacks(board(), held(), attacker_)), hint_(label({})),
      list_(new EntryList(tr("Possible attacks"))),
      declare_(button(
          tr("Declare the attack"), [this] { declare(); }, Look::Primary)) {
    addHeading(attacker_, tr("%1 is to attack").arg(fullNameOf(attacker_)));
    add(hint_);
    for (const Attack attack : attacks_) {
        list_->addEntry(tr("%1 (%2)").arg(qt(attackRoute(board(), attack)),
                                          qt(inShields(board().shields(attack.target)))),
                        {}, emblemOf(enemyOf(attacker_)));
    }
    add(firstControl(list_))->fitToEntries(6);
    add(declare_);

    if (board().scenario().options.mayPass) {
        add(button(tr("Pass: no more attacks in %1").arg(state().position.year), [this] {
            play(PassOrder{});
            this->workbench().map.say(tr("%1 has passed.").arg(nameOf(attacker_)));
        }));
    } else if (!state().battle) {
        ruling_ = add(label(qt(rulings::mustAttack), Look::Small));
    }

    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> selected = list_->selectedItems(); !selected.isEmpty()) {
            const Attack attack = attacks_[static_cast<std::size_t>(list_->row(selected.front()))];
            choose(attack.target, attack.source);
        }
    });
    connect(list_, &EntryList::confirmed, this, &AttackCard::declare);
    onMapClick([this](StrongholdId id) { click(id); });
    if (attacks_.size() == 1) {
        list_->setCurrentRow(0);
    } else {
        choose(std::nullopt, std::nullopt);
    }
}

void AttackCard::click(StrongholdId id) {
    const bool asSource = target_ && attacks_.size() > 1 && held()[attacker_].contains(id);
    const std::optional<std::string> objection =
        asSource ? whyNotAttack(state(), {*target_, id}) : whyNotTarget(state(), id);
    workbench().map.say({});
    if (objection) {
        workbench().map.refuse(qt(*objection));
        return;
    }
    if (asSource) {
        choose(target_, id);
    } else {
        const StrongholdSet sources = sourcesFor(board(), held(), id);
        choose(id, sources.size() == 1 ? std::optional(*sources.begin()) : std::nullopt);
    }
    const QSignalBlocker blocker(list_);
    if (source_) {
        const auto chosen = std::ranges::find(attacks_, Attack{*target_, *source_});
        list_->setCurrentRow(static_cast<int>(chosen - attacks_.begin()));
        declare_->setFocus();
    } else {
        list_->clearSelection();
    }
    list_->viewport()->update();
}

void AttackCard::choose(std::optional<StrongholdId> target, std::optional<StrongholdId> source) {
    target_ = target;
    source_ = source;
    MapMarks marks{placesOf(targetsOf(board(), held(), attacker_)), {}, std::nullopt};
    QString hint = tr("Click a glowing Stronghold on the map, or choose from this list.");
    if (target && source) {
        marks.arrow = arrowFor(board(), attacker_, {*target, *source});
        hint =
            (attacks_.size() == 1 ? tr("%1 is the only possible attack. %2") : tr("%1. %2"))
                .arg(qt(attackRoute(board(), {*target, *source})),
                     !board()[*target].terrain.empty()
                         ? tr("Its map type is %1.").arg(qt(board()[*target].terrain))
                         : (attacks_.size() == 1 ? tr("Declaring it rolls the map type.")
                                                 : tr("Declaring the attack rolls the map type.")));
    } else if (target) {
        const StrongholdSet sources = sourcesFor(board(), held(), *target);
        marks = {placesOf(sources), {indexOf(*target)}, std::nullopt};
        hint = tr("Now click where the attack on %1 comes from: %2.")
                   .arg(nameOf(*target), qt(inWords(board().names(sources), "or")));
        workbench().map.say(hint);
    }
    workbench().map.mark(std::move(marks));
    if (source && stakes_ == nullptr) {
        stakes_ = new StakesView(workbench());
        box().insertWidget(box().indexOf(declare_) + 1, stakes_);
        stakes_->followInTabOrder(declare_);
    }
    if (stakes_ != nullptr) {
        stakes_->showAttack(target && source ? std::optional(Attack{*target, *source})
                                             : std::nullopt);
    }
    showText(hint_, hint);
    // Two lines at least, so that the list stays under the pointer when the hint changes.
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    declare_->setEnabled(source.has_value());
    if (ruling_ != nullptr) {
        setShown(ruling_, !source);
    }
}

void AttackCard::declare() {
    if (target_ && source_) {
        play(AttackOrder{{*target_, *source_}});
    }
}

} // namespace thorns::crown
