#include "field_of_glory/dialogs/last_word_dialogs.hpp"

#include "core/post/links.hpp"
#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"
#include "field_of_glory/dialogs/owner_list.hpp"
#include "field_of_glory/dialogs/result_fields.hpp"
#include "field_of_glory/dialogs/shared_dialog.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "shell/qt_text.hpp"

namespace thorns::field_of_glory {

namespace {

std::vector<StrongholdId> inOrderOfName(const Board& board) {
    std::vector<StrongholdId> ids(board.all().begin(), StrongholdSet::end());
    std::ranges::sort(ids, {}, [&](StrongholdId id) { return folded(board[id].name); });
    return ids;
}

} // namespace

void askToRuleOn(const Workbench& workbench, const RulingRequest& request) {
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    auto* form = new SharedDialog(workbench, tr("Make a ruling"), tr("Record the ruling"));
    form->body().add(
        label(tr("The battle for %1").arg(qt(form->board()[request.target].name)), Look::Heading));
    showText(form->body().add(label({}, Look::Small)), request.remark);
    auto* fields = form->body().add(new ResultFields(request.duel, std::nullopt));
    fields->setScore(request.typed);
    fields->setReason(request.reason);
    auto* verdict = form->body().add(new Slot, 1);
    fields->changed = [=] {
        auto* box = new Column(Look::Inset);
        try {
            const Decision decision = fields->decision();
            box->add(label(qt(verdictHeadline(request.duel, decision)), Look::Heading));
            request.explain(*box, decision);
            form->applyButton().setEnabled(true);
        } catch (const Refusal& refusal) {
            box->add(label(qt(refusal.what()), Look::Muted));
            form->applyButton().setEnabled(false);
        }
        box->box().addStretch();
        verdict->fill(box);
    };
    fields->changed();
    form->apply = [=] {
        form->playText(request.orderFor(fields->decision()), tr("The ruling is recorded."));
    };
    form->open();
}

void askForGift(const Workbench& workbench, const QString& remark) {
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    auto* form = new SharedDialog(workbench, tr("Hand over a Stronghold"), tr("Hand it over"));
    const Board& board = form->board();
    const std::vector<StrongholdId> byName = inOrderOfName(board);
    const auto owner = [form](StrongholdId id) { return ownerOf(form->overview().held, id); };
    const bool hasChoice = board.scenario().rounds.has_value();
    QComboBox* which = form->addNamed(firstControl(dropDown(tr("Stronghold"))));
    which->setPlaceholderText(tr("Choose…"));
    for (const StrongholdId id : byName) {
        which->addItem(
            hasChoice
                ? tr("%1 (%2)").arg(qt(board[id].name), qt(board[owner(id)].name))
                : tr("%1, to %2").arg(qt(board[id].name), qt(board[enemyOf(owner(id))].name)));
    }
    QComboBox* to =
        hasChoice ? form->addNamed(ownerList(tr("To"), board.scenario(), Faction::First)) : nullptr;
    const QLineEdit* reason = form->addNamed(field(tr("Reason, for the post")));
    form->body().add(label(remark, Look::Muted));
    form->apply = [=] {
        if (which->currentIndex() < 0) {
            throw Refusal(tr("Choose the Stronghold.").toStdString());
        }
        const StrongholdId id = byName[static_cast<std::size_t>(which->currentIndex())];
        form->playEach(
            {GiveOrder{id, to != nullptr ? ownerIn(*to) : enemyOf(owner(id)),
                       checkedLine(fromKeyboard(reason->text()), "The reason", longestRemark)}},
            tr("It is handed over, and the post says so."));
    };
    form->open();
}

void askToAttach(const Workbench& workbench, Attachment kind,
                 const std::vector<LoggedAttack>& battles, std::optional<BattleKey> shown) {
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    const bool isLink = kind == Attachment::Link;
    auto* form = new SharedDialog(workbench, isLink ? tr("Link a battle report") : tr("Add a note"),
                                  isLink ? tr("Add the link") : tr("Add the note"), 76);
    const QLineEdit* text =
        form->addNamed(firstControl(field(isLink ? tr("Address of the report") : tr("Note"))));
    QComboBox* which = dropDown(tr("Under the battle"));
    for (const LoggedAttack& battle : battles) {
        which->addItem(
            tr("%1: %2").arg(battle.name, qt(attackRoute(form->board(), battle.attack))));
        if (!shown || battle.key <= shown) {
            which->setCurrentIndex(which->count() - 1);
        }
    }
    setShown(form->body().add(SharedDialog::named(which)), !battles.empty());
    form->body().add(
        label(tr("It goes into the post's log. A whole web address becomes a link."), Look::Muted));
    form->apply = [=] {
        const std::string words = fromKeyboard(text->text().simplified());
        std::optional<BattleKey> battle;
        if (which->currentIndex() + 1 < which->count()) {
            battle = battles[static_cast<std::size_t>(which->currentIndex())].key;
        }
        const std::optional<std::string> address = webAddressOf(words);
        if (isLink && !address) {
            throw Refusal(
                tr("Paste the report's whole address, from http:// or https:// on.").toStdString());
        }
        form->playEach({isLink ? SharedOrder(LinkOrder{*address, battle})
                               : NoteOrder{checkedLine(words, "A note", longestRemark), battle}},
                       isLink ? tr("The link is in the post.") : tr("The note is in the post."));
    };
    form->open();
}

} // namespace thorns::field_of_glory
