#pragma once

#include "core/campaign/campaign.hpp"

// Players of Chronopia who expand, build and fight. Picking from the listed orders seldom keeps an
// army large enough to claim, and so never fills a map.
namespace thorns::test {

/// With every optional rule switched on, on a map drawn from the seed.
[[nodiscard]] Campaign chronopiaOfSize(std::size_t players, int columns, int rows, int turns,
                                       Seed seed);

[[nodiscard]] std::string warlordsOrder(const Game& game, Chance& chance);

} // namespace thorns::test
