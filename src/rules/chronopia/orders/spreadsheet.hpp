#pragma once

#include "rules/chronopia/model/unit.hpp"

namespace thorns::chronopia {

/// Reads an army list with no preview, at the usual prices of standards and musicians. An
/// individual casts no spells unless the list says so. Throws Refusal for whatever a preview would
/// show as doubtful.
[[nodiscard]] Roster rosterFromRows(std::string_view text);

} // namespace thorns::chronopia
