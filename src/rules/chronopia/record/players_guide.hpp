#pragma once

#include "core/post/post.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// One page for a player's first report. The state is what that player may know.
void addPlayersGuide(Post& post, const State& seen);

} // namespace thorns::chronopia
