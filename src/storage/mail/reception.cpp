#include "storage/mail/reception.hpp"

#include "core/campaign/step_correction.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "storage/clock.hpp"

#include <algorithm>

namespace thorns::storage {
namespace {

void undoTo(Campaign& campaign, std::size_t steps) {
    while (campaign.cursor() > steps) {
        campaign.undo();
    }
}

} // namespace

Reception::Reception(Campaign campaign, Correspondence mail, std::size_t kept)
    : campaign_(std::move(campaign)), mail_(std::move(mail)),
      dice_(campaign_, std::span(mail_.messages).first(kept)) {
    mail_.messages.resize(kept);
    for (std::size_t count = 0; count <= kept; ++count) {
        digests_.push_back(stepDigests_.of(campaign_, mail_.stepsIn(count)));
    }
    const std::size_t firstOwn =
        dice_.valueFor(mail_).empty() ? mail_.exchanged() : campaign_.endOfRolls(mail_.exchanged());
    for (std::size_t step = firstOwn; step < campaign_.cursor(); ++step) {
        own_.push_back(campaign_.steps()[step]);
    }
    campaign_.setCorrespondence(std::nullopt);
    tellTime(campaign_);
    undoTo(campaign_, mail_.exchanged());
}

void Reception::playWithAnswers(std::string_view order, Dice dice, Answers answers) {
    campaign_.playAlone(order, std::move(dice));
    while (campaign_.game().isProgramsTurn()) {
        campaign_.playAlone(answers == Answers::AsNow
                                ? campaign_.game().suggestion()->order
                                : campaign_.rules().oldFormats->answerOfFormat2(campaign_.game()),
                            Dice::withheld(), true);
    }
}

void Reception::roll(const std::string& value) {
    const MailRules& rules = *campaign_.rules().mail;
    const Seed seed = dice_.seedWith(value);
    for (std::uint64_t rolled = 0; rules.awaitsDice(campaign_.game());) {
        const std::size_t step = campaign_.cursor();
        playWithAnswers(rules.roll, Dice(seed, rolled), Answers::AsNow);
        rolled += campaign_.steps()[step].dice.size();
    }
}

void Reception::rollAsSenderDid(const MovesText& message) {
    const bool owes = dice_.owed() && dice_.owed()->sender != message.from;
    if (owes && message.opened.empty()) {
        needConsent(nameOfMessage(message.number) +
                    " leaves out the dice that its sender had to roll, so they would be rolled "
                    "anew. That is right only if the sender's copy was lost and made again.");
    } else if (owes && commitmentTo(message.opened) == dice_.owed()->rollersCommitment) {
        roll(message.opened);
    } else if (!message.opened.empty()) {
        throw Refusal(nameOfMessage(message.number) +
                      " rolls with another random value than the one that its "
                      "sender was committed to. The sender's copy was changed.");
    }
}

bool Reception::playOrders(const MovesText& message, Answers answers) {
    for (const std::string& order : message.orders) {
        try {
            playWithAnswers(order, campaign_.nextDice(), answers);
        } catch (const Refusal& refusal) {
            if (answers == Answers::AsNow && !dice_.haveBegun()) {
                return false;
            }
            throw Refusal(nameOfMessage(message.number) + " has an order that cannot be played, " +
                          inQuotes(order) + ". " + refusal.what());
        }
    }
    return stepDigests_.of(campaign_, campaign_.cursor()) == message.after;
}

void Reception::play(const MovesText& message) {
    const std::vector<Seat> seats = campaign_.game().seats();
    if (std::ranges::count(seats, message.from, &Seat::id) == 0) {
        throw Refusal("The game has no side called " + inQuotes(message.from) + ".");
    }
    rollAsSenderDid(message);
    const std::size_t firstOrder = campaign_.cursor();
    bool isSame = playOrders(message, Answers::AsNow);
    if (!isSame && !dice_.haveBegun()) {
        undoTo(campaign_, firstOrder);
        (void)stepDigests_.of(campaign_, firstOrder);
        isSame = playOrders(message, Answers::OfFormat2);
    }
    if (!isSame) {
        throw Refusal(nameOfMessage(message.number) +
                      " turns out otherwise here than in the sender's copy. Its "
                      "dice were changed, or you have different versions of the "
                      "program.");
    }
    std::vector<std::string> ownChoices;
    for (std::size_t place = firstOrder; place < campaign_.cursor(); ++place) {
        if (const Step& step = campaign_.steps()[place]; !isOwn(step) && !step.automatic) {
            checkStep(message, step);
            ownChoices.push_back(inQuotes(campaign_.inPlainWords(step.order)));
        }
    }
    if (message.from == mail_.seat) {
        needConsent(nameOfMessage(message.number) +
                    " is from your own side, but this copy did not send it. " +
                    (ownChoices.empty() ? "" : "It plays " + inWords(ownChoices) + " for you. ") +
                    "That is right only if you wrote it, and have since restored a backup.");
    }
    mail_.messages.push_back(
        {message.from, campaign_.cursor(), message.commitment, message.opened});
    dice_.add(campaign_, mail_.messages.back());
    digests_.push_back(message.after);
}

bool Reception::isOwn(const Step& step) {
    if (!hasDiverged_ && !own_.empty() && own_.front().order == step.order &&
        own_.front().dice == step.dice) {
        own_.pop_front();
        return true;
    }
    hasDiverged_ = hasDiverged_ || !step.isRemark();
    return false;
}

void Reception::checkStep(const MovesText& message, const Step& step) {
    if (dice_.owed() && dice_.owed()->sender == message.from && !step.isRemark()) {
        throw Refusal(nameOfMessage(message.number) + " has " +
                      inQuotes(campaign_.inPlainWords(step.order)) +
                      ", which comes too late: the dice for the message before it are fixed.");
    }
    const auto other = std::ranges::find_if(
        step.seats, [&](const std::string& seat) { return seat != message.from; });
    if (other != step.seats.end() && step.corrected) {
        needConsent(nameOfMessage(message.number) +
                    " corrects more than the sender's own choices, or a move that has been "
                    "answered. " +
                    joined(step.remarks, "\n"));
    } else if (other != step.seats.end()) {
        const std::string cause = nameOfMessage(message.number) + " makes a choice for " +
                                  nameOf(campaign_.game(), {Viewer::Role::Player, *other}) + ": " +
                                  inQuotes(campaign_.inPlainWords(step.order)) + ".";
        if (message.number > 1) {
            throw Refusal(cause + " The sender must take that back.");
        }
        needConsent(cause + " That is right only if you began the game together.");
    }
    if (!step.needsConsent.empty()) {
        needConsent(step.needsConsent);
    }
    // Only a game that is under way in format 2 has always rolled from the seed.
    if (!step.dice.empty() && (message.number == 1 || dice_.haveBegun())) {
        std::vector<std::string> faces;
        for (const int face : step.dice) {
            faces.push_back(std::to_string(face));
        }
        needConsent(
            "Dice already rolled in the sender's copy alone, where they could be foreseen: " +
            joined(faces, " ") + ", for " + step.name + ".");
    }
}

void Reception::putBackOwn() {
    for (const Step& step : own_) {
        if (step.automatic) {
            continue;
        }
        hasDiverged_ = hasDiverged_ || !step.dice.empty();
        if (step.isAside || !hasDiverged_) {
            campaign_.play(step.order);
        } else {
            needConsent("Your own step " + inQuotes(campaign_.inPlainWords(step.order)) +
                        " is taken back, since the sender had not seen it.");
        }
    }
}

Campaign Reception::finish(bool agreed) && {
    const std::string value = dice_.valueFor(mail_);
    if (!value.empty()) {
        roll(value);
    }
    mail_.secret = mail_.secret.empty() ? freshSecret() : mail_.secret;
    campaign_.setCorrespondence(mail_);
    putBackOwn();
    if (!agreed && !changes_.empty()) {
        throw NeedsConsent("This needs your agreement:\n- " + joined(changes_, "\n- "));
    }
    return std::move(campaign_);
}

} // namespace thorns::storage
