#pragma once

#include "core/campaign/rule_set.hpp"

namespace thorns::proxy {

extern const OldFormats oldFormats;

} // namespace thorns::proxy
