#include "core/campaign/viewers.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace thorns {

std::string playerOrder(const Seat& seat, std::string_view player) {
    return "player " + seat.id + " " + std::string(player);
}

std::vector<std::string> sharedPlayers(const std::vector<Seat>& seats) {
    std::vector<std::string> warnings;
    for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
        for (const std::string& name : seat->everybody()) {
            for (const Seat& other : std::span(seat + 1, seats.end())) {
                if (std::ranges::count(other.everybody(), folded(name), folded) > 0) {
                    warnings.push_back(isolated(name) + " is on both sides, " +
                                       inWords({seat->name, other.name}) + ".");
                }
            }
        }
    }
    return warnings;
}

Viewer viewerNamed(const Game& game, std::string_view name) {
    const std::string wanted = folded(name);
    std::vector<std::string> known;
    std::vector<Seat> played;
    for (const Seat& seat : game.seats()) {
        if (wanted == folded(seat.id) || wanted == folded(seat.name)) {
            return {Viewer::Role::Player, seat.id};
        }
        if ((!seat.player.empty() && wanted == folded(seat.player)) ||
            std::ranges::count(seat.team, wanted, folded) > 0) {
            played.push_back(seat);
        }
        known.push_back(seat.name);
    }
    // Where a player has taken one of these names, the one with fewer secrets is meant.
    if (wanted == "public" || (wanted == "referee" && played.empty())) {
        return wanted == "public" ? Viewer{} : Viewer::referee();
    }
    if (!played.empty()) {
        Viewer first{Viewer::Role::Player, played.front().id};
        if (played.size() > 1 &&
            game.status(first) != game.status({Viewer::Role::Player, played[1].id})) {
            throw Refusal(inQuotes(name) + " plays more than one side. Name the side.");
        }
        return first;
    }
    throw Refusal(inQuotes(name) + " does not play in this campaign. Name " + inWords(known, "or") +
                  ".");
}

std::vector<Viewer> viewersOf(const Game& game) {
    std::vector<Viewer> viewers{{}, Viewer::referee()};
    for (const Seat& seat : game.seats()) {
        viewers.push_back({Viewer::Role::Player, seat.id});
    }
    return viewers;
}

std::string nameOf(const Game& game, const Viewer& viewer) {
    const std::vector<Seat> seats = game.seats();
    const auto seat = std::ranges::find(seats, viewer.seat, &Seat::id);
    return seat != seats.end()           ? seat->withPlayer()
           : viewer == Viewer::referee() ? "The referee"
                                         : "The public";
}

} // namespace thorns
