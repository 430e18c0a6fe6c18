#pragma once

#include "shell/document/store.hpp"

namespace thorns {

/// The shell's files, kept by the storage library.
[[nodiscard]] Store fileStore();

} // namespace thorns
