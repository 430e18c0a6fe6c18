#pragma once

#include "rules/crown/editing/draft.hpp"

namespace thorns::crown {

struct Flaw {
    /// Where it is put right.
    enum class Part : std::uint8_t { Strongholds, Roads, Sides, Rules, Dice };
    Part part{};
    std::string text;
    /// The Strongholds to point at on the map.
    StrongholdSet places;
    /// No campaign can start until it is put right.
    bool blocks = true;
};

/// If none of them blocks, the draft's file can be read back.
[[nodiscard]] std::vector<Flaw> flawsOf(const Draft& draft);

} // namespace thorns::crown
