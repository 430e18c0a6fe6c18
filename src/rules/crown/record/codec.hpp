#pragma once

#include "rules/crown/record/chronicle.hpp"
#include "rules/field_of_glory/record/shared_codec.hpp"

// States as JSON. Scripts and saved files depend on these keys: add, but never rename or remove.
namespace thorns::crown {

/// In the order of Phase.
inline constexpr std::array<const char*, 5> phaseNames{"initiative", "attack", "battle", "prize",
                                                       "over"};
static_assert(phaseNames.size() == std::variant_size_v<Phase>);

[[nodiscard]] Json statusJson(const State& state, bool withPassword = false);
[[nodiscard]] Json snapshotsJson(const Chronicle& chronicle, bool withPassword);

/// The battles and asides of a year that is under way, or null.
[[nodiscard]] Json thisYearJson(const Chronicle& chronicle);

// Parts of a snapshot or a status. Each throws Refusal.
[[nodiscard]] Holdings readHoldings(const Board& board, const JsonReader& byFaction);
[[nodiscard]] PerSide<std::string> readPlayers(const Board& board, const JsonReader& byFaction);

/// The state that follows the finished year in a snapshot. Throws Refusal.
[[nodiscard]] State stateAfterSnapshot(std::shared_ptr<const Board> board,
                                       const JsonReader& snapshot);

} // namespace thorns::crown
