#pragma once

#include "rules/chronopia/orders/orders.hpp"

// One line of a player's order sheet: an order in the usual words, or a choice made in advance.
namespace thorns::chronopia {

struct SheetLine {
    enum class When : std::uint8_t { Always, Attacking, Attacked };

    /// "keep highest" has the largest total, and "keep lowest" has 0.
    Order order;
    /// A choice for a meeting that names no hex.
    bool anywhere = false;
    When when = When::Always;

    /// Nothing for a choice, which waits until it is asked for.
    [[nodiscard]] std::optional<Phase> phase() const;
};
inline constexpr int highestTotal = 2 * d6;
/// In characters, of a line that a sheet keeps although it was not understood.
inline constexpr std::size_t longestUnread = 120;

/// The first words of what a sheet can hold.
[[nodiscard]] const std::vector<std::string>& sheetVerbs();
/// Whether it reads like "withdraw if ...", whatever the condition is.
[[nodiscard]] bool isChoiceWithCondition(std::string_view text);
/// The people's name may be left out. Throws Refusal, as for another player's order.
[[nodiscard]] SheetLine parseSheetLine(const Scenario& scenario, PlayerId player,
                                       std::string_view text);
/// Throws Refusal.
[[nodiscard]] OrderSheet sheetOf(const Scenario& scenario, const SheetOrder& order);
[[nodiscard]] std::string formatSheetLine(const Scenario& scenario, const SheetLine& line);

} // namespace thorns::chronopia
