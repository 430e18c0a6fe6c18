#pragma once

#include "core/refusal.hpp"

#include <chrono>
#include <thread>

namespace thorns {

/// The file cannot be read or replaced just now, which says nothing against what it holds.
class FileBusy : public Refusal {
public:
    using Refusal::Refusal;
};

/// A sync program or a virus scanner seldom holds a file for longer.
inline constexpr std::chrono::seconds busyFileWait{2};

[[nodiscard]] inline std::chrono::steady_clock::time_point endOfBusyFileWait() {
    return std::chrono::steady_clock::now() + busyFileWait;
}

/// Runs `attempt` until it throws no FileBusy, or the time is up.
template <class Attempt>
auto retryWhileBusy(const Attempt& attempt,
                    std::chrono::steady_clock::time_point until = endOfBusyFileWait()) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
        try {
            return attempt();
        } catch (const FileBusy&) {
            if (std::chrono::steady_clock::now() >= until) {
                throw;
            }
        }
    }
}

} // namespace thorns
