#pragma once

#include "shell/panels/step_panel.hpp"

namespace thorns::field_of_glory {

/// When the result is due and, once that is near or past, what can be done about it.
class DeadlineStrip : public StepPanel {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    /// `forfeit` is null where no battle could be forfeited.
    DeadlineStrip(const Workbench& workbench, void (*forfeit)(const Workbench&));

private:
    void followClock();

    QLabel* text_;
    QWidget* change_;
    QWidget* remedies_;
};

} // namespace thorns::field_of_glory
