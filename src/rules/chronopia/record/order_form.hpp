#pragma once

#include "core/post/post.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// The end of a player's report: the prices, where each army can go, and a form to fill in. The
/// state is what that player may know.
void addOrderForm(Post& post, const State& seen);

} // namespace thorns::chronopia
