#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// When the result is due and, once that is near or past, what can be done about it.
class DeadlineStrip : public Panel {
public:
    explicit DeadlineStrip(const Workbench& workbench);

private:
    void followClock();

    QLabel* text_;
    QWidget* change_;
    QWidget* remedies_;
};

} // namespace thorns::crown
