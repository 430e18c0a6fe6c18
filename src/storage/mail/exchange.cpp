#include "storage/mail/exchange.hpp"

#include "core/campaign/step_correction.hpp"
#include "core/limits.hpp"
#include "core/text/wording.hpp"
#include "storage/clock.hpp"
#include "storage/mail/copy_start.hpp"

#include <algorithm>
#include <span>

namespace thorns::storage {
namespace {

std::string nameOfSeat(const Campaign& campaign, const std::string& seat) {
    return nameOf(campaign.game(), {Viewer::Role::Player, seat});
}

std::string nameOfMessage(std::size_t number) {
    return "Message " + std::to_string(number);
}

std::span<const Step> stepsBetween(const Campaign& campaign, std::size_t from, std::size_t to) {
    return std::span(campaign.steps()).subspan(from, to - from);
}

/// The seat that is not the sender's.
std::string receiverOf(const Campaign& campaign, const MovesText& message) {
    const std::vector<Seat> seats = campaign.game().seats();
    if (std::ranges::count(seats, message.from, &Seat::id) == 0) {
        throw Refusal("The game has no side called " + inQuotes(message.from) + ".");
    }
    return (seats.front().id == message.from ? seats.back() : seats.front()).id;
}

/// Plays one message on a copy, in the place of whatever steps that copy has after the one before.
class Reception {
public:
    Reception(const Campaign& before, const MovesText& message, bool agreed)
        : message_(message), agreed_(agreed), before_(before), after_(before),
          mail_(before.correspondence().value_or(Correspondence{receiverOf(before, message)})),
          base_(mail_.stepsIn(message.number - 1)) {}

    Campaign run() {
        mail_.messages.resize(message_.number - 1);
        after_.setCorrespondence(std::nullopt);
        tellTime(after_);
        while (after_.cursor() > base_) {
            after_.undo();
        }
        playOrders();
        const std::span<const Step> own = stepsBetween(before_, base_, before_.cursor());
        const std::span<const Step> sent = stepsBetween(after_, base_, after_.cursor());
        const auto [ours, theirs] =
            std::ranges::mismatch(own, sent, [](const Step& one, const Step& other) {
                return one.order == other.order && one.dice == other.dice;
            });
        checkChoices({theirs, sent.end()});
        const bool diverges = theirs != sent.end();
        mail_.messages.push_back({message_.from, after_.cursor()});
        after_.setCorrespondence(mail_);
        keepOwn({ours, own.end()}, diverges);
        return std::move(after_);
    }

private:
    [[nodiscard]] std::string name() const { return nameOfMessage(message_.number); }

    void playOrders() {
        (void)receiverOf(before_, message_);
        for (const std::string& order : message_.orders) {
            try {
                after_.play(order);
            } catch (const Refusal& refusal) {
                throw Refusal(name() + " has an order that cannot be played, " + inQuotes(order) +
                              ". " + refusal.what());
            }
        }
        if (digestOfSteps(after_, after_.cursor()) != message_.after) {
            throw Refusal(name() + " turns out otherwise here than in the sender's copy. Its dice "
                                   "were changed, or you have different versions of the program.");
        }
    }

    void checkChoices(std::span<const Step> sent) const {
        const std::string receiver = receiverOf(before_, message_);
        for (const Step& step : sent) {
            if (step.automatic || std::ranges::count(step.seats, receiver) == 0) {
                continue;
            }
            if (step.corrected && !agreed_) {
                throw NeedsConsent(name() + " corrects more than the sender's own choices. " +
                                   step.corrected->note.details);
            }
            const std::string cause = name() + " makes a choice for " +
                                      nameOfSeat(before_, receiver) + ": " +
                                      inQuotes(step.game->inPlainWords(step.order)) + ".";
            if (!step.corrected && message_.number > 1) {
                throw Refusal(cause + " The sender must take that back.");
            }
            if (!agreed_) {
                throw NeedsConsent(cause + " That is right only if you began the game together.");
            }
        }
    }

    /// Asides fit anywhere. Other steps do so only if the message has not gone another way.
    void keepOwn(std::span<const Step> own, bool diverges) {
        for (const Step& step : own) {
            if (!step.automatic && (step.isAside || !diverges)) {
                after_.play(step.order);
            } else if (!step.automatic && !agreed_) {
                throw NeedsConsent(name() + " follows a different past: your copy has " +
                                   inQuotes(step.game->inPlainWords(step.order)) +
                                   ", which the sender has not seen. To play the message, your "
                                   "own steps since the last one must be taken back.");
            }
        }
    }

    const MovesText& message_;
    bool agreed_;
    const Campaign& before_;
    Campaign after_;
    Correspondence mail_;
    std::size_t base_;
};

/// A text's messages against the copy that they are for.
class Inbox {
public:
    Inbox(Campaign campaign, bool agreed)
        : campaign_(std::move(campaign)), game_(digestOfGame(campaign_)), agreed_(agreed) {}

