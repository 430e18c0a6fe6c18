#pragma once

#include "core/campaign/campaign.hpp"

#include <string>
#include <vector>

// A campaign read back from a forum thread, with all that the organiser should know about it.
namespace thorns {

struct Finding {
    /// After a Stop, nothing more of the thread was played.
    enum class Kind : std::uint8_t { Note, Disagreement, Stop };
    Kind kind{};
    /// Counts from 1. Zero for the thread as a whole.
    int line = 0;
    std::string text;

    /// "line 7: ...".
    [[nodiscard]] std::string withPlace() const {
        return line == 0 ? text : "line " + std::to_string(line) + ": " + text;
    }
};

/// A change to the board that would let the import go on past its Stop.
struct Remedy {
    std::string order;
    /// "Add the Road from Beaufort to Tiberias".
    std::string offer;
};

struct ThreadImport {
    /// The campaign, as far as the thread could be played.
    Campaign campaign;
    /// In the order of their lines.
    std::vector<Finding> findings;
    /// The likeliest first.
    std::vector<Remedy> remedies;
    int battles = 0;
    bool stopped = false;
};

} // namespace thorns
