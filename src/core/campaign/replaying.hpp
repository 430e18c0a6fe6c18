#pragma once

#include "core/refusal.hpp"

#include <cstddef>

// What every correction does once its own change is made: it plays the later steps again.
namespace thorns {

struct Misfit {
    /// "the attack on Tyre (1164, battle 2)".
    std::string step;
    std::string reason;

    [[nodiscard]] std::string sentence() const {
        return "The first step that is no longer legal is " + step + ". " + reason;
    }
};

/// Remembers the first step that is refused. After that one, only lasting steps such as notes are
/// played.
class Replaying {
public:
    /// Returns false if `play` refused. `name` is then asked for the step's name.
    template <class Play, class Name>
    bool attempt(bool lasting, Play play, Name name) {
        try {
            if (lasting || !misfit_) {
                play();
            }
            return true;
        } catch (const Refusal& refusal) {
            if (!misfit_) {
                misfit_ = {name(), refusal.what()};
            }
            return false;
        }
    }

    [[nodiscard]] const std::optional<Misfit>& misfit() const { return misfit_; }

private:
    std::optional<Misfit> misfit_;
};

/// The work of a campaign's corrections, which every opening of its file repeats. Each keeps its
/// own moments, so without a limit a small file could take any amount of memory.
[[nodiscard]] inline std::size_t checkedEffort(std::size_t effort) {
    constexpr std::size_t most = 200'000;
    if (effort > most) {
        throw Refusal("This campaign has as many corrections as one of its length can hold. Export "
                      "a finished year or turn, and go on from that.");
    }
    return effort;
}

} // namespace thorns
