#pragma once

#include "storage/mail/moves_text.hpp"
#include "storage/mail/shared_dice.hpp"
#include "storage/mail/step_digests.hpp"

#include <deque>

namespace thorns::storage {

/// Plays messages on a copy, under whatever its player has entered since the last one. Every
/// function throws Refusal.
class Reception {
public:
    /// Only the first `kept` messages of `mail` stand. The steps of the others count as unsent.
    Reception(Campaign campaign, Correspondence mail, std::size_t kept);

    [[nodiscard]] const Correspondence& mail() const { return mail_; }
    /// The digest of the steps in the first so many messages.
    [[nodiscard]] const std::string& digestAfter(std::size_t messages) const {
        return digests_[messages];
    }

    /// The next message.
    void play(const MovesText& message);
    void needConsent(std::string change) { changes_.push_back(std::move(change)); }
    /// Rolls the dice that are owed, and puts back the player's own steps. Unless `agreed`, it
    /// throws NeedsConsent with the list of all that needs it.
    [[nodiscard]] Campaign finish(bool agreed) &&;

private:
    enum class Answers : std::uint8_t { AsNow, OfFormat2 };

    void playWithAnswers(std::string_view order, Dice dice, Answers answers);
    void roll(const std::string& value);
    void rollAsSenderDid(const MovesText& message);
    /// Returns whether the steps came out as they did for the sender.
    bool playOrders(const MovesText& message, Answers answers);
    void checkStep(const MovesText& message, const Step& step);
    /// Returns whether the player has played this very step too.
    bool isOwn(const Step& step);
    void putBackOwn();

    Campaign campaign_;
    Correspondence mail_;
    SharedDice dice_;
    StepDigests stepDigests_;
    std::vector<std::string> digests_;
    /// The player's steps that no message has had, less the rolls that they began with.
    std::deque<Step> own_;
    /// A message has made a move that those steps did not reckon with.
    bool hasDiverged_ = false;
    std::vector<std::string> changes_;
};

} // namespace thorns::storage
