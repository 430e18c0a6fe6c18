#pragma once

#include "rules/chronopia/orders/orders.hpp"

namespace thorns::chronopia {

/// Something that the present phase still needs, or allows.
struct Task {
    PlayerId player{};
    std::string title;
    std::string detail{};
    /// The phase cannot close without it.
    bool required = false;
    std::optional<HexId> hex{};
    std::optional<ArmyId> army{};
    /// Where one order does it all.
    std::optional<Order> order{};
};
/// For the referee, since it has secrets. What is required comes first.
[[nodiscard]] std::vector<Task> checklistOf(const State& state);

[[nodiscard]] Objection whyNotDone(const State& state);

/// The choices of whoever is to choose in a meeting, whether or not they are allowed.
[[nodiscard]] Orders choicesIn(const State& state, const Meeting& meeting);
/// Orders that can be played now, with samples where they are many.
[[nodiscard]] Orders availableOrders(const State& state);

} // namespace thorns::chronopia
