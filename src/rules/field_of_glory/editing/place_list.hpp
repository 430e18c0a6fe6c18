#pragma once

#include "rules/field_of_glory/editing/draft.hpp"

namespace thorns::field_of_glory {

/// Takes rows from a spreadsheet: a name, and perhaps Shields, an owner and neighbours, in that
/// order or under headings. A Stronghold that the draft has is brought up to date, and the others
/// wait to be placed. An owner's name goes to a faction that holds nothing yet. Throws Refusal,
/// which names the line.
[[nodiscard]] Draft withPlaceList(Draft draft, std::string_view text);

} // namespace thorns::field_of_glory
