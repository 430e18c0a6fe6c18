#pragma once

#include "rules/crown/record/chronicle.hpp"

namespace thorns::crown {

/// Each figure that differs from `before` has its change in brackets.
[[nodiscard]] Post::Table standingsTable(const State& state, const Holdings& before);

/// A row for each battle of some years, for a spreadsheet.
[[nodiscard]] Post::Table battlesTable(const Chronicle& chronicle,
                                       std::span<const YearRecord> years);

} // namespace thorns::crown
