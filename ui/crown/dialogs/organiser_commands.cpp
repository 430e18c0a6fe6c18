#include "crown/dialogs/organiser_commands.hpp"

#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/correction_dialog.hpp"
#include "crown/dialogs/position_dialog.hpp"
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

    static void takeOver(const Workbench& workbench) {
        askForPosition(workbench.document.campaign().game(), &workbench.page,
                       [&workbench](const std::string& order) {
                           workbench.document.show(std::nullopt);
                           workbench.document.play(order);
                       });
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
                {tr("Start &from Today's Position…"),
                 {},
                 [](const Game& game) { return !stateOf(game).hasBegun; },
                 takeOver,
                 true},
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
