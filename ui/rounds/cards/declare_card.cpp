#include "rounds/cards/declare_card.hpp"

#include "core/text/wording.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/rounds/play/objections.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/words.hpp"

#include <QLabel>
#include <QPushButton>

#include <span>

namespace thorns::rounds {

DeclareCard::DeclareCard(const Workbench& workbench)
    : Panel(workbench), attacker_(*state().toAct()), hint_(label({})),
      list_(new EntryList(tr("Possible attacks"))),
      declare_(button(
          tr("Declare the attack"), [this] { declare(); }, Look::Primary)) {
    addEmblemHeading(emblemOf(attacker_),
                     tr("%1 is to attack").arg(qt(withPlayers(state(), attacker_))));
    add(hint_);
    for (const StrongholdId target : targetsOf(state(), attacker_)) {
        const Faction owner = ownerOf(state().held, target);
        targets_.push_back(target);
        list_->addEntry(
            tr("%1 (%2, %3)")
                .arg(nameOf(target), nameOf(owner), qt(inShields(board().shields(target)))),
            {}, emblemOf(owner, 18));
    }
    add(firstControl(list_))->fitToEntries(5);
    const auto pass = [this] {
        play(PassOrder{});
        this->workbench().map.say(
            tr("%1 has passed, and attacks no more in that round.").arg(nameOf(attacker_)));
    };
    add(row({button(tr("Pass"), pass), declare_}))->setStretch(1, 1);

    std::vector<std::string> later;
    for (const Faction faction : std::span(state().toDeclare).subspan(1)) {
        if (!targetsOf(state(), faction).empty() && later.size() + 1 < state().order.size()) {
            later.push_back(board()[faction].name);
        }
    }
    add(label(later.empty() ? tr("This is the round's last attack.")
                            : tr("Then come %1.").arg(qt(inWords(later))),
              Look::Small));
    add(row({button(
                 tr("Copy the order, with everybody's options"),
                 [&workbench] { workbench.publisher.publish(PostKind::Options); }, Look::Link),
             nullptr}));

    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!list_->selectedItems().isEmpty()) {
            const StrongholdId target =
                targets_[static_cast<std::size_t>(list_->row(list_->selectedItems().front()))];
            chosen_ = {target, *sourcesFor(state(), attacker_, target).begin()};
            showChoice();
        }
    });
    connect(list_, &EntryList::confirmed, this, &DeclareCard::declare);
    onMapClick([this](StrongholdId id) { click(id); });
    showChoice();
}

void DeclareCard::click(StrongholdId id) {
    const bool isSource = chosen_ && state().held[attacker_].contains(id);
    workbench().map.say({});
    if (const Objection objection =
            isSource ? whyNotAttack(state(), {chosen_->target, id}) : whyNotTarget(state(), id)) {
        workbench().map.refuse(qt(*objection));
        return;
    }
    if (isSource) {
        chosen_->source = id;
        showChoice();
    } else {
        list_->setCurrentRow(static_cast<int>(std::ranges::find(targets_, id) - targets_.begin()),
                             QItemSelectionModel::ClearAndSelect);
    }
    declare_->setFocus();
}

void DeclareCard::showChoice() {
    MapMarks marks{placesOf(targets_)};
    for (const StrongholdId own : state().held[attacker_] - lockedIn(state())) {
        marks.atStake.push_back({indexOf(own), board()[attacker_].emblem.colour});
    }
    QString hint = tr("Click a glowing Stronghold on the map, or choose from this list.");
    if (chosen_) {
        marks.arrow = arrowFor(board(), attacker_, *chosen_);
        const StrongholdSet others =
            sourcesFor(state(), attacker_, chosen_->target) - StrongholdSet(chosen_->source);
        hint = others.empty() ? tr("%1.").arg(qt(attackRoute(board(), *chosen_)))
                              : tr("%1. Or click %2, to start from there.")
                                    .arg(qt(attackRoute(board(), *chosen_)),
                                         qt(inWords(board().names(others), "or")));
    }
    workbench().map.mark(std::move(marks));
    showText(hint_, hint);
    // Two lines at least, so that the list stays under the pointer when the hint changes.
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    declare_->setEnabled(chosen_.has_value());
}

void DeclareCard::declare() {
    if (chosen_) {
        play(AttackOrder{*chosen_});
    }
}

} // namespace thorns::rounds
