#pragma once

#include "core/campaign/campaign.hpp"

#include <QByteArray>
#include <QString>

#include <string>

// The three kinds of JSON file: campaign, scenario and saved year. docs/files.md describes them.
namespace thorns::storage {

inline constexpr int formatVersion = 3;

enum class FileKind : std::uint8_t { Campaign, Scenario, SavedPeriod };

struct Loaded {
    FileKind kind{};
    /// For a scenario or a saved year, a new campaign that starts from it.
    Campaign campaign;
    /// Says so if steps have just had to be set aside.
    std::string notice{};
};

struct Opened {
    Campaign campaign;
    QByteArray bytes;
    std::string notice;

    /// The notice quotes an order, which may be a secret.
    [[nodiscard]] std::string noticeFor(const Viewer& viewer) const;
};

/// Reads a file of any kind. `seed` is for a campaign that has to be started. Without one, that
/// gets a fresh seed, and open dice if its rule set has them.
[[nodiscard]] Loaded parseFile(const QByteArray& bytes, std::optional<Seed> seed);

/// The same for what a file held, whose name is then in any refusal.
[[nodiscard]] Loaded loadFile(const QString& path, const QByteArray& bytes);

/// Refuses the other two kinds of file, saying what to do with them.
[[nodiscard]] Opened openCampaign(const QString& path);

[[nodiscard]] QByteArray campaignFile(const Campaign& campaign);

/// Refuses a year that has not finished, and one that only the referee may have.
[[nodiscard]] QByteArray savedPeriodFile(const Campaign& campaign, int period,
                                         const Viewer& viewer);

/// Small enough to pass unharmed through JSON tools that hold every number as a double.
[[nodiscard]] Seed freshSeed();

/// A campaign on the scenario that comes with a rule set.
[[nodiscard]] Campaign standardCampaign(const RuleSet& rules,
                                        std::optional<Seed> seed = std::nullopt);

/// A finished campaign to browse.
[[nodiscard]] Campaign exampleCampaign(const RuleSet& rules);

[[nodiscard]] Json bundledScenario(const LineUp::Map& map);

} // namespace thorns::storage
