#include "core/dice.hpp"

#include "core/refusal.hpp"

#include <string>

namespace thorns {
namespace {

/// The SplitMix64 finaliser.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

} // namespace

int dieAt(Seed seed, std::uint64_t place, int sides) {
    const std::uint64_t stream = scrambled(static_cast<std::uint64_t>(seed));
    const std::uint64_t bits = scrambled(stream + (place + 1) * 0x9E3779B97F4A7C15U);
    return static_cast<int>(bits % static_cast<std::uint64_t>(sides)) + 1;
}

int Dice::roll(int sides) {
    if (!recorded_) {
        return rolled_.emplace_back(dieAt(seed_, firstPlace_ + rolled_.size(), sides));
    }
    if (rolled_.size() == recorded_->size()) {
        throw Refusal("The order needs more dice than were saved with it.");
    }
    const int face = (*recorded_)[rolled_.size()];
    if (face < 1 || face > sides) {
        throw Refusal("A d" + std::to_string(sides) + " cannot show " + std::to_string(face) + ".");
    }
    return rolled_.emplace_back(face);
}

} // namespace thorns
