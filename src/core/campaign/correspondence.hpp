#pragma once

#include "core/refusal.hpp"

#include <vector>

namespace thorns {

/// What a copy knows of a game whose two players each keep one, and send their moves as text.
struct Correspondence {
    struct Message {
        /// The sender's seat.
        std::string from;
        /// How many steps the campaign has once it is played.
        std::size_t end = 0;
        /// The hash of the sender's next random value. A message of format 2 has none.
        std::string commitment{};
        /// The sender's last random value, if the message begins with dice that came from it.
        std::string opened{};
        bool operator==(const Message&) const = default;
    };

    /// Whose copy this is.
    std::string seat;
    std::vector<Message> messages{};
    /// This copy's random values all come from it, so a backup has the same ones. It is never sent.
    std::string secret{};
    bool operator==(const Correspondence&) const = default;

    /// How many steps the first so many messages hold.
    [[nodiscard]] std::size_t stepsIn(std::size_t count) const {
        return count == 0 ? 0 : messages[count - 1].end;
    }
    /// The steps that both copies have.
    [[nodiscard]] std::size_t exchanged() const { return stepsIn(messages.size()); }
};

/// Messages that can be played, but only if their receiver agrees to what that means.
class NeedsConsent : public Refusal {
public:
    using Refusal::Refusal;
};

} // namespace thorns
