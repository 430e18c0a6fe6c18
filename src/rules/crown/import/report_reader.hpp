#pragma once

#include "rules/crown/model/state.hpp"
#include "rules/field_of_glory/sentences/result_reader.hpp"

namespace thorns::crown {

/// Reads a pasted text, markup and all, as the result of the battle that awaits one.
[[nodiscard]] Reading readReport(const State& state, std::string_view text);

} // namespace thorns::crown
