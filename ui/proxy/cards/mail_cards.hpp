#pragma once

#include "proxy/cards/panel.hpp"

// The cards of a game that is played by mail.
namespace thorns::proxy {

/// Stands in for the next step while that is the other player's.
class WaitingCard : public Panel {
public:
    explicit WaitingCard(const Workbench& workbench);
};

/// The links for sending and pasting that a WaitingCard would have as buttons.
class MailLinks : public Panel {
public:
    explicit MailLinks(const Workbench& workbench);
};

/// All that the last messages brought, with a button that steps through it on the map.
class NewsCard : public Panel {
public:
    NewsCard(const Workbench& workbench, const std::vector<HistoryEntry>& moves);
};

/// One of those moves, while the map shows it.
class MoveCard : public Panel {
public:
    MoveCard(const Workbench& workbench, const std::vector<HistoryEntry>& moves, std::size_t shown);
};

} // namespace thorns::proxy
