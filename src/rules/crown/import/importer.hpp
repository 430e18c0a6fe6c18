#pragma once

#include "core/campaign/thread_import.hpp"

namespace thorns::crown {

/// As Threads::import. Each line goes through the referee, like any order.
[[nodiscard]] ThreadImport importThread(const Campaign& start, std::string_view thread,
                                        const std::vector<std::string>& agreed);

} // namespace thorns::crown
