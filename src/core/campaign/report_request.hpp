#pragma once

#include "core/campaign/calendar.hpp"
#include "core/campaign/dice.hpp"
#include "core/campaign/seat.hpp"

namespace thorns {

class Game;

enum class PostKind : std::uint8_t {
    /// The standings and the log.
    Campaign,
    /// The last event, and whose move it is.
    Latest,
    /// The pending battle, for its players.
    SetUp,
    /// One table, for a spreadsheet.
    Battles,
    /// What can be done now, and what it is worth.
    Options,
    /// What is due.
    Reminder,
    /// What is held of a player's sheet.
    Receipt,
    /// The story and the honours of a campaign that is over.
    Finale,
};

struct ReportRequest {
    std::string title;
    Viewer viewer;
    /// One period only, instead of the whole campaign.
    std::optional<int> period;
    PostKind kind = PostKind::Campaign;
    /// Whether the post has maps and the chart.
    bool illustrated = false;
    /// If not null, the latest event is all that has happened since this moment.
    const Game* since = nullptr;
    Calendar calendar{};
    /// Empty unless the dice are open.
    std::string diceTag{};
    /// The campaign's, which passwords can be made from.
    Seed seed{};
};

} // namespace thorns
