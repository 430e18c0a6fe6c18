#pragma once

#include "core/campaign/calendar.hpp"
#include "core/campaign/dice.hpp"
#include "rules/rounds/orders/orders.hpp"

namespace thorns::rounds {

struct Applied {
    /// Its round may be ready to close.
    State state;
    /// For the log, where the state does not tell it.
    std::optional<Remark> remark{};
    /// The instant that a named zone gave to the usual deadline.
    std::optional<std::chrono::sys_seconds> due{};
};

/// A `report` must have been read first. Throws Refusal.
[[nodiscard]] Applied apply(const State& state, const Order& order, Dice& dice,
                            const Calendar& calendar);

} // namespace thorns::rounds
