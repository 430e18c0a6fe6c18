#pragma once

#include "rules/crown/model/state.hpp"
#include "rules/field_of_glory/record/organisers_words.hpp"

// The arrangements in a whole post. front_matter.hpp reads them back.
namespace thorns::crown {

/// Teams, the usual length and changes to the lobby, if there are any. Never the password.
void addArrangements(Post& post, const State& state);

} // namespace thorns::crown
