#pragma once

#include "core/campaign/campaign.hpp"

#include <map>
#include <span>

// Dice that neither player of a game by mail can foresee, with no server.
//
// Each message commits its sender to a secret random value. If dice are due at its end, the
// receiver rolls them at once, from that commitment and from the value behind the receiver's own
// last one. The sender did not know that value, and the receiver can no longer change it. The
// answer opens the value, so that the sender's copy can roll the same dice.
namespace thorns::storage {

/// The secret comes from the system's random source.
[[nodiscard]] std::string freshSecret();
/// The value to which a copy's message of this number commits it.
[[nodiscard]] std::string valueOfMessage(const std::string& secret, std::size_t number);
[[nodiscard]] std::string commitmentTo(const std::string& value);

/// Follows the messages of a game, and knows whether the next roll is settled.
class SharedDice {
public:
    /// A roll whose dice are fixed, though only one player can yet know them.
    struct Owed {
        /// The seat that left the dice due, and its commitment.
        std::string sender;
        std::string sendersCommitment;
        /// The other seat's last message before that, and its commitment.
        std::size_t rollersMessage = 0;
        std::string rollersCommitment;
    };

    /// Starts from the state after these messages.
    SharedDice(const Campaign& campaign, std::span<const Correspondence::Message> messages);

    void add(const Campaign& campaign, const Correspondence::Message& message);

    [[nodiscard]] const std::optional<Owed>& owed() const { return owed_; }
    /// Whether any message has had a commitment.
    [[nodiscard]] bool haveBegun() const { return haveBegun_; }
    /// The value that this copy rolls the owed dice with. Empty if it owes none, or has lost it.
    [[nodiscard]] std::string valueFor(const Correspondence& mail) const;
    /// Where the owed dice come from, once the roller's value is known.
    [[nodiscard]] Seed seedWith(const std::string& value) const;

private:
    struct Latest {
        std::size_t number = 0;
        std::string commitment;
    };

    std::size_t count_ = 0;
    std::map<std::string, Latest> latest_;
    std::optional<Owed> owed_;
    bool haveBegun_ = false;
};

} // namespace thorns::storage
