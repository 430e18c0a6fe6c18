#include "rounds/dialogs/organiser_commands.hpp"

#include "core/text/unicode.hpp"
#include "field_of_glory/dialogs/arrangement_dialogs.hpp"
#include "field_of_glory/dialogs/deadline_dialog.hpp"
#include "field_of_glory/dialogs/last_word_dialogs.hpp"
#include "field_of_glory/dialogs/lines_field.hpp"
#include "field_of_glory/dialogs/teams_dialog.hpp"
#include "field_of_glory/editor/scenario_editor.hpp"
#include "rounds/dialogs/form.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/rounds/model/standings.hpp"
#include "rules/rounds/play/objections.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/chronicle.hpp"
#include "shell/panels/step_correction_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace thorns::rounds {
namespace {

const State& presentOf(const Game& game) {
    return asRounds(game).state();
}

template <class Things>
QComboBox* listOf(const QString& name, const Board& board, const Things& things) {
    QComboBox* list = dropDown(name);
    for (const auto thing : things) {
        list->addItem(qt(board[thing].name), static_cast<int>(thing));
    }
    return list;
}

template <class Thing>
Thing chosenIn(const QComboBox& list) {
    return static_cast<Thing>(list.currentData().toInt());
}

std::string reasonIn(const QLineEdit& line) {
    return checkedLine(fromKeyboard(line.text().simplified()), "The reason", longestRemark);
}

void askForCount(const Workbench& workbench) {
    auto* form = new Form(workbench, Form::tr("Change a counter"), Form::tr("Change it"));
    const Board& board = form->board();
    const QComboBox* faction =
        form->addNamed(firstControl(listOf(Form::tr("Faction"), board, board.factions())));
    QComboBox* counter = form->addNamed(dropDown(Form::tr("Counter")));
    for (const std::string& name : board.scenario().counters) {
        counter->addItem(qt(name));
    }
    const QSpinBox* change = form->addNamed(
        numberField(Form::tr("Change, with a minus for a loss"), -greatestCount, greatestCount, 1));
    const QLineEdit* reason = form->addNamed(field(Form::tr("Reason, for the post")));
    form->apply = [=] {
        form->play(CountOrder{chosenIn<Faction>(*faction),
                              static_cast<std::size_t>(counter->currentIndex()), change->value(),
                              reasonIn(*reason)},
                   Form::tr("The standings have the new number."));
    };
    form->open();
}

void askForFarAttack(const Workbench& workbench) {
    auto* form =
        new Form(workbench, Form::tr("Attack without a Road"), Form::tr("Declare the attack"));
    const Board& board = form->board();
    const StrongholdSet own = form->state().held[*form->state().toAct()];
    const StrongholdSet locked = lockedIn(form->state());
    form->body().add(label(Form::tr("%1 is to attack").arg(qt(board[*form->state().toAct()].name)),
                           Look::Heading));
    QComboBox* target =
        form->addNamed(firstControl(listOf(Form::tr("Target"), board, board.all() - own - locked)));
    target->model()->sort(0);
    target->setCurrentIndex(0);
    const QComboBox* source = form->addNamed(listOf(Form::tr("From"), board, own - locked));
    const QLineEdit* reason = form->addNamed(field(Form::tr("Reason, for the post")));
    form->apply = [=] {
        form->play(AttackOrder{{chosenIn<StrongholdId>(*target), chosenIn<StrongholdId>(*source)},
                               reasonIn(*reason)});
    };
    form->open();
}

void attachToBattle(const Workbench& workbench, Attachment kind) {
    std::vector<LoggedAttack> battles;
    for (const State* round :
         chronicleOf(asRounds(workbench.document.campaign().game())).rounds()) {
        for (const auto& battle : round->battles) {
            battles.push_back(
                {{round->round, battle->number},
                 Form::tr("Round %1, battle %2").arg(round->round).arg(battle->number),
                 battle->attack});
        }
    }
    askToAttach(workbench, kind, battles, std::nullopt);
}

} // namespace

void askForOrder(const Workbench& workbench) {
    auto* form =
        new Form(workbench, Form::tr("The order of the round"), Form::tr("Use this order"));
    const State& state = form->state();
    std::vector<std::string> names;
    for (const Faction faction : state.order.empty() ? factionsIn(state) : state.order) {
        if (!state.held[faction].empty()) {
            names.push_back(form->board()[faction].name);
        }
    }
    QPlainTextEdit* lines = form->addNamed(
        firstControl(linesField(Form::tr("The factions, with the first at the top"), names, {})));
    lines->setFixedHeight(lines->fontMetrics().lineSpacing() *
                          (static_cast<int>(names.size()) + 3));
    form->apply = [form, lines] {
        SequenceOrder order;
        for (const std::string& name : linesIn(lines->toPlainText())) {
            order.factions.push_back(factionNamed(form->board(), name));
        }
        if (order.factions.empty()) {
            throw Refusal(Form::tr("Put each faction on a line of its own.").toStdString());
        }
        form->play(order);
    };
    form->open();
}

std::vector<OrganiserCommand> organiserCommands() {
    const auto always = [](const Game& /*game*/) { return true; };
    const auto inPlay = [](const Game& game) { return !game.isOver(); };
    return {
        {Form::tr("Add a &Note…"),
         {},
         always,
         [](const Workbench& it) { attachToBattle(it, Attachment::Note); }},
        {Form::tr("&Link a Battle Report…"),
         {},
         [](const Game& game) { return overviewOf(game).hasHadBattles; },
         [](const Workbench& it) { attachToBattle(it, Attachment::Link); }},
        {Form::tr("Set a &Deadline…"), {}, inPlay, askForDeadline},
        {Form::tr("Change a Co&unter…"),
         {},
         [](const Game& game) { return !presentOf(game).board->scenario().counters.empty(); },
         askForCount},
        {Form::tr("Set the Round's &Order…"),
         {},
         [](const Game& game) { return !whyNoNewOrder(presentOf(game)); },
         askForOrder,
         true},
        {Form::tr("&Attack Without a Road…"),
         {},
         [](const Game& game) { return !whyNoAttack(presentOf(game)); },
         askForFarAttack},
        {Form::tr("&Hand Over a Stronghold…"),
         {},
         inPlay,
         [](const Workbench& it) {
             askForGift(
                 it,
                 Form::tr(
                     "A Stronghold that is part of an attack must wait until the round closes."));
         }},
        StepCorrectionDialog::command(),
        {Form::tr("&Introduction and House Rules…"), {}, always, askForWords, true},
        {Form::tr("The &Game's Lobby…"), {}, inPlay, askForLobby},
        {Form::tr("&Teams…"), {}, inPlay, askForTeams},
        RefereeDialog::playerCommand(),
        {Form::tr("Edit the &Map and Roads…"), {}, always, ScenarioEditor::editMap, true}};
}

} // namespace thorns::rounds
