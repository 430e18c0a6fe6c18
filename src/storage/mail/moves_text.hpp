#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A message of moves as text. It has no character that a forum or a mail program would change.
namespace thorns::storage {

struct MovesText {
    std::size_t number = 0;
    std::string rules{};
    /// The sender's seat.
    std::string from{};
    /// What starts the other copy, each under a label in small letters. Only message 1 has it.
    std::vector<std::pair<std::string, std::string>> start{};
    std::vector<std::string> orders{};
    /// Digests of the game's start, of its steps before this message, and of those after it.
    std::string game{};
    std::string before{};
    std::string after{};
    /// These two are as in Correspondence::Message.
    std::string commitment{};
    std::string opened{};
    /// What happened, for people. It is written but never read, and no check covers it.
    std::vector<std::string> account{};
    /// As read: it was cut short or changed, and only its number can be trusted.
    bool damaged = false;
};

/// The label of an entry of `start` that is in Base64, and so may be broken anywhere.
inline constexpr std::string_view packedLabel = "board";

[[nodiscard]] inline std::string nameOfMessage(std::size_t number) {
    return "Message " + std::to_string(number);
}

/// Enough to notice a slip. Nothing that stops cheating rests on a digest.
inline constexpr int digestBytes = 4;

[[nodiscard]] std::string digestOf(std::string_view text);
[[nodiscard]] std::string writeMoves(const MovesText& message);
/// Every message in a text, whatever stands around them, and however they are quoted or wrapped.
[[nodiscard]] std::vector<MovesText> readMoves(std::string_view text);

} // namespace thorns::storage
