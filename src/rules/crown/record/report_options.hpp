#pragma once

#include "core/post/post.hpp"
#include "rules/crown/model/state.hpp"

namespace thorns::crown {

/// For a player who has no program: the attacks, the stakes or the Prize. Nothing after the end.
/// Returns whether there are any.
bool addOptions(Post& post, const State& state);

} // namespace thorns::crown
