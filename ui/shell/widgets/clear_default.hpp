#pragma once

#include "shell/widgets/controls.hpp"

namespace thorns {

/// For a card that is being built because a button of `page` was pressed. If the card's primary
/// button would land on that one's place, it moves down, so that a second click plays nothing. A
/// button that rolls may follow one that rolled.
void keepDefaultOffLastButton(Column& card, const QWidget& page);

} // namespace thorns
