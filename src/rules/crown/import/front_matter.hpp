#pragma once

#include "rules/crown/orders/orders.hpp"
#include "rules/field_of_glory/sentences/thread_text.hpp"

namespace thorns::crown {

struct FrontMatter {
    struct Item {
        int line = 0;
        Order order;
    };
    /// Where the list of arrangements starts.
    int line = 0;
    /// What is played after the log, in this order.
    std::vector<Item> items{};
    /// Whose turn it was in each team, as far as the post says.
    PerSide<std::string> next{};
    PerSide<bool> hasTeam{};
    bool hasHadTeams = false;
};

/// Reads the organiser's words and arrangements from our own whole posts, and blanks their lines.
/// Of several such posts, the last one counts.
[[nodiscard]] FrontMatter takeFrontMatter(const Board& board, std::vector<ThreadLine>& lines);

} // namespace thorns::crown
