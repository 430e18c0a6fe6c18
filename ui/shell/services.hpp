#pragma once

#include "core/campaign/campaign.hpp"
#include "shell/preferences.hpp"
#include "shell/prompts.hpp"

namespace thorns {

/// The world outside the window.
struct Services {
    Preferences& preferences;
    Prompts prompts;
};

} // namespace thorns
