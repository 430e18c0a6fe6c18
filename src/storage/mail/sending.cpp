#include "storage/mail/sending.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "storage/mail/copy_start.hpp"
#include "storage/mail/shared_dice.hpp"
#include "storage/mail/step_digests.hpp"

namespace thorns::storage {
namespace {

/// The latest events, as far as they fit a short post.
std::vector<std::string> accountOf(const MailRules& rules, const Game& before, const Game& after) {
    constexpr std::size_t mostBytes = 3000;
    std::vector<std::string> lines;
    for (const HistoryEntry& move : rules.accountSince(after, before)) {
        for (const std::string_view line : split(move.detail, '\n')) {
            lines.emplace_back(line);
        }
    }
    auto first = lines.end();
    for (std::size_t bytes = 0; first != lines.begin() && bytes < mostBytes;
         bytes += first->size()) {
        --first;
    }
    if (first != lines.begin()) {
        lines.insert(lines.erase(lines.begin(), first), "Earlier events are left out here.");
    }
    lines.push_back("Next: " + after.whoseMove());
    return lines;
}

/// Where the next message ends. Once this seat has left dice due, the other may already know them,
/// so nothing that could change their outcome goes until they have been rolled.
std::size_t endOfNextMessage(const Campaign& campaign) {
    const Correspondence& mail = *campaign.correspondence();
    const SharedDice dice(campaign, mail.messages);
    std::size_t end = mail.exchanged();
    const bool awaitsRoll = dice.owed() && dice.owed()->sender == mail.seat;
    while (end < campaign.cursor() && (!awaitsRoll || campaign.steps()[end].isRemark())) {
        ++end;
    }
    return end;
}

} // namespace

void beginByMail(Campaign& campaign, const std::string& seat) {
    if (campaign.rules().mail == nullptr) {
        throw Refusal(std::string(campaign.rules().name) + " is not played by sending moves.");
    }
    campaign.setCorrespondence(Correspondence{seat, {}, freshSecret()});
}

bool hasMessageToSend(const Campaign& campaign) {
    const Correspondence& mail = *campaign.correspondence();
    if (mail.messages.empty() || endOfNextMessage(campaign) > mail.exchanged()) {
        return true;
    }
    // A message with no step still brings the commitment that a roll needs.
    const Correspondence::Message& last = mail.messages.back();
    return campaign.rules().mail->awaitsDice(campaign.game()) &&
           (last.from != mail.seat || last.commitment.empty());
}

std::string sendMoves(Campaign& campaign, const std::string& seat) {
    if (!campaign.correspondence()) {
        beginByMail(campaign, seat);
    }
    Correspondence mail = *campaign.correspondence();
    if (mail.seat != seat) {
        throw Refusal("This is the copy of " +
                      nameOf(campaign.game(), {Viewer::Role::Player, mail.seat}) +
                      ", so it cannot send moves for " +
                      nameOf(campaign.game(), {Viewer::Role::Player, seat}) + ".");
    }
    if (hasMessageToSend(campaign)) {
        mail.secret = mail.secret.empty() ? freshSecret() : mail.secret;
        mail.messages.push_back(
            {seat, endOfNextMessage(campaign),
             commitmentTo(valueOfMessage(mail.secret, mail.messages.size() + 1)),
             SharedDice(campaign, mail.messages).valueFor(mail)});
    } else if (mail.messages.back().from != seat) {
        throw Refusal("You have made no move since the last message. " +
                      campaign.game().whoseMove());
    } else if (campaign.cursor() > mail.exchanged()) {
        throw Refusal("Your last message awaits its dice, so " +
                      campaign.steps()[mail.exchanged()].name +
                      " can go only after the answer to it.");
    }
    campaign.setCorrespondence(mail);
    return messageAgain(campaign, mail.messages.size());
}

std::string messageAgain(const Campaign& campaign, std::size_t number) {
    const Correspondence mail = campaign.correspondence().value_or(Correspondence{});
    if (number < 1 || number > mail.messages.size()) {
        throw Refusal("There is no message " + std::to_string(number) + ". This copy has " +
                      counted(static_cast<int>(mail.messages.size()), "message") + ".");
    }
    const Correspondence::Message& sent = mail.messages[number - 1];
    const std::size_t start = mail.stepsIn(number - 1);
    StepDigests digests;
    MovesText message{.number = number,
                      .rules = std::string(campaign.rules().id),
                      .from = sent.from,
                      .game = digestOfGame(campaign),
                      .before = digests.of(campaign, start),
                      .after = digests.of(campaign, sent.end),
                      .commitment = sent.commitment,
                      .opened = sent.opened,
                      .account = accountOf(*campaign.rules().mail, campaign.gameAfter(start),
                                           campaign.gameAfter(sent.end))};
    if (number == 1) {
        addStart(message, campaign);
    }
    // The other copy rolls the same dice, and plays standing orders by itself.
    for (std::size_t step = sent.opened.empty() ? start : campaign.endOfRolls(start);
         step < sent.end; ++step) {
        if (!campaign.steps()[step].automatic) {
            message.orders.push_back(campaign.steps()[step].order);
        }
    }
    return writeMoves(message);
}

void takeBackLastMessage(Campaign& campaign) {
    std::optional<Correspondence> mail = campaign.correspondence();
    if (!mail || mail->messages.empty() || mail->messages.back().from != mail->seat) {
        throw Refusal("The last message is not yours, so there is none to take back.");
    }
    mail->messages.pop_back();
    campaign.setCorrespondence(std::move(mail));
}

} // namespace thorns::storage
