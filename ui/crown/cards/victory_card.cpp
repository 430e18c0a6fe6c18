#include "crown/cards/victory_card.hpp"

#include "crown/cards/parts/scoreboard.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "rules/crown/record/rulings.hpp"
#include "shell/map/symbols.hpp"

namespace thorns::crown {

VictoryCard::VictoryCard(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    const Outcome outcome = state().position.in<OverPhase>()->outcome;
    addHero(outcome);
    addFigures(outcome);
    workbench.map.setCaption(qt(whatComesNext(state())));
}

QPixmap VictoryCard::crownedEmblems(Outcome outcome) const {
    const int side = workbench().map.window()->height() < 760 ? 90 : 150;
    return symbolPicture(side, [&](QPainter& painter) {
        const QPixmap wreath = wreathPicture(side);
        painter.drawPixmap(QRectF(-1, -1, 2, 2), wreath, wreath.rect());
        if (outcome.winner) {
            paintEmblem(painter, board()[*outcome.winner].emblem, {}, 0.54);
        } else {
            paintEmblem(painter, board()[Faction::First].emblem, {-0.26, 0}, 0.25);
            paintEmblem(painter, board()[Faction::Second].emblem, {0.26, 0}, 0.25);
        }
    });
}

void VictoryCard::addHero(Outcome outcome) {
    auto* hero = add(new Column(Look::Hero));
    hero->box().setContentsMargins(16, 12, 16, 14);
    hero->box().addWidget(picture(crownedEmblems(outcome)), 0, Qt::AlignHCenter);
    const auto say = [hero](const QString& text, Look look) {
        QLabel* line = hero->add(label(text, look));
        line->setAlignment(Qt::AlignCenter);
        return line;
    };
    say(qt(outcomeHeadline(board(), outcome)), Look::Title);
    if (outcome.winner && !playersOf(state(), *outcome.winner).empty()) {
        say(tr("Played by %1").arg(qt(playersOf(state(), *outcome.winner))), Look::Strong);
    }
    say(qt(outcomeGround(board(), held())), Look::Plain)->setContentsMargins(24, 0, 24, 0);
}

void VictoryCard::addFigures(Outcome outcome) {
    const Chronicle chronicle = chronicleOf(game());
    const BattleTally tally = tallyOf(chronicle.years);
    auto* card = add(new Column(Look::Card));
    auto* figures = card->add(new Scoreboard(workbench()));
    figures->addCount(tr("Battles won"), [&](Faction faction) { return tally.victories[faction]; });
    figures->addCount(tr("Shields"),
                      [&](Faction faction) { return board().shields(held()[faction]).count; });
    figures->addCount(tr("Shields conquered"), [&](Faction faction) {
        return conqueredShields(board(), held(), faction).count;
    });
    if (const Battle* widest = tally.widest) {
        card->add(label(tr("Greatest victory: %1 at %2, %3.")
                            .arg(qt(verdictHeadline(duelOf(board(), *widest), *widest->result)),
                                 nameOf(widest->attack.target), QString::number(widest->year))));
    }
    if (!outcome.winner) {
        card->add(label(qt(rulings::levelConquests), Look::Small));
    }
    if (held()[Faction::First].empty() || held()[Faction::Second].empty()) {
        card->add(label(qt(rulings::noPossibleAttack), Look::Small));
    }
    const Publisher& publisher = workbench().publisher;
    card->add(firstControl(button(
        tr("Copy the finale"), [&publisher] { publisher.publish(PostKind::Finale); },
        Look::Primary)));
    card->add(row({button(tr("Copy its picture"),
                          [&publisher] { publisher.copyPicture(publisher.finalePicture()); }),
                   button(tr("Save it…"), [&publisher] {
                       publisher.savePicture(publisher.finalePicture(), PictureKind::ForumSize);
                   })}));
    if (lastTake() != nullptr) {
        card->add(row({takeBackButton(Look::Link), nullptr}));
    }
}

} // namespace thorns::crown
