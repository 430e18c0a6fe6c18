#include "proxy/cards/battle_card.hpp"

#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/battle/retreat.hpp"
#include "rules/proxy/play/standing.hpp"

#include <QCheckBox>

namespace thorns::proxy {

BattleCard::BattleCard(const Workbench& workbench) : Panel(workbench) {
    const Battle& battle = *state().battle;
    add(label(qt(battleTitle(state())), Look::Heading));
    addHeading();
    markOnMap({battle.area});
    addStage();
    if (hasSiegeOdds(state())) {
        add(label(qt(siegeOddsText(state()))));
    }
    // In the order of their dice.
    const Side first = battle.independents ? battle.aggressor : Side::English;
    addForce(first);
    addForce(enemyOf(first));
    if (!state().isAt(Battle::Stage::Retreat)) {
        explainMapClicks();
    }
}

void BattleCard::addForce(Side side) {
    const Battle& battle = *state().battle;
    if (strengthInBattle(state(), side) == 0) {
        return;
    }
    auto* inset = add(new Column(Look::Inset));
    inset->box().setContentsMargins(8, 4, 8, 5);
    inset->box().setSpacing(1);
    QString title =
        tr("%1: %2 SP").arg(qt(partyName(state(), side))).arg(strengthInBattle(state(), side));
    if (battle.commander[side] || isIndependents(battle, side)) {
        title += tr(", bravery %1").arg(braveryOf(state(), side));
    }
    inset->add(
        label(title + (side == battle.aggressor ? tr(", aggressor") : QString()), Look::Strong));
    const std::string force =
        battle.kind == Battle::Kind::Naval && !battle.aboard[side].empty()
            ? tr("Aboard: ").toStdString() + piecesText(state(), battle.aboard[side])
            : forceText(state(), battle.area, side);
    if (!isIndependents(battle, side) && !force.empty()) {
        inset->add(label(qt(force), Look::Small));
    }
    const bool pursues = state().isAt(Battle::Stage::Pursuit) && side != battle.leaving;
    if (hasRoundOdds(state()) || pursues) {
        inset->add(label((hasSiegeOdds(state()) ? tr("In the field: %1") : tr("%1"))
                             .arg(qt(roundOddsText(state(), side, pursues)))));
        if (const std::string why = longbowLeadersText(state(), side); !why.empty()) {
            inset->add(label(qt(why), Look::Small));
        }
    }
}

void BattleCard::addStage() {
    switch (state().battle->stage) {
    case Battle::Stage::Command:
        add(firstControl(
            choiceList(tr("Commander"), leaderChoices(commanderChoices(state(), state().actor),
                                                      LeaderOrder::Verb::Command))));
        return;
    case Battle::Stage::Embark:
        return addCrew();
    case Battle::Stage::SiegeOrField:
        add(row({firstControl(orderButton(tr("Stand a siege"), Answer::Siege)),
                 orderButton(tr("Fight in the field"), Answer::Field)}));
        return;
    case Battle::Stage::Losses:
        return addLosses();
    case Battle::Stage::PressOn:
        return addPressOn();
    case Battle::Stage::StandOrRun:
        return addStandOrRun();
    case Battle::Stage::Retreat:
        return addRetreat();
    case Battle::Stage::Fates:
        addDice(tr("Roll the dice"));
        return addThrows();
    default:
        return sideWithOpenCrew(state()) ? addCrew() : addDice(tr("Roll the dice"));
    }
}

void BattleCard::addPressOn() {
    if (workbench().document.campaign().correspondence() && !state().outsideDiceOnly) {
        add(orderButton(tr("Press on"), Answer::PressOn, Look::Primary));
    } else {
        addDice(tr("Roll to press on"));
    }
    addThrows();
    if (!state().battle->pressesOn) {
        add(orderButton(tr("Break off"), Answer::BreakOff));
    }
}

void BattleCard::addCrew() {
    const Side side = sideAwaited(state()).value();
    add(label(tr("The fleets carry %1 SP, who are lost before any fleet. The commander's bravery "
                 "counts even from ashore.")
                  .arg(berths(state(), side) + 1)));
    const Pieces pieces = ashore(state(), side);
    const EmbarkOrder suggested = troopsFirstCrew(state(), side);
    std::vector<QCheckBox*> boxes;
    for (const Piece& piece : pieces) {
        boxes.push_back(add(
            checkBox(qt(piecesText(state(), {piece})), boxes.size() < suggested.pieces.size())));
    }
    const std::optional<LeaderId> commander = state().battle->commander[side];
    const QCheckBox* sails = !commander
                                 ? nullptr
                                 : add(checkBox(tr("%1, the commander").arg(nameOf(*commander)),
                                                !suggested.withoutCommander));
    const auto sail = [this, pieces, boxes, sails, commander] {
        EmbarkOrder order{{}, sails != nullptr && !sails->isChecked()};
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if (boxes[index]->isChecked()) {
                order.pieces.push_back(pieces[index]);
            }
        }
        if (commander && !order.withoutCommander) {
            order.pieces.push_back({*commander});
        }
        play(order);
    };
    add(firstControl(button(tr("Put to sea"), sail, Look::Primary)));
}

