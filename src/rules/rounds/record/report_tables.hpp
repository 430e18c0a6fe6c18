#pragma once

#include "core/post/post.hpp"
#include "rules/rounds/record/chronicle.hpp"

namespace thorns::rounds {

/// With `before`, each change of points since then stands in brackets.
[[nodiscard]] Post::Table standingsTable(const State& state, const State* before = nullptr);
/// Who holds what.
[[nodiscard]] Post::List holdingsList(const State& state);
/// For a spreadsheet.
[[nodiscard]] Post::Table battlesTable(const std::vector<const State*>& rounds);

/// As far as the last close.
[[nodiscard]] std::vector<PlayerRecord> recordsOf(const State& state);

} // namespace thorns::rounds
