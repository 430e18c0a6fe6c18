#include "proxy/cards/mail_cards.hpp"

#include "core/text/wording.hpp"
#include "proxy/dialogs/standing_dialog.hpp"
#include "rules/proxy/play/standing.hpp"
#include "shell/posts/mail_dialogs.hpp"
#include "storage/mail/sending.hpp"

namespace thorns::proxy {
namespace {

QPushButton* sendButton(const Workbench& workbench, Look look) {
    return button(
        Panel::tr("Send my moves"), [&workbench] { sendMoves(workbench); }, look);
}

QPushButton* pasteButton(const Workbench& workbench, Look look) {
    return button(
        Panel::tr("Paste their moves…"), [&workbench] { askForMoves(workbench); }, look);
}

QPushButton* standingLink(const Workbench& workbench) {
    return button(
        Panel::tr("Standing orders…"), [&workbench] { askForStandingOrders(workbench); },
        Look::Link);
}

} // namespace

WaitingCard::WaitingCard(const Workbench& workbench) : Panel(workbench) {
    addHeading();
    explainMapClicks();
    const Campaign& campaign = workbench.document.campaign();
    const Correspondence& mail = *campaign.correspondence();
    const bool isOfDice = !sideAwaited(state());
    if (storage::hasMessageToSend(campaign)) {
        add(label(isOfDice ? tr("Send your moves. The dice are then rolled in the other player's "
                                "copy, so that neither of you can foresee them.")
                           : tr("That is for the other player. Send what has been played, and wait "
                                "for the answer.")));
        add(firstControl(sendButton(workbench, Look::Primary)));
        add(row({standingLink(workbench), pasteButton(workbench, Look::Link), nullptr}))
            ->setSpacing(16);
        return;
    }
    add(label((isOfDice ? tr("Wait for the other player's answer, which will be message %1.")
                        : tr("That is for the other player. The next message will be number %1."))
                  .arg(mail.messages.size() + 1)));
    add(firstControl(pasteButton(workbench, Look::Primary)));
    add(row({standingLink(workbench),
             button(
                 tr("Copy a message again…"), [&workbench] { sendMoves(workbench); }, Look::Link),
             nullptr}))
        ->setSpacing(16);
}

MailLinks::MailLinks(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    add(row({standingLink(workbench),
             storage::hasMessageToSend(workbench.document.campaign())
                 ? sendButton(workbench, Look::Link)
                 : pasteButton(workbench, Look::Link),
             nullptr}))
        ->setSpacing(16);
}

NewsCard::NewsCard(const Workbench& workbench, const std::vector<HistoryEntry>& moves)
    : Panel(workbench, Look::Inset) {
    add(row({label(tr("Since your last move: %1")
                       .arg(qt(counted(static_cast<int>(moves.size()), "event"))),
                   Look::Strong),
             button(tr("Step through"),
                    [&workbench, first = moves.front()] { workbench.document.show(first); })}));
}

MoveCard::MoveCard(const Workbench& workbench, const std::vector<HistoryEntry>& moves,
                   std::size_t shown)
    : Panel(workbench) {
    explainMapClicks();
    if (const std::optional<Battle>& battle = game().before()->state().battle) {
        workbench.map.mark({.chosen = {indexOf(battle->area)}});
    }
    const auto turnTo = [&](const QString& text, std::size_t place, Look look) {
        return button(
            text,
            [&workbench, move = place < moves.size() ? std::optional(moves[place]) : std::nullopt] {
                workbench.document.show(move);
            },
            look);
    };
    add(label(tr("Since your last move: %1 of %2").arg(shown + 1).arg(moves.size()), Look::Small));
    // Above the text, so that they stay under the pointer.
    QPushButton* back = turnTo(tr("Back"), shown - 1, Look::Plain);
    back->setEnabled(shown > 0);
    add(row({back, firstControl(turnTo(shown + 1 < moves.size() ? tr("Next") : tr("Finish"),
                                       shown + 1, Look::Primary))}));
    add(label(qt(moves[shown].title), Look::Heading));
    add(label(qt(moves[shown].detail)));
}

} // namespace thorns::proxy
