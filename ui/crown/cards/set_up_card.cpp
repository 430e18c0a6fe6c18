#include "crown/cards/set_up_card.hpp"

#include "crown/cards/parts/map_type_fields.hpp"
#include "field_of_glory/dialogs/deadline_dialog.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/record/challenge.hpp"
#include "shell/widgets/snug_scroll_area.hpp"

#include <QTimer>

namespace thorns::crown {

SetUpCard::SetUpCard(const Workbench& workbench, std::function<void()> toResult)
    : Panel(workbench), sheet_(new SetUpSheet) {
    const Battle& battle = *state().battle;
    const Faction defender = enemyOf(battle.attacker);
    const Scenario& scenario = board().scenario();
    addHeading(
        battle.attacker,
        tr("%1 attacks %2").arg(nameOf(battle.attacker), qt(attackRoute(board(), battle.attack))));
    add(label(state().arranged().isSolo()
                  ? tr("Fight it against the game's own AI, with these settings.")
                  : tr("%1 defends, and creates the game with these settings.")
                        .arg(fullNameOf(defender))));

    add(sheet_)->addLobby(game().overview(), state().arranged()[Setting::Password]);
    sheet_->addField(battle.field);
    addArmy(tr("Attacker"), battle.attacker);
    addArmy(tr("Defender"), defender);
    showText(add(label({}, Look::Small)),
             battle.key() == BattleKey{scenario.firstYear, 1} ? qt(scenario.allyNote) : QString());

    addButtons(std::move(toResult));
}

void SetUpCard::addButtons(std::function<void()> toResult) {
    auto* usual = add(new Column);
    QHBoxLayout* links = usual->add(
        row({button(
                 tr("Dice rolled elsewhere…"), [this, usual] { editMapType(usual); }, Look::Link),
             nullptr}));
    links->setSpacing(16);
    if (!state().deadline) {
        links->insertWidget(
            1, button(
                   tr("Set a deadline…"), [this] { askForDeadline(workbench()); }, Look::Link));
    }
    if (!state().arranged()[Setting::Password].empty()) {
        const auto copy = [this] {
            copyInPrivate(
                workbench(),
                workbench().document.post(*findPostFormat("text"), PostKind::SetUp, std::nullopt,
                                          Viewer::referee()),
                tr("Copied as plain text, with the password. Send it to both players in private."));
        };
        usual->add(
            row({button(tr("Copy it with the password, to send in private"), copy, Look::Link),
                 nullptr}));
    }
    usual->add(row(
        {button(tr("Copy the set-up"), [this] { workbench().publisher.publish(PostKind::SetUp); }),
         firstControl(button(tr("Enter the result"), std::move(toResult), Look::Primary))}));
    if (workbench().unsent.answers(diceQuestion())) {
        editMapType(usual);
    }
}

void SetUpCard::editMapType(QWidget* usual) {
    // One or the other, so that typed dice cannot be left behind unused.
    usual->hide();
    auto* editor = add(new Column(Look::Inset));
    const auto giveUp = [this, usual, editor] {
        workbench().unsent.forget(*this);
        editor->hide();
        editor->deleteLater();
        usual->show();
        focusFirstControl(this);
    };
    auto* fields = editor->add(new MapTypeFields(board()));
    QLineEdit* address = editor->add(field(tr("Address of the roll")));
    address->setPlaceholderText(tr("Link to the roll (optional)"));
    const auto use = [this, fields, address] {
        const Order order = asOrder(*fields->order());
        playText(game().textOf(order) +
                 (isOneOf<DiceOrder>(order) ? " " + fromKeyboard(address->text()) : ""));
    };
    connect(address, &QLineEdit::returnPressed, this, [fields, use] {
        if (fields->order()) {
            use();
        }
    });
    QPushButton* useButton = button(tr("Use it"), use, Look::Primary);
    editor->add(
        row({button(state().battle->field.dice ? tr("Keep the roll") : tr("Keep it"), giveUp),
             useButton}));
    useButton->setEnabled(false);
    fields->changed = [fields, useButton] { useButton->setEnabled(fields->order().has_value()); };
    fields->entered = use;
    workbench().unsent.keep(*this, diceQuestion());
    editor->show();
    focusFirstControl(this);
    // Later, when it has its place. In a short window its buttons would be out of sight.
    QTimer::singleShot(0, editor, [editor] { scrollIntoView(*editor, editor->rect()); });
}

void SetUpCard::addArmy(const QString& role, Faction faction) {
    const Battle& battle = *state().battle;
    const std::vector<std::string>& team = state().arranged().teams[faction];
    Column* army = sheet_->addSetting(
        role, tr("%1 %2").arg(nameOf(faction),
                              qt(alliesPhrase(board(), alliesOf(board(), battle)[faction]))));
    if (const Line lists = armyListsText(board(), faction, alliesOf(board(), battle)[faction]);
        !lists.empty()) {
        army->add(selectableLabel(qt(lists)));
    }
    if (!board().scenario().allies.empty() && !battle.keptAllies) {
        army->add(label(qt(allyTallyText(board(), battle.before[faction])), Look::Small));
    }
    SetUpSheet::addFighters(*army, nameOf(faction), team, battle.players[faction],
                            [this, faction](const std::string& name) {
                                play(FieldOrder{faction, name});
                            });
}

} // namespace thorns::crown
