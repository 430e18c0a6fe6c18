#pragma once

#include "storage/campaign_file.hpp"

namespace thorns::storage {

/// A sentence for each key of a file's scenario that the program passes over, and for whatever
/// keeps it from being played as meant. A campaign under way is told only of likely misspellings.
[[nodiscard]] std::vector<std::string> scenarioWarnings(const Campaign& campaign, FileKind kind);

} // namespace thorns::storage
