#include "crown/cards/standings_panel.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/crown_game.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/victory.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"

namespace thorns::crown {

StandingsPanel::StandingsPanel(const Document& document) : prospect_(label({})) {
    setAccessibleName(tr("Standings"));
    box().setSpacing(6);
    for (const Faction faction : bothSides) {
        addCard(cards_[faction]);
    }
    add(prospect_)->setIndent(2);
    // A steady height, so that the history below stays under the pointer.
    prospect_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    const auto follow = [this, &document] { showState(asCrown(document.shown()).state()); };
    connect(&document, &Document::shownChanged, this, follow);
    follow();
}

void StandingsPanel::addCard(const Card& labels) {
    auto* card = add(new Column(Look::Card));
    card->box().setSpacing(2);
    card->box().setContentsMargins(10, 7, 10, 8);
    auto* names = new Column;
    names->box().setSpacing(0);
    names->add(row({labels.name, labels.shields}));
    names->add(labels.player);
    QHBoxLayout* heading = card->add(row({labels.emblem}));
    heading->setSpacing(8);
    heading->addWidget(names, 1);
    for (QLabel* line : {labels.holdings, labels.ally, labels.link, labels.attacks}) {
        card->add(line);
    }
}

void StandingsPanel::showState(const State& state) {
    for (const Faction faction : bothSides) {
        showFaction(state, faction);
    }
    showText(prospect_, qt(state.position.in<OverPhase>() != nullptr
                               ? whatComesNext(state)
                               : outlook(*state.board, state.position.held)));
}

void StandingsPanel::showFaction(const State& state, Faction faction) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const Card& card = cards_[faction];
    card.emblem->setPixmap(emblemPicture(board[faction].emblem, 32));
    showText(card.name, qt(board[faction].name));
    showText(card.shields, qt(inShields(board.shields(held[faction]))));
    showText(card.player, qt(playersOf(state, faction)));
    showText(card.holdings, tr("%1, %2 conquered")
                                .arg(qt(counted(held[faction].size(), "Stronghold")),
                                     qt(inShields(conqueredShields(board, held, faction)))));

    const std::optional<AllyId> ally = allyOf(board, held[faction]);
    showText(card.ally, tr("Ally: %1").arg(ally ? qt(board[*ally].name) : tr("none")));
    setTip(card.ally, qt(allyTallyText(board, held[faction])));

    QString link;
    if (const std::optional<Shields> missing = shieldsFromLink(board, held, faction)) {
        link = missing->count == 0
                   ? tr("Has joined the capitals")
                   : tr("Needs %1 to join the capitals").arg(qt(inShields(*missing)));
    }
    showText(card.link, link);
    setTip(card.link,
           tr("The fewest Shields to gain for %1. Whoever holds it as a year ends wins at once.")
               .arg(qt(theChain)));

    const QString attacks = state.position.mayAttack[faction] ? tr("May still attack in %1")
                                                              : tr("No more attacks in %1");
    showText(card.attacks, state.position.in<OverPhase>() != nullptr
                               ? tr("The campaign is over")
                               : attacks.arg(state.position.year));
}

} // namespace thorns::crown
