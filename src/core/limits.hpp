#pragma once

#include <cstddef>

// What any file may hold, far above real use. docs/files.md lists these and the rule sets' own.
namespace thorns::limits {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
inline constexpr std::size_t fileBytes = 64 * mebibyte;
/// The most that a thread, or a file of orders, may have.
inline constexpr std::size_t textBytes = 4 * mebibyte;
inline constexpr std::size_t threadLines = 100'000;
inline constexpr std::size_t threadPlayers = 200;
inline constexpr std::size_t steps = 50'000;
/// In characters.
inline constexpr std::size_t order = 4000;
inline constexpr std::size_t playerName = 60;
inline constexpr std::size_t remark = 500;

inline constexpr std::size_t jsonNesting = 32;
inline constexpr std::size_t jsonValues = 2'000'000;
inline constexpr std::size_t keysOfAnObject = 1000;

/// Pixels each way, of an image in a scenario.
inline constexpr unsigned imageSide = 5000;

} // namespace thorns::limits
