#pragma once

#include "core/post/post.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

[[nodiscard]] Post::List rosterList(const Scenario& scenario, const Roster& units);

/// What each side has to do, and what follows from it.
[[nodiscard]] std::vector<std::string> objectiveOf(const State& seen, const Meeting& meeting);

void addBattleSheet(Post& post, const State& seen, const Meeting& meeting);
/// A sheet for each battle that waits for the table. Refuses if there is none.
void addBattleSheets(Post& post, const State& seen);

} // namespace thorns::chronopia
