#include "core/campaign/renaming.hpp"

#include "core/campaign/order_text.hpp"
#include "core/text/direction.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

namespace thorns {
namespace {

/// Takes "in amalric" off the end, and returns that seat's id.
std::string takeSeat(const Game& game, std::string_view& names) {
    for (std::optional<Halves> cut = cutAt(names, "in"); cut; cut = cutAt(cut->after, "in")) {
        for (const Seat& seat : game.seats()) {
            if (const std::string wanted = folded(cut->after);
                wanted == folded(seat.id) || wanted == folded(seat.name)) {
                names = cutLastWord(trimmed({names.data(), cut->after.data()})).before;
                return seat.id;
            }
        }
    }
    return {};
}

/// As in a team, a name with a comma may stand in quotes.
std::string unquoted(std::string_view name) {
    const bool isQuoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"') &&
                          name.find(',') != std::string_view::npos;
    return checkedLine(isQuoted ? name.substr(1, name.size() - 2) : name, "A player's name",
                       limits::playerName);
}

[[noreturn]] void refuseStranger(const Game& game, std::string_view name) {
    std::vector<std::string> known;
    for (const Seat& seat : game.seats()) {
        std::ranges::copy(seat.everybody(), std::back_inserter(known));
    }
    const std::optional<std::size_t> nearest = nearestName(name, known);
    throw Refusal("No player of this campaign is called " + inQuotes(name) + "." +
                  (nearest ? " Did you mean " + known[*nearest] + "?" : ""));
}

} // namespace

Respelling::Respelling(std::string from, std::string to, std::string seat, Match match)
    : from_(match == Match::Folded ? folded(from) : std::move(from)), to_(std::move(to)),
      seat_(std::move(seat)), match_(match) {}

bool Respelling::inName(std::string_view seat, std::string& name) {
    if (name.empty() || (!seat_.empty() && seat != seat_) ||
        (match_ == Match::Folded ? folded(name) : name) != from_) {
        return false;
    }
    name = to_;
    hasFound_ = true;
    return true;
}

void Respelling::inLine(std::string_view seat, std::string& line, std::string_view ending) {
    if (line.ends_with(ending)) {
        if (std::string name = withoutIsolates(line.substr(0, line.size() - ending.size()));
            inName(seat, name)) {
            line = isolated(name).append(ending);
        }
    }
}

bool isRenaming(std::string_view order) {
    constexpr std::string_view verb = "rename";
    const std::string_view first = firstWord(order).word;
    return first.size() == verb.size() && folded(first) == verb;
}

Game::Played playRenaming(const Game& game, std::string_view order) {
    std::string_view names = firstWord(order).rest;
    const std::string seat = takeSeat(game, names);
    std::string stranger;
    // Either name may have a "to" of its own.
    for (std::optional<Halves> cut = cutAt(firstWord(names).rest, "to"); cut && !cut->after.empty();
         cut = cutAt(cut->after, "to")) {
        const std::string from =
            unquoted(cutLastWord(trimmed({names.data(), cut->after.data()})).before);
        const std::string to = unquoted(cut->after);
        if (from == to) {
            throw Refusal("Both names are the same, so nothing is renamed.");
        }
        for (const auto match : {Respelling::Match::Exact, Respelling::Match::Folded}) {
            Respelling respelling(from, to, seat, match);
            if (GamePtr respelt = game.respelt(respelling); respelling.hasFound()) {
                return {.game = std::move(respelt),
                        .order = joined(
                            {"rename ", from, " to ", to, seat.empty() ? "" : " in ", seat}, ""),
                        .name = "renaming " + isolated(from),
                        .remarks = {},
                        .isAside = true};
            }
        }
        stranger = stranger.empty() ? from : stranger;
    }
    if (stranger.empty()) {
        throw Refusal("Write it as in: rename Alcie to Alice.");
    }
    refuseStranger(game, stranger);
}

std::string renamingOrder(const Seat& seat, std::string_view from, std::string_view to) {
    return joined({"rename", std::string(from), "to", std::string(to), "in", seat.id}, " ");
}

} // namespace thorns
