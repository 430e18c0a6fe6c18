#include "crown/dialogs/organiser_commands.hpp"

#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/arrangement_dialogs.hpp"
#include "crown/dialogs/correction_dialog.hpp"
#include "crown/dialogs/deadline_dialog.hpp"
#include "crown/dialogs/result_fields.hpp"
#include "crown/dialogs/teams_dialog.hpp"
#include "crown/editor/scenario_editor.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "rules/crown/record/rulings.hpp"
#include "shell/qt_text.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

class Forms {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    static void ruling(const Workbench& workbench, std::optional<Score> typed,
                       const QString& reason = {}) {
        auto* form = new OrderDialog(workbench, tr("Make a ruling"), tr("Record the ruling"));
        const Battle& battle = *form->state().battle;
        form->body().add(
            label(tr("The battle for %1").arg(qt(form->board()[battle.attack.target].name)),
                  Look::Heading));
        if (!form->game().hasSeen<RuleOrder>()) {
            form->body().add(label(qt(rulings::forfeit), Look::Small));
        }
        auto* fields = form->body().add(new ResultFields(form->board(), battle));
        fields->setScore(typed);
        fields->setReason(reason);
        auto* verdict = form->body().add(new Slot, 1);
        fields->changed = [form, fields, verdict, &battle] {
            auto* box = new Column(Look::Inset);
            try {
                const BattleResult result =
                    resultOf(form->board(), battle, std::get<RuleOrder>(fields->order()));
                box->add(label(qt(verdictHeadline(form->board(), battle.attacker, result)),
                               Look::Heading));
                box->add(new VerdictText(form->board(), result));
                box->add(
                    label(qt(attackersFate(form->board(), battle, result.verdict)), Look::Muted));
                form->applyButton().setEnabled(true);
            } catch (const Refusal& refusal) {
                box->add(label(qt(refusal.what()), Look::Muted));
                form->applyButton().setEnabled(false);
            }
            box->box().addStretch();
            verdict->fill(box);
        };
        fields->changed();
        form->apply = [form, fields] {
            form->play(asOrder(fields->order()), tr("The ruling is recorded."));
        };
        form->open();
    }

    static void gift(const Workbench& workbench) {
        auto* form = new OrderDialog(workbench, tr("Hand over a Stronghold"), tr("Hand it over"));
        const Board& board = form->board();
        const std::vector<StrongholdId> byName = inOrderOfName(board);
        const auto taker = [form](StrongholdId id) {
            return enemyOf(holderOf(form->state().position.held, id));
        };
        QComboBox* which = form->addNamed(firstControl(dropDown(tr("Stronghold"))));
        which->setPlaceholderText(tr("Choose…"));
        for (const StrongholdId id : byName) {
            which->addItem(tr("%1, to %2").arg(qt(board[id].name), qt(board[taker(id)].name)));
        }
        const QLineEdit* reason = form->addNamed(field(tr("Reason, for the post")));
        form->body().add(
            label(tr("Before a year's first attack, the new Shields count for who goes first."),
                  Look::Muted));
        form->apply = [=] {
            if (which->currentIndex() < 0) {
                throw Refusal(tr("Choose the Stronghold.").toStdString());
            }
            const StrongholdId id = byName[static_cast<std::size_t>(which->currentIndex())];
            form->play(
                GiveOrder{id, taker(id),
                          checkedLine(fromKeyboard(reason->text()), "The reason", longestRemark)},
                tr("It is handed over, and the post says so."));
        };
        form->open();
    }

    /// Takes a note, or the address of a battle report.
    static void attach(const Workbench& workbench, bool isLink) {
        auto* form =
            new OrderDialog(workbench, isLink ? tr("Link a battle report") : tr("Add a note"),
                            isLink ? tr("Add the link") : tr("Add the note"), 76);
        const QLineEdit* text =
            form->addNamed(firstControl(field(isLink ? tr("Address of the report") : tr("Note"))));
        std::vector<BattleKey> battles;
        QComboBox* which = dropDown(tr("Under the battle"));
        const std::optional<Battle>& shown = stateOf(workbench.document.shown()).battle;
        for (const CrownGame* moment : battlesOf(chronicleOf(form->game()))) {
            const Battle& battle = *moment->state().battle;
            battles.push_back(battle.key());
            which->addItem(tr("%1: %2").arg(qt(nameOf(battle.key())),
                                            qt(attackRoute(form->board(), battle.attack))));
            if (!shown || battle.key() <= shown->key()) {
                which->setCurrentIndex(which->count() - 1);
            }
        }
        setShown(form->body().add(OrderDialog::named(which)), !battles.empty());
        form->body().add(label(
            tr("It goes into the post's log. A whole web address becomes a link."), Look::Muted));
        form->apply = [=] {
            const std::string words = fromKeyboard(text->text().simplified());
            std::optional<BattleKey> battle;
            if (which->currentIndex() + 1 < which->count()) {
                battle = battles[static_cast<std::size_t>(which->currentIndex())];
            }
            const std::optional<std::string> address = webAddressOf(words);
            if (isLink && !address) {
                throw Refusal(tr("Paste the report's whole address, from http:// or https:// on.")
                                  .toStdString());
            }
            form->play(isLink ? Order(LinkOrder{*address, battle})
                              : NoteOrder{checkedLine(words, "A note", longestRemark), battle},
                       isLink ? tr("The link is in the post.") : tr("The note is in the post."));
        };
        form->open();
    }

