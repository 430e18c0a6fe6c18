#pragma once

#include "rules/crown/editing/draft.hpp"

namespace thorns::crown {

/// A scenario's file. One that cannot be played yet is marked as a "draft", and keeps its faults.
[[nodiscard]] Json draftJson(const Draft& draft);
/// Throws Refusal.
[[nodiscard]] Draft readDraft(const JsonReader& json);

} // namespace thorns::crown
