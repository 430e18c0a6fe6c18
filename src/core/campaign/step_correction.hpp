#pragma once

#include "core/campaign/campaign.hpp"
#include "core/campaign/replaying.hpp"

// Putting old steps right, in any rule set: the campaign is played again from the first of them.
namespace thorns {

struct StepEdit {
    enum class Kind : std::uint8_t { Replace, Remove, Insert };
    Kind kind{};
    /// Its place in Campaign::record. A new step goes in before it.
    std::size_t step = 0;
    std::string order{};
    bool operator==(const StepEdit&) const = default;
};

struct StepCorrection {
    std::vector<StepEdit> edits;
    /// The first step that no longer fits may go, with the moves after it.
    bool dropsLater = false;
};

/// Nothing for any other order. Throws Refusal.
[[nodiscard]] std::optional<StepCorrection> parseStepCorrection(std::string_view order);
[[nodiscard]] std::string formatStepCorrection(const StepCorrection& correction);

struct Corrected {
    /// The steps before the correction itself, as they now are.
    std::vector<Step> record{};
    /// What the correction gives as a step of its own.
    Game::Played played{};
    CorrectionNote note{};
    std::size_t effort = 0;
    std::optional<Misfit> misfit{};
    /// The misfit's place in the old record.
    std::size_t misfitAt = 0;
    int withdrawn = 0;
};

/// Changes nothing, and so serves as the preview too. Old steps keep their dice, and new ones take
/// theirs from `dice`. Throws Refusal.
[[nodiscard]] Corrected withStepsCorrected(const Campaign& campaign, StepCorrection correction,
                                           Dice& dice);

/// The place in Campaign::record of the first step of an entry of the history.
[[nodiscard]] std::size_t firstStepOf(const std::vector<Step>& record, const HistoryEntry& entry);

} // namespace thorns
