#pragma once

#include "rules/field_of_glory/editing/draft.hpp"
#include "rules/field_of_glory/model/overview.hpp"

namespace thorns::field_of_glory {

struct Flaw {
    /// Where it is put right.
    enum class Part : std::uint8_t { Map, Sides, Rules, Dice, Regions };
    Part part{};
    std::string text;
    /// The Strongholds to point at on the map.
    StrongholdSet places;
    /// No campaign can start until it is put right.
    bool blocks = true;
};

/// If none of them blocks, the draft's file can be read back.
[[nodiscard]] std::vector<Flaw> flawsOf(const Draft& draft);

/// This is RuleSet::doubtsAbout.
[[nodiscard]] std::vector<std::string> flawsInWords(const Game& game);

} // namespace thorns::field_of_glory
