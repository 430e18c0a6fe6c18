#pragma once

#include "core/post/post.hpp"

namespace thorns {

/// Each line or row that only one of two posts has, as "Was: ..." or "Now: ...", under the
/// heading that it stands under.
[[nodiscard]] std::vector<std::string> differencesBetween(const Post& was, const Post& now);

} // namespace thorns
