#include "rounds/dialogs/battle_dialogs.hpp"

#include "core/text/unicode.hpp"
#include "field_of_glory/dialogs/last_word_dialogs.hpp"
#include "rounds/cards/battle_list.hpp"
#include "rounds/dialogs/form.hpp"
#include "rules/rounds/play/fighters.hpp"

#include <QLabel>
#include <QLineEdit>

namespace thorns::rounds {

void askForRuling(const Workbench& workbench, StrongholdId target, std::optional<Score> typed) {
    const RoundsGame::Pointer game = asRounds(workbench.document.campaign().game()).self();
    const Battle& battle = *game->state().battleFor(target);
    askToRuleOn(workbench, {duelOf(*game->state().board, battle),
                            target,
                            {},
                            typed,
                            {},
                            [game, &battle](Column& box, const Decision& it) {
                                explainDecision(box, game->state(), battle, it);
                            },
                            [game, &battle](const Decision& it) {
                                return game->textOf(orderFor(battle, it));
                            }});
}

void askForSetUp(const Workbench& workbench, StrongholdId target) {
    const auto tr = [](const char* text) { return Form::tr(text); };
    auto* form = new Form(workbench, tr("Change the set-up"), tr("Use these"));
    const Board& board = form->board();
    const Battle& battle = *form->state().battleFor(target);
    form->body().add(label(tr("The battle for %1").arg(qt(board[target].name)), Look::Heading));
    /// Each field gives its order if its text was changed.
    struct Field {
        const QLineEdit* line;
        std::string was;
        std::function<Order(const std::string&)> order;
    };
    std::vector<Field> fields;
    const auto add = [&](const QString& name, const std::string& was,
                         decltype(Field::order) order) {
        QLineEdit* line = form->addNamed(fields.empty() ? firstControl(field(name)) : field(name));
        line->setText(qt(was));
        fields.push_back({line, was, std::move(order)});
    };
    add(tr("Map type"), battle.field.name, [target](const std::string& name) {
        return TerrainOrder{target, checkedLine(name, "The map type", longestScenarioName)};
    });
    for (const Faction side : bothSides) {
        const Faction faction = battle.sides[side].faction;
        add(tr("Army list of %1").arg(qt(board[faction].name)), armyOf(board, battle, side),
            [target, faction](const std::string& name) {
                return ArmyOrder{target, faction, name};
            });
    }
    if (const Combatant& defender = battle.sides[defending]; defender.faction == Faction::Neutral) {
        add(tr("Stand-in, who need not be in the campaign"), defender.player,
            [target](const std::string& name) {
                return FighterOrder{target,
                                    {Faction::Neutral, checkedLine(name, "The stand-in's name",
                                                                   PlayerOrder::longestName)}};
            });
    }
    form->apply = [=] {
        std::vector<std::string> orders;
        for (const auto& [line, was, order] : fields) {
            if (const std::string text = fromKeyboard(line->text().simplified()); text != was) {
                orders.push_back(form->game().textOf(order(text)));
            }
        }
        form->playAll(orders, tr("The set-up is changed."));
    };
    form->open();
}

} // namespace thorns::rounds
