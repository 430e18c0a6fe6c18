#include "crown/dialogs/organiser_commands.hpp"

#include "core/text/wording.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/correction_dialog.hpp"
#include "crown/dialogs/order_dialog.hpp"
#include "crown/dialogs/solo_dialog.hpp"
#include "field_of_glory/dialogs/arrangement_dialogs.hpp"
#include "field_of_glory/dialogs/deadline_dialog.hpp"
#include "field_of_glory/dialogs/last_word_dialogs.hpp"
#include "field_of_glory/dialogs/teams_dialog.hpp"
#include "field_of_glory/editor/scenario_editor.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "rules/crown/record/rulings.hpp"
#include "shell/qt_text.hpp"

namespace thorns::crown {
namespace {

class Forms {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    static void ruling(const Workbench& workbench, std::optional<Score> typed,
                       const QString& reason = {}) {
        const CrownGame& game = asCrown(workbench.document.campaign().game());
        const Board& board = *game.state().board;
        const Battle& battle = *game.state().battle;
        const auto ruleFor = [&battle](const Decision& decision) {
            return std::get<RuleOrder>(orderFor(decision, battle.attacker));
        };
        const auto explain = [&board, &battle, ruleFor](Column& box, const Decision& decision) {
            box.add(new VerdictText(board, resultOf(board, battle, ruleFor(decision))));
            box.add(label(qt(attackersFate(board, battle, decision.verdict)), Look::Muted));
        };
        askToRuleOn(workbench, {duelOf(board, battle), battle.attack.target,
                                game.hasSeen<RuleOrder>() ? QString() : qt(rulings::forfeit), typed,
                                reason, explain, [&game, ruleFor](const Decision& it) {
                                    return game.textOf(ruleFor(it));
                                }});
    }

    static void gift(const Workbench& workbench) {
        askForGift(workbench,
                   tr("Before a year's first attack, the new Shields count for who goes first."));
    }

    static void attach(const Workbench& workbench, Attachment kind) {
        std::vector<LoggedAttack> battles;
        const CrownGame& game = asCrown(workbench.document.campaign().game());
        const std::optional<Battle>& shown = stateOf(workbench.document.shown()).battle;
        for (const CrownGame* moment : battlesOf(chronicleOf(game))) {
            const Battle& battle = *moment->state().battle;
            battles.push_back({battle.key(), qt(nameOf(battle.key())), battle.attack});
        }
        askToAttach(workbench, kind, battles, shown ? std::optional(shown->key()) : std::nullopt);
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
                 [](const Workbench& workbench) { attach(workbench, Attachment::Note); }},
                {tr("&Link a Battle Report…"),
                 {},
                 hasBattle,
                 [](const Workbench& workbench) { attach(workbench, Attachment::Link); }},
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
