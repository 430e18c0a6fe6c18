#pragma once

#include <QWidget>

namespace thorns {

/// A row of numbered boxes: those that are over, the present one, and those to come.
class StepTrack : public QWidget {
public:
    /// The row is divided into `slots`, of which the boxes take the first.
    StepTrack(int count, int over, bool nextIsPresent, int slots);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int count_;
    int over_;
    bool nextIsPresent_;
    int slots_;
};

} // namespace thorns
