#pragma once

#include "rules/proxy/proxy_game.hpp"

// The record of a game, as read from its chain of moments.
namespace thorns::proxy {

/// A phase, a battle or a ruling.
struct Chapter {
    /// Its steps that wrote something, in order.
    std::vector<const ProxyGame*> steps;

    [[nodiscard]] const Entry& entry() const { return steps.back()->entry(); }
    [[nodiscard]] const State& state() const { return steps.back()->state(); }
    [[nodiscard]] bool endsTurn() const;
    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::vector<std::string> lines() const;
};
[[nodiscard]] std::vector<Chapter> chaptersOf(const ProxyGame& game);
/// The last order and all that followed by itself, or the last such run that wrote anything.
[[nodiscard]] std::vector<std::string> latestLines(const ProxyGame& game);

/// Those that hold the last choice and every roll after it, and all that is later than `since`.
[[nodiscard]] std::vector<Chapter> latestChapters(const ProxyGame& game, const Game* since);

/// This is MailRules::accountSince.
[[nodiscard]] std::vector<HistoryEntry> movesSince(const ProxyGame& game, const ProxyGame& earlier);
[[nodiscard]] std::vector<HistoryEntry> historyOf(const ProxyGame& game);
[[nodiscard]] Chart chartOf(const ProxyGame& game);

[[nodiscard]] Json snapshotsOf(const ProxyGame& game);
[[nodiscard]] Json thisTurnOf(const ProxyGame& game);

} // namespace thorns::proxy
