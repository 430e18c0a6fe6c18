#pragma once

#include "rules/field_of_glory/editing/draft.hpp"

namespace thorns::field_of_glory {

/// A scenario's file. One that cannot be played yet is marked as a "draft", and keeps its faults.
[[nodiscard]] Json draftJson(const Draft& draft);
/// Throws Refusal.
[[nodiscard]] Draft readDraft(const JsonReader& json);

} // namespace thorns::field_of_glory