    /// They are in the order of their numbers. Those that were played may be quoted again.
    Campaign receive(const std::vector<MovesText>& messages) {
        bool isNews = false;
        for (const MovesText& message : messages) {
            const bool replacesOwn = agreed_ && crosses(message) &&
                                     std::ranges::none_of(messages, [&](const MovesText& other) {
                                         return isNext(other);
                                     });
            if (isNext(message) || replacesOwn) {
                campaign_ = Reception(campaign_, message, agreed_).run();
                isNews = true;
            }
        }
        const auto unplayed = std::ranges::find_if(
            messages, [&](const MovesText& it) { return it.number > mail().messages.size(); });
        if (unplayed != messages.end()) {
            refuse(*unplayed);
        }
        if (!isNews) {
            const auto strange = std::find_if(messages.rbegin(), messages.rend(),
                                              [&](const MovesText& it) { return !isPlayed(it); });
            refuse(strange != messages.rend() ? *strange : messages.back());
        }
        return std::move(campaign_);
    }

private:
    [[nodiscard]] Correspondence mail() const {
        return campaign_.correspondence().value_or(Correspondence{});
    }
    [[nodiscard]] bool follows(const MovesText& message) const {
        return !message.damaged && message.game == game_ &&
               message.number <= mail().messages.size() + 1 &&
               message.before == digestOfSteps(campaign_, mail().stepsIn(message.number - 1));
    }
    [[nodiscard]] bool isNext(const MovesText& message) const {
        return message.number == mail().messages.size() + 1 && follows(message);
    }
    [[nodiscard]] bool isPlayed(const MovesText& message) const {
        return message.number <= mail().messages.size() && follows(message) &&
               message.from == mail().messages[message.number - 1].from &&
               message.after == digestOfSteps(campaign_, mail().stepsIn(message.number));
    }
    /// Both players wrote a message of this number, and nothing has come in since.
    [[nodiscard]] bool crosses(const MovesText& message) const {
        const Correspondence now = mail();
        return message.number <= now.messages.size() && follows(message) &&
               message.from != now.seat &&
               std::ranges::all_of(std::span(now.messages).subspan(message.number - 1),
                                   [&](const auto& it) { return it.from == now.seat; });
    }

    [[noreturn]] void refuse(const MovesText& message) const {
        const std::string name = nameOfMessage(message.number);
        const std::size_t count = mail().messages.size();
        if (message.damaged) {
            throw Refusal(name + " was cut short or changed on its way. Copy all of it, from BEGIN "
                                 "MOVES to the end of its last line, or ask for it again.");
        }
        if (message.game != game_) {
            throw Refusal(name + " belongs to another game: its dice or its scenario differ." +
                          (message.number == 1 ? " Start a new copy from it." : ""));
        }
        if (message.number > count + 1) {
            throw Refusal(name + " skips a message: this copy still lacks message " +
                          std::to_string(count + 1) + ". Paste that first, or ask for it again.");
        }
        if (isPlayed(message)) {
            throw Refusal(name + " has been played already." +
                          (message.from == mail().seat ? " It is your own." : ""));
        }
        if (crosses(message)) {
            throw NeedsConsent(name +
                               " follows a different past: it crossed with your own message " +
                               std::to_string(message.number) +
                               ". Just one of you must take back their own, and play the other's.");
        }
        throw Refusal(name + " follows a different past: steps that both copies had have been "
                             "undone or replaced in one of them. Restore that copy from a backup.");
    }

    Campaign campaign_;
    std::string game_;
    bool agreed_;
};

} // namespace

std::string sendMoves(Campaign& campaign, const std::string& seat) {
    if (!campaign.rules().goesByMail) {
        throw Refusal(std::string(campaign.rules().name) + " is not played by sending moves.");
    }
    Correspondence mail = campaign.correspondence().value_or(Correspondence{seat});
    if (mail.seat != seat) {
        throw Refusal("This is the copy of " + nameOfSeat(campaign, mail.seat) +
                      ", so it cannot send moves for " + nameOfSeat(campaign, seat) + ".");
    }
    if (mail.messages.empty() || campaign.cursor() > mail.exchanged()) {
        mail.messages.push_back({seat, campaign.cursor()});
    } else if (mail.messages.back().from != seat) {
        throw Refusal("You have made no move since the last message. " +
                      campaign.game().whoseMove());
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
    MovesText message{.number = number,
                      .rules = std::string(campaign.rules().id),
                      .from = mail.messages[number - 1].from,
                      .game = digestOfGame(campaign),
                      .before = digestOfSteps(campaign, mail.stepsIn(number - 1)),
                      .after = digestOfSteps(campaign, mail.stepsIn(number))};
    if (number == 1) {
        addStart(message, campaign);
    }
    // The other copy plays standing orders by itself, and rolls the same dice.
    for (const Step& step :
         stepsBetween(campaign, mail.stepsIn(number - 1), mail.stepsIn(number))) {
        if (!step.automatic) {
            message.orders.push_back(step.order);
        }
    }
    return writeMoves(message);
}

Campaign withMovesReceived(const Campaign* campaign, std::string_view text, bool agreed) {
    if (text.size() > limits::textBytes) {
        throw Refusal("The text is larger than the " +
                      grouped(limits::textBytes / limits::mebibyte) +
                      " MiB that it may have. Keep only the moves.");
    }
    const std::vector<MovesText> messages = readMoves(text);
    if (messages.empty()) {
        throw Refusal("There are no moves in the text. They start with BEGIN MOVES.");
    }
    const MovesText& first = messages.front();
    const bool isBlank =
        campaign == nullptr ||
        (campaign->steps().empty() && !campaign->correspondence() &&
         campaign->rules().id == first.rules && campaign->storedPosition() == nullptr);
    if (isBlank && first.number == 1 && !first.damaged) {
        return Inbox(campaignStartedBy(first), agreed).receive(messages);
    }
    if (campaign == nullptr) {
        throw Refusal(first.number == 1
                          ? "Message 1 was cut short or changed on its way. Copy all of it."
                          : nameOfMessage(first.number) +
                                " skips a message: a new copy starts from "
                                "message 1.");
    }
    return Inbox(*campaign, agreed).receive(messages);
}

} // namespace thorns::storage
