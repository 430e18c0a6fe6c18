#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace thorns {

enum class Seed : std::uint64_t {};

/// The face of the `place`th die of a campaign: the same on every platform and in every version.
[[nodiscard]] int dieAt(Seed seed, std::uint64_t place, int sides);

/// The dice of one step: fresh ones, or those that a file recorded.
class Dice {
public:
    Dice(Seed seed, std::uint64_t firstPlace) : seed_(seed), firstPlace_(firstPlace) {}
    explicit Dice(std::vector<int> recorded) : recorded_(std::move(recorded)) {}

    /// Refuses when the record has run out, or holds a face that this die does not have.
    int roll(int sides);

    [[nodiscard]] const std::vector<int>& rolled() const { return rolled_; }

private:
    Seed seed_{};
    std::uint64_t firstPlace_ = 0;
    std::optional<std::vector<int>> recorded_;
    std::vector<int> rolled_;
};

} // namespace thorns
