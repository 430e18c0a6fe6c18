#pragma once

#include "core/campaign/report_request.hpp"
#include "core/post/post.hpp"
#include "rules/rounds/model/state.hpp"

// What the players are asked to do.
namespace thorns::rounds {

/// Each battle has its own. It begins with the organiser's, if one is set.
[[nodiscard]] std::string passwordOf(const State& state, const Battle& battle, Seed seed);

/// The army list, or who chooses it.
[[nodiscard]] Line armyText(const Board& board, const Battle& battle, Faction side);

/// For those battles. The referee gets every password, and a faction those of its players.
[[nodiscard]] Post setUpsPost(const State& state, const std::vector<const Battle*>& battles,
                              const ReportRequest& request);
[[nodiscard]] Post reminderPost(const State& state, const ReportRequest& request);
/// The round's order, with what each faction can attack.
void addOptions(Post& post, const State& state);

} // namespace thorns::rounds
