#pragma once

#include "core/campaign/dice.hpp"

#include <string>

namespace thorns::fuzz {

/// Changes one value of JSON, or one word, line or byte of anything else. Changed bytes alone
/// would seldom get past the syntax.
[[nodiscard]] std::string mutated(std::string input, Chance& chance);

} // namespace thorns::fuzz
