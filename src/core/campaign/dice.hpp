#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace thorns {

enum class Seed : std::uint64_t {};

inline constexpr std::uint64_t splitMixStep = 0x9E3779B97F4A7C15U;

/// The SplitMix64 finaliser.
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// Random bits that depend only on a seed and a place.
[[nodiscard]] constexpr std::uint64_t bitsAt(Seed seed, std::uint64_t place) {
    return scrambled(scrambled(static_cast<std::uint64_t>(seed)) + (place + 1) * splitMixStep);
}

/// Quick random numbers for one simulated campaign.
class Chance {
public:
    explicit Chance(std::uint64_t bits) : state_(bits) {}

    /// A number from 0 up to but not including `count`.
    int below(int count) {
        state_ += splitMixStep;
        return static_cast<int>(((scrambled(state_) >> 32U) * static_cast<std::uint64_t>(count)) >>
                                32U);
    }

private:
    std::uint64_t state_;
};

/// The face of the `place`th die of a campaign: the same on every platform and in every version.
[[nodiscard]] int dieAt(Seed seed, std::uint64_t place, int sides);

/// What makes a campaign's dice open, so that anybody can check them.
struct OpenDice {
    /// It begins each line, and tells this campaign's from any other's.
    std::string tag;
    /// In hexadecimal.
    std::string (*sha256)(const std::string& line);
};

/// The dice of one step: fresh ones, or those that a file recorded.
class Dice {
public:
    Dice(Seed seed, std::uint64_t firstPlace, std::optional<OpenDice> open = std::nullopt)
        : seed_(seed), firstPlace_(firstPlace), open_(std::move(open)) {}
    explicit Dice(std::vector<int> recorded, std::string line = {})
        : recorded_(std::move(recorded)), line_(std::move(line)) {}

    /// For a game by mail, where no order rolls the program's dice.
    [[nodiscard]] static Dice withheld();
    [[nodiscard]] bool areWithheld() const { return areWithheld_; }

    /// Refuses when the record has run out, or holds a face that this die does not have.
    int roll(int sides);

    /// With open dice, the next d10s are the decimal digits of the SHA-256 of the tag and these
    /// words, with 0 as 10. Recorded dice keep the line that they had.
    void drawFrom(const std::string& words);
    /// The line that was hashed, or nothing.
    [[nodiscard]] const std::string& line() const { return line_; }

    [[nodiscard]] const std::vector<int>& rolled() const { return rolled_; }

private:
    Seed seed_{};
    std::uint64_t firstPlace_ = 0;
    std::optional<OpenDice> open_;
    std::optional<std::vector<int>> recorded_;
    std::string line_;
    /// What is left of the line's hash.
    std::string digits_;
    std::vector<int> rolled_;
    bool areWithheld_ = false;
};

} // namespace thorns
