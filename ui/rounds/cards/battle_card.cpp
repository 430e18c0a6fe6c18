#include "rounds/cards/battle_card.hpp"

#include "field_of_glory/cards/result_entry.hpp"
#include "rounds/cards/battle_list.hpp"
#include "rounds/dialogs/battle_dialogs.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/play/posted_battle.hpp"
#include "rules/rounds/record/set_ups.hpp"
#include "rules/rounds/record/words.hpp"

#include <QLabel>
#include <QPushButton>

namespace thorns::rounds {

BattleCard::BattleCard(const Workbench& workbench, StrongholdId target, const QString& sentence,
                       std::function<void()> back)
    : Panel(workbench), battle_(*state().battleFor(target)) {
    addEmblemHeading(
        emblemOf(battle_.sides[attacking].faction),
        tr("Battle %1: %2")
            .arg(QString::number(battle_.number), qt(attackRoute(board(), battle_.attack))));
    if (battle_.result) {
        add(label(
            tr("Recorded: %1. A new result replaces it.").arg(qt(resultText(board(), battle_)))));
    }
    const Duel duel = duelOf(board(), battle_);
    auto* entry = add(new ResultEntry(
        duel,
        {[this](const std::string& text) { return readResultOf(state(), battle_, text); },
         [this](Column& box, const Decision& decision) {
             explainDecision(box, state(), battle_, decision);
         },
         [this, duel](Score score) { play(orderFor(battle_, decisionByScore(duel, score))); },
         tr("Type each army's own losses. The loser has the higher number.")},
        button(tr("Back to the list"), std::move(back))));
    entry->setScore(std::nullopt);
    workbench.unsent.keep(*this, tr("Round %1 at %2").arg(state().round).arg(nameOf(target)));
    if (!sentence.isEmpty()) {
        entry->paste(sentence);
    }
    add(row({button(
                 tr("Forfeit or stalled game? Make a ruling…"),
                 [&workbench, target, entry] { askForRuling(workbench, target, entry->score()); },
                 Look::Link),
             nullptr}));
    addSetUp();
    workbench.map.mark({placesOf(std::array{target})});
}

void BattleCard::addSetUp() {
    const Workbench& bench = workbench();
    const Seed seed = bench.document.campaign().seed();
    auto* sheet = add(new SetUpSheet);
    addSide(*sheet, tr("Attacker"), attacking);
    addSide(*sheet, tr("Defender"), defending);
    sheet->addField(battle_.field);
    sheet->addLobby(game().overview(), passwordOf(state(), battle_, seed));
    const auto copy = [this, seed] {
        copyInPrivate(
            workbench(),
            setUpsPost(state(), {&battle_},
                       {.title = {}, .viewer = Viewer::referee(), .period = {}, .seed = seed}),
            tr("Copied as plain text, with the password. Send it to both players in private."));
    };
    add(row({button(tr("Copy it, to send in private"), copy, Look::Link),
             button(
                 tr("Change it…"),
                 [&bench, target = battle_.attack.target] { askForSetUp(bench, target); },
                 Look::Link),
             nullptr}))
        ->setSpacing(16);
}

void BattleCard::addSide(SetUpSheet& sheet, const QString& role, Faction side) {
    const Combatant& fighter = battle_.sides[side];
    const bool standsIn = fighter.faction == Faction::Neutral;
    Column* army = sheet.addSetting(role, qt(fighterText(board(), fighter)));
    if (const std::string list = armyOf(board(), battle_, side); !list.empty()) {
        army->add(selectableLabel(qt(list)));
    }
    std::vector<std::string> names = state().arranged().teams[fighter.faction];
    if (standsIn) {
        for (const Combatant& other : standInsAgainst(state(), battle_.sides[attacking].faction)) {
            names.push_back(other.player);
        }
        if (!fighter.player.empty() && std::ranges::count(names, fighter.player) == 0) {
            names.push_back(fighter.player);
        }
    }
    SetUpSheet::addFighters(*army, nameOf(fighter.faction), names, fighter.player,
                            [this, faction = fighter.faction](const std::string& name) {
                                play(FighterOrder{battle_.attack.target, {faction, name}});
                            });
}

} // namespace thorns::rounds
