#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each parser of ours with what must hold for any input, for libFuzzer and for the seeded test.
namespace thorns::fuzz {

struct Target {
    std::string_view name;
    /// Sound inputs to start from.
    std::vector<std::string> (*samples)();
    /// True if the input was accepted, false if it was refused. Any exception is a fault.
    bool (*check)(const std::string& input);
};

[[nodiscard]] std::span<const Target> targets();

} // namespace thorns::fuzz
