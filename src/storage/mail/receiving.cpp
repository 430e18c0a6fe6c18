#include "storage/mail/receiving.hpp"

#include "core/limits.hpp"
#include "core/text/wording.hpp"
#include "storage/mail/copy_start.hpp"
#include "storage/mail/reception.hpp"

#include <algorithm>

namespace thorns::storage {
namespace {

/// That of a campaign which is about to get its first message.
Correspondence firstMail(const Campaign& campaign, const MovesText& message) {
    const std::vector<Seat> seats = campaign.game().seats();
    return {(seats.front().id == message.from ? seats.back() : seats.front()).id};
}

/// Sorts a text's messages into those that a copy has, those that it needs, and those that are
/// wrong.
class Inbox {
public:
    /// The messages are in the order of their numbers. Those that were played may be quoted again.
    Inbox(const Campaign& campaign, const std::vector<MovesText>& messages)
        : campaign_(campaign), messages_(messages), game_(digestOfGame(campaign)),
          mail_(campaign.correspondence().value_or(firstMail(campaign, messages.front()))) {
        reception_.emplace(campaign_, mail_, mail_.messages.size());
    }

    Campaign receive(const std::vector<std::string>& changesToStart, bool agreed) && {
        if (std::ranges::none_of(messages_, [&](const MovesText& it) { return isNext(it); })) {
            giveWay();
        }
        for (const std::string& change : changesToStart) {
            reception_->needConsent(change);
        }
        const std::size_t had = count();
        for (const MovesText& message : messages_) {
            if (isNext(message)) {
                reception_->play(message);
            }
        }
        const auto unplayed = std::ranges::find_if(
            messages_, [&](const MovesText& it) { return it.number > count(); });
        if (unplayed != messages_.end()) {
            refuse(*unplayed);
        }
        if (count() == had) {
            const auto strange = std::find_if(messages_.rbegin(), messages_.rend(),
                                              [&](const MovesText& it) { return !isPlayed(it); });
            refuse(strange != messages_.rend() ? *strange : messages_.back());
        }
        return std::move(*reception_).finish(agreed);
    }

private:
    [[nodiscard]] std::size_t count() const { return reception_->mail().messages.size(); }
    [[nodiscard]] bool follows(const MovesText& message) const {
        return !message.damaged && message.game == game_ && message.number <= count() + 1 &&
               message.before == reception_->digestAfter(message.number - 1);
    }
    [[nodiscard]] bool isNext(const MovesText& message) const {
        return message.number == count() + 1 && follows(message);
    }
    [[nodiscard]] bool isPlayed(const MovesText& message) const {
        return message.number <= count() && follows(message) &&
               message.from == reception_->mail().messages[message.number - 1].from &&
               message.after == reception_->digestAfter(message.number);
    }

    /// Takes back the player's last messages, if the other player wrote one of the same number.
    void giveWay() {
        std::size_t answered = mail_.messages.size();
        while (answered > 0 && mail_.messages[answered - 1].from == mail_.seat) {
            --answered;
        }
        const auto crossing = std::ranges::find_if(messages_, [&](const MovesText& it) {
            return it.number > answered && it.number <= count() && it.from != mail_.seat &&
                   follows(it);
        });
        if (crossing == messages_.end()) {
            return;
        }
        const std::string cause = nameOfMessage(crossing->number) +
                                  " follows a different past: it crossed with your own message " +
                                  std::to_string(crossing->number) + ".";
        if (settlesDice(crossing->number)) {
            throw Refusal(cause +
                          " Yours has settled dice, which would get a second try if it were "
                          "taken back. The other player must paste yours, and agree.");
        }
        reception_.emplace(campaign_, mail_, crossing->number - 1);
        reception_->needConsent(cause +
                                " Yours is taken back. Just one of you must agree to that.");
    }

    /// Whether the messages from this one on have rolled dice, or have let the other copy roll.
    [[nodiscard]] bool settlesDice(std::size_t number) const {
        const std::span<const Correspondence::Message> all = mail_.messages;
        const std::optional<SharedDice::Owed> before =
            SharedDice(campaign_, all.first(number - 1)).owed();
        return !all[number - 1].opened.empty() ||
               (SharedDice(campaign_, all).owed() && !(before && before->sender == mail_.seat));
    }

    [[noreturn]] void refuse(const MovesText& message) const {
        const std::string name = nameOfMessage(message.number);
        if (message.damaged) {
            throw Refusal(name + " was cut short or changed on its way. Copy all of it, from BEGIN "
                                 "MOVES to the end of its last line, or ask for it again.");
        }
        if (message.game != game_) {
            throw Refusal(name + " belongs to another game: its dice or its scenario differ." +
                          (message.number == 1 ? " Start a new copy from it." : ""));
        }
        if (message.number > count() + 1) {
            throw Refusal(name + " skips a message: this copy still lacks message " +
                          std::to_string(count() + 1) + ". Paste that first, or ask for it again.");
        }
        if (isPlayed(message)) {
            throw Refusal(name + " has been played already." +
                          (message.from == mail_.seat ? " It is your own." : ""));
        }
        throw Refusal(name + " follows a different past: steps that both copies had have been "
                             "undone or replaced in one of them. Restore that copy from a backup.");
    }

    const Campaign& campaign_;
    const std::vector<MovesText>& messages_;
    std::string game_;
    Correspondence mail_;
    std::optional<Reception> reception_;
};

/// Whether a first message may take the campaign's place.
bool isBlank(const Campaign& campaign, const MovesText& first) {
    const std::optional<Correspondence>& mail = campaign.correspondence();
    return campaign.steps().empty() && campaign.rules().id == first.rules &&
           campaign.storedPosition() == nullptr &&
           (!mail || (mail->messages.empty() && mail->seat != first.from));
}

} // namespace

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
    if ((campaign == nullptr || isBlank(*campaign, first)) && first.number == 1 && !first.damaged) {
        const Campaign started = campaignStartedBy(first);
        return Inbox(started, messages).receive(changesToStart(started), agreed);
    }
    if (campaign == nullptr) {
        throw Refusal(first.number == 1
                          ? "Message 1 was cut short or changed on its way. Copy all of it."
                          : nameOfMessage(first.number) +
                                " skips a message: a new copy starts from "
                                "message 1.");
    }
    if (campaign->rules().mail == nullptr) {
        throw Refusal(std::string(campaign->rules().name) + " is not played by sending moves.");
    }
    return Inbox(*campaign, messages).receive({}, agreed);
}

} // namespace thorns::storage
