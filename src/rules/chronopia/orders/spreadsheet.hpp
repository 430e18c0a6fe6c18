#pragma once

#include "rules/chronopia/model/unit.hpp"

namespace thorns::chronopia {

/// Rows copied from a spreadsheet, with tabs, semicolons or commas between the cells. A first row
/// of headings may name the columns in any order. Without it they are the unit, its models, the
/// cost of one, and perhaps its kind. A row of totals is passed over. Throws Refusal.
[[nodiscard]] Roster rosterFromRows(std::string_view text);

} // namespace thorns::chronopia
