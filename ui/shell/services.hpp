#pragma once

#include "shell/preferences.hpp"
#include "shell/prompts.hpp"
#include "shell/store.hpp"

namespace thorns {

/// The world outside the window.
struct Services {
    const Store& store;
    Preferences& preferences;
    Prompts prompts;
};

} // namespace thorns
