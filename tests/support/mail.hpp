#pragma once

#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"
#include "support/war.hpp"

namespace thorns::test {

/// Two copies of War by Proxy. England has made the first of its 4 impulses, and sent it.
struct Mail {
    [[nodiscard]] std::string refusedByFrance(const std::string& text) const;
    /// Each returns the message that it delivered.
    std::string toFrance(bool agreed = false);
    std::string toEngland(bool agreed = false);
    /// England's next move, as message 3.
    [[nodiscard]] std::string third(const std::string& orders);
    /// France passes all, and England leaves the dice of a fight with the Welsh due, in message 3.
    [[nodiscard]] std::string attackOnTheWelsh();

    War english{"player english Štěpán\nroll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales"};
    std::string first = storage::sendMoves(english.campaign, "english");
    Table french{storage::withMovesReceived(nullptr, first, true)};
};

/// A copy after it has been saved and opened, and has then received a text.
[[nodiscard]] Table received(const Table& copy, const std::string& text, bool agreed = false);

} // namespace thorns::test
