#pragma once

#include "core/campaign/game.hpp"

// `rename Alcie to Alice`, which every rule set takes. It is one step, and it builds the chain of
// moments anew, so the whole log is simply right and Undo returns to the old chain.
namespace thorns {

/// A rule set shows it every name that its moments hold.
class Respelling {
public:
    enum class Match : std::uint8_t { Exact, Folded };

    /// An empty `seat` means any.
    Respelling(std::string from, std::string to, std::string seat, Match match);

    /// Returns whether the name was changed.
    bool inName(std::string_view seat, std::string& name);
    /// For a line of a log that is a player's name and then `ending`.
    void inLine(std::string_view seat, std::string& line, std::string_view ending);
    [[nodiscard]] bool hasFound() const { return hasFound_; }

private:
    std::string from_;
    std::string to_;
    std::string seat_;
    Match match_;
    bool hasFound_ = false;
};

[[nodiscard]] bool isRenaming(std::string_view order);
/// Throws Refusal.
[[nodiscard]] Game::Played playRenaming(const Game& game, std::string_view order);
/// The order for one seat's player, whom another seat's may share the name with.
[[nodiscard]] std::string renamingOrder(const Seat& seat, std::string_view from,
                                        std::string_view to);

} // namespace thorns
