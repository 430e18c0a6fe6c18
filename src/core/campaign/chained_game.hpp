#pragma once

#include "core/campaign/rule_set.hpp"

#include <algorithm>
#include <utility>

namespace thorns {

/// A game that points at the moment before it. `Self` is the rule set's own class, whose
/// `respeltAfter` copies one moment to follow another.
template <class Self>
class ChainedGame : public Game {
public:
    using Pointer = std::shared_ptr<const Self>;

    explicit ChainedGame(Pointer before) : before_(std::move(before)) {}
    ChainedGame(const ChainedGame&) = delete;
    ChainedGame& operator=(const ChainedGame&) = delete;
    ~ChainedGame() override {
        // A loop, since letting each moment destroy the one before would overflow the stack.
        while (before_ && before_.use_count() == 1) {
            before_ = std::exchange(before_->before_, nullptr);
        }
    }

    /// Null at the start.
    [[nodiscard]] const Self* before() const { return before_.get(); }
    [[nodiscard]] Pointer self() const {
        return std::static_pointer_cast<const Self>(shared_from_this());
    }
    /// Every moment from the start to this one.
    [[nodiscard]] std::vector<const Self*> moments() const {
        std::vector<const Self*> all{static_cast<const Self*>(this)};
        while (const Self* earlier = all.back()->before()) {
            all.push_back(earlier);
        }
        std::ranges::reverse(all);
        return all;
    }

    [[nodiscard]] GamePtr respelt(Respelling& respelling) const final {
        Pointer copy;
        for (const Self* moment : moments()) {
            copy = moment->respeltAfter(std::move(copy), respelling);
        }
        return copy;
    }

private:
    // Mutable only so that the destructor can take a long chain apart.
    mutable Pointer before_;
};

} // namespace thorns
