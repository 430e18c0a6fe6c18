#pragma once

#include "core/campaign/date.hpp"

namespace thorns {

/// How far a zone is ahead of UTC at its time of some day. Refuses a zone that it does not know.
using ZoneLookup = std::chrono::minutes (*)(const ZonedTime& time, Date day);

/// All that the rules are told of the real world's time. They read no clock and no zone database.
struct Calendar {
    /// The day on which a step is entered, if that is known.
    std::optional<Date> today{};
    /// For a step that is played again: the instant that its named zone gave.
    std::optional<std::chrono::sys_seconds> resolved{};
    /// For a new step.
    ZoneLookup zones = nullptr;
    std::optional<std::chrono::sys_seconds> now{};

    /// Throws Refusal.
    [[nodiscard]] Due dueOn(Date day, const std::optional<TimeOfDay>& time) const;
    /// Refuses a new step's zone, if there is no such zone.
    void check(const std::optional<TimeOfDay>& time) const;
    [[nodiscard]] bool hasPassed(const Due& due) const;
};

/// `deadline 2027-04-03 20:00 Europe/London` with an offset for the zone, which is how every rule
/// set takes and saves it. Any other order comes back unchanged. Throws Refusal.
[[nodiscard]] std::string withZoneResolved(std::string_view order, const Calendar& calendar);

} // namespace thorns
