#pragma once

#include "core/campaign/campaign.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace thorns {

/// An earlier copy of a campaign's file.
struct Backup {
    enum class Reason : std::uint8_t { Saved, BeforeDiscarding, Replaced, Unsaved, Damaged };

    std::string path;
    std::chrono::sys_seconds time;
    Reason reason{};
};

/// A backup with what it holds.
struct ReadBackup {
    Backup backup;
    /// Nothing if it cannot be opened.
    std::optional<Campaign> campaign;
    /// Set if its bytes could not be read, so that it may well be sound.
    std::optional<std::string> whyUnread{};

    /// "1164, battle 2".
    [[nodiscard]] std::string moment() const;
    /// Its steps and why it was kept, in sentences.
    [[nodiscard]] std::string description(const Viewer& viewer) const;
};

} // namespace thorns