    static void road(const Workbench& workbench) {
        auto* form = new OrderDialog(workbench, tr("Add or remove a Road"), tr("Add the Road"));
        const Board& board = form->board();
        const std::vector<StrongholdId> byName = inOrderOfName(board);
        QComboBox* from = form->addNamed(firstControl(dropDown(tr("Between"))));
        QComboBox* to = form->addNamed(dropDown(tr("And")));
        QLabel* present = form->body().add(label({}));
        form->body().add(
            label(tr("The change holds from here on, and the post says so."), Look::Muted));
        const auto chosen = [byName](const QComboBox* list) {
            return byName[static_cast<std::size_t>(list->currentIndex())];
        };
        const auto change = [&board, chosen, from, to] {
            return RoadChange{!board.neighbours(chosen(from)).contains(chosen(to)), chosen(from),
                              chosen(to)};
        };
        const auto follow = [=, &board] {
            const bool both = from->currentIndex() >= 0 && to->currentIndex() >= 0;
            form->applyButton().setEnabled(both);
            form->applyButton().setText(!both || change().added ? tr("Add the Road")
                                                                : tr("Remove the Road"));
            const StrongholdSet joined =
                from->currentIndex() >= 0 ? board.neighbours(chosen(from)) : StrongholdSet();
            present->setText(joined.empty()
                                 ? tr("Choose two Strongholds. A Road between them is removed, or "
                                      "else one is added.")
                                 : tr("Roads now run from %1 to %2.")
                                       .arg(from->currentText(), qt(inWords(board.names(joined)))));
        };
        for (QComboBox* list : {from, to}) {
            list->setPlaceholderText(tr("Choose…"));
            for (const StrongholdId id : byName) {
                list->addItem(qt(board[id].name));
            }
            QObject::connect(list, &QComboBox::currentIndexChanged, form, follow);
        }
        follow();
        form->apply = [form, change] {
            form->play(RoadOrder{change()},
                       change().added ? tr("The Road is added.") : tr("The Road is removed."));
        };
        form->open();
    }

    static std::vector<OrganiserCommand> all() {
        const auto always = [](const Game& /*game*/) { return true; };
        const auto inPlay = [](const Game& game) { return !game.isOver(); };
        const auto hasBattle = [](const Game& game) { return stateOf(game).battle.has_value(); };
        return {{tr("Add a &Note…"),
                 {},
                 always,
                 [](const Workbench& workbench) { attach(workbench, false); }},
                {tr("&Link a Battle Report…"),
                 {},
                 hasBattle,
                 [](const Workbench& workbench) { attach(workbench, true); }},
                {tr("Set a &Deadline…"), {}, inPlay, askForDeadline},
                {tr("&Correct a Battle…"), tr("Ctrl+K"), hasBattle, correction, true},
                {tr("Make a &Ruling…"), tr("Ctrl+R"),
                 [](const Game& game) { return !whyNoResult(stateOf(game)); },
                 [](const Workbench& workbench) { ruling(workbench, std::nullopt); }},
                {tr("&Hand Over a Stronghold…"), {}, inPlay, gift},
                {tr("&Introduction and House Rules…"), {}, always, askForWords, true},
                {tr("The &Game's Lobby…"), {}, inPlay, askForLobby},
                {tr("&Teams…"), {}, inPlay, askForTeams},
                RefereeDialog::playerCommand(),
                {tr("Play &Solo…"), {}, inPlay, askForSolo},
                {tr("Add or Remove a R&oad…"), {}, inPlay, road, true},
                {tr("Edit the &Map and Roads…"), {}, always, ScenarioEditor::editMap}};
    }

private:
    static std::vector<StrongholdId> inOrderOfName(const Board& board) {
        std::vector<StrongholdId> ids(board.all().begin(), StrongholdSet::end());
        std::ranges::sort(ids, {}, [&](StrongholdId id) { return folded(board[id].name); });
        return ids;
    }

    static const State& stateOf(const Game& game) { return asCrown(game).state(); }

    static void correction(const Workbench& workbench) {
        const std::optional<Battle>& shown = stateOf(workbench.document.shown()).battle;
        (new CorrectionDialog(workbench, workbench.document.past() && shown
                                             ? std::optional(shown->key())
                                             : std::nullopt))
            ->open();
    }
};

} // namespace

std::vector<OrganiserCommand> organiserCommands() {
    return Forms::all();
}

void askForRuling(const Workbench& workbench, std::optional<Score> typed) {
    Forms::ruling(workbench, typed);
}

void askForForfeit(const Workbench& workbench) {
    Forms::ruling(workbench, std::nullopt, Forms::tr("the deadline passed"));
}

} // namespace thorns::crown
