#pragma once

#include "proxy/cards/panel.hpp"

namespace thorns::proxy {

/// The turn, its eleven phases and, while they are played, each side's impulses.
class PhaseTrack : public Panel {
public:
    explicit PhaseTrack(const Workbench& workbench);
};

} // namespace thorns::proxy
