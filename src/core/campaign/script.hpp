#pragma once

#include "core/campaign/campaign.hpp"

#include <functional>
#include <string_view>

namespace thorns {

/// Plays one order a line, passing over blank lines and # comments. All or nothing: a refusal
/// names its line and leaves the campaign as it was. Returns the number of orders played.
int playScript(Campaign& campaign, std::string_view script,
               const std::function<void(const Campaign&)>& afterEach = {});

} // namespace thorns
