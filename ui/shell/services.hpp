#pragma once

#include "shell/document/store.hpp"
#include "shell/preferences.hpp"
#include "shell/prompts.hpp"

namespace thorns {

/// The world outside the window.
struct Services {
    const Store& store;
    Preferences& preferences;
    Prompts prompts;
};

} // namespace thorns
