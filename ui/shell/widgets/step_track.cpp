#include "shell/widgets/step_track.hpp"

#include <QPainter>

namespace thorns {

StepTrack::StepTrack(int count, int over, bool nextIsPresent, int slots)
    : count_(count), over_(over), nextIsPresent_(nextIsPresent), slots_(slots) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 4);
}

void StepTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int index = 0; index < count_; ++index) {
        const int left = index * width() / slots_;
        const QRect box(left, 0, (index + 1) * width() / slots_ - left - 3, height() - 1);
        const bool present = nextIsPresent_ && index == over_;
        painter.setPen(present ? palette().link().color() : palette().mid().color());
        painter.setBrush(present ? palette().link()
                                 : (index < over_ ? palette().mid() : palette().base()));
        painter.drawRect(box);
        painter.setPen(present ? palette().highlightedText().color() : palette().text().color());
        painter.drawText(box, Qt::AlignCenter, QString::number(index + 1));
    }
}

} // namespace thorns
