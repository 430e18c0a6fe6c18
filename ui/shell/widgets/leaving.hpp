#pragma once

#include "shell/widgets/banner.hpp"

namespace thorns {

/// Asks in a banner before unsaved work is left. No key that is pressed twice can answer it.
/// `save` returns whether it saved, and may be empty.
void askBeforeLeaving(Banner& banner, const std::function<bool()>& save,
                      const std::function<void()>& leave);

} // namespace thorns
