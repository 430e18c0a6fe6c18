#pragma once

#include "rules/chronopia/model/scenario.hpp"

// Finding the orders in a player's e-mail, among greetings, signatures and quotations.
namespace thorns::chronopia {

inline constexpr std::string_view formOpening = "BEGIN ORDERS";
inline constexpr std::string_view formClosing = "END ORDERS";

/// The lines of the form, with ? for what is to be filled in, and # for an army's number.
[[nodiscard]] const std::vector<std::string>& blankLines();

struct ReplyText {
    /// These two are as the form's first line has them.
    std::optional<PlayerId> sender{};
    std::optional<int> turn{};
    /// The lines that are meant as orders, whether or not they can be read.
    std::vector<std::string> orders{};
    /// It says "no orders".
    bool passes = false;
    /// Those of an earlier message that it quotes.
    std::vector<std::string> quotedOrders{};
    /// The turn of the form that they stand in, if the newer orders have no form of their own.
    std::optional<int> quotedFormTurn{};
    /// The other lines that the player wrote.
    std::vector<std::string> remarks{};
    /// Remarks that name a hex and are newer than the orders, and so may overrule them.
    std::vector<std::string> afterthoughts{};
};

/// Without a player, it looks only for the sender and the turn. Throws Refusal.
[[nodiscard]] ReplyText readReplyText(const Scenario& scenario, std::string_view text,
                                      std::optional<PlayerId> player);

} // namespace thorns::chronopia
