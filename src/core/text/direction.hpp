#pragma once

#include <string>

// Arabic and Hebrew run from right to left. Between Unicode's invisible isolates, such a name keeps
// its place in an English line. Without them, it swaps places with its neighbours.
namespace thorns {

/// For what one person typed. Text without such letters comes back unchanged.
[[nodiscard]] std::string isolated(std::string text);
/// For text that may be an English sentence, which must not be turned round.
[[nodiscard]] std::string isolatedUnlessMixed(std::string text);

[[nodiscard]] std::string withoutIsolates(std::string text);

} // namespace thorns