void BattleCard::addLosses() {
    const LoseOrder suggested = suggestedLosses(state());
    Pieces sorted = suggested.pieces;
    std::ranges::sort(sorted);
    QString text = tr("Lose as suggested");
    for (const Piece& piece : sorted) {
        if (!piece.unit) {
            add(label(qt(fallText(state(), piece.leader)), Look::Problem));
            text = tr("Lose as suggested, and a leader falls");
        }
    }
    add(orderButton(text, suggested, Look::Primary));
    add(label(tr("Suggested: %1. Or click each loss:").arg(qt(piecesText(state(), sorted)))));
    std::vector<Choice> choices;
    for (const Piece& piece : lossChoices(state())) {
        const Kind kind = piece.unit ? piece.unit->kind : Kind::Troop;
        QString detail;
        if (!piece.unit) {
            detail = qt(fallText(state(), piece.leader));
        } else if (kind == Kind::Knight || kind == Kind::Templar) {
            detail = tr("Absorbs up to 2 hits");
        } else if (kind == Kind::Mercenary || kind == Kind::Fleet) {
            detail =
                kind == Kind::Fleet ? tr("Loses 1 SP") : tr("The other mercenaries then leave");
        }
        choices.push_back(
            {qt(capitalised(piecesText(state(), {piece}))), detail, LoseOrder{{piece}}});
    }
    add(choiceList(tr("Losses"), choices));
}

void BattleCard::addStandOrRun() {
    add(orderButton(tr("Stand and fight on"), Answer::Stand, Look::Primary));
    QHBoxLayout* others = add(row({orderButton(tr("Run away"), Answer::Run)}));
    if (state().actor != state().initiative && !workbench().document.campaign().correspondence()) {
        others->addWidget(orderButton(tr("Both sides fight on"), Answer::FightOn));
    }
    if (mayRepel(state())) {
        add(orderButton(tr("Make the aggressor retreat"), Answer::Repel));
    }
    const Areas refuges = refugesOf(state(), state().actor);
    add(refuges.empty()
            ? label(tr("They have nowhere to run: all would be captured."), Look::Problem)
            : label(tr("After one roll for the pursuer, they could run to %1.")
                        .arg(qt(inWords(state().names(refuges), "or"))),
                    Look::Small));
}

void BattleCard::addRetreat() {
    const Areas refuges = refugesOf(state(), state().actor);
    markOnMap(refuges);
    add(label(tr("Click a glowing area, or choose here.")));
    QStringList names;
    for (const AreaId area : refuges) {
        names << nameOf(area);
    }
    names << tr("Captured");
    const Leaders leaders = state().leadersIn(state().battle->area, state().actor);
    const RetreatOrder suggested = suggestedRetreat(state());
    std::vector<QComboBox*> lists;
    for (const LeaderId leader : leaders) {
        QComboBox* list =
            lists.emplace_back(dropDown(tr("Where %1 goes").arg(nameOf(leader)), names));
        const auto march = std::ranges::find_if(suggested.marches, [&](const March& it) {
            return std::ranges::count(it.leaders, leader) > 0;
        });
        list->setCurrentText(march == suggested.marches.end() ? names.back() : nameOf(march->to));
        add(row({label(nameOf(leader)), list}));
    }
    const auto go = [this, refuges, leaders, lists] {
        RetreatOrder order;
        for (std::size_t place = 0; place < refuges.size(); ++place) {
            March march{{}, refuges[place]};
            for (std::size_t index = 0; index < leaders.size(); ++index) {
                if (lists[index]->currentIndex() == static_cast<int>(place)) {
                    march.leaders.push_back(leaders[index]);
                }
            }
            if (!march.leaders.empty()) {
                order.marches.push_back(std::move(march));
            }
        }
        play(order);
    };
    add(firstControl(button(tr("Go there"), go, Look::Primary)));
    onMapClick([this, refuges, leaders](AreaId area) {
        if (std::ranges::count(refuges, area) > 0) {
            play(retreatTowards(state(), area));
        } else {
            // The referee gives the reason.
            const March march{{leaders.front()}, area};
            play(RetreatOrder{{march}});
        }
    });
}

} // namespace thorns::proxy
