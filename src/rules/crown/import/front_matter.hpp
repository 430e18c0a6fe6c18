#pragma once

#include "rules/crown/import/thread_text.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {

struct FrontMatter {
    struct Item {
        int line = 0;
        Order order;
    };
    /// To be played after the log, in this order.
    std::vector<Item> items;
    PerFaction<bool> hasTeam{};
    bool hasHadTeams = false;
};

/// Reads the organiser's words and arrangements from our own whole posts, and blanks their lines.
/// Of several such posts, the last one counts.
[[nodiscard]] FrontMatter takeFrontMatter(const Board& board, std::vector<ThreadLine>& lines);

} // namespace thorns::crown
