#pragma once

#include "rules/proxy/orders/orders.hpp"

namespace thorns::proxy {

[[nodiscard]] int starsOf(const State& state, const Leaders& leaders);

/// One for each total of stars that both sides' prisoners can make, the largest first.
[[nodiscard]] std::vector<ExchangeOrder> exchangeChoices(const State& state);
/// Whether every way of exchanging ends with the same prisoners freed.
[[nodiscard]] bool isExchangeForced(const State& state);
[[nodiscard]] Objection whyNotExchange(const State& state, const ExchangeOrder& order);
void exchange(State& state, const ExchangeOrder& order, Log& log);

/// For each prisoner that the side to act can afford, one way to pay.
[[nodiscard]] std::vector<RansomOrder> ransomChoices(const State& state);
[[nodiscard]] Objection whyNotRansom(const State& state, const RansomOrder& order);
void ransom(State& state, const RansomOrder& order, Log& log);

} // namespace thorns::proxy
