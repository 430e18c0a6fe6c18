#include "shell/widgets/name_track.hpp"

#include "shell/widgets/controls.hpp"

#include <QPainter>

namespace thorns {

NameTrack::NameTrack(QStringList names, std::optional<int> present)
    : names_(std::move(names)), present_(present) {
    setLook(this, Look::Small);
    setAccessibleName(names_.join(QStringLiteral(", ")));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(2 * (fontMetrics().height() + 5));
}

void NameTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto count = static_cast<int>(names_.size());
    const auto widthOf = [this](int index) {
        return fontMetrics().horizontalAdvance(names_[index]) + 6;
    };
    for (int line = 0; line < 2; ++line) {
        const int first = line * (count + 1) / 2;
        const int end = line == 0 ? (count + 1) / 2 : count;
        int total = 0;
        for (int index = first; index < end; ++index) {
            total += widthOf(index);
        }
        for (int index = first, before = 0; index < end; before += widthOf(index++)) {
            const int left = before * width() / total;
            const QRect box(left, line * height() / 2,
                            (before + widthOf(index)) * width() / total - left - 3,
                            height() / 2 - 3);
            const bool isPresent = index == present_;
            painter.setPen(isPresent ? palette().link().color() : palette().mid().color());
            painter.setBrush(isPresent ? palette().link()
                                       : (index < present_ ? palette().mid() : palette().base()));
            painter.drawRect(box);
            painter.setPen(isPresent ? palette().highlightedText().color()
                                     : palette().text().color());
            painter.drawText(box, Qt::AlignCenter, names_[index]);
        }
    }
}

} // namespace thorns
