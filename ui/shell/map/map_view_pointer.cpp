#include "shell/map/map_view.hpp"
#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/bubble.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QToolTip>

// What is under the pointer, and what its clicks and drags do.
namespace thorns {
namespace {

MapPoint mapPointOf(QPointF point) {
    return {point.x(), point.y()};
}

QString toolTipText(const std::string& name, const std::vector<std::string>& details) {
    QString text = QStringLiteral("<b>%1</b>").arg(qt(name).toHtmlEscaped());
    for (const std::string& detail : details) {
        text += QStringLiteral("<br>") + qt(detail).toHtmlEscaped();
    }
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text);
}

} // namespace

QPoint MapView::positionOf(std::size_t place) const {
    return mapFromScene(pointOf(painter_.layout().places().at(place).centre));
}

QPoint MapView::positionOfCounter(std::size_t counter) const {
    return mapFromScene(rectOf(map().counters.at(counter).bounds).center());
}

std::optional<std::size_t> MapView::counterAt(QPoint position) const {
    return painter_.layout().counterAt(mapPointOf(mapToScene(position)));
}

std::optional<std::size_t> MapView::placeAt(QPoint position) const {
    if (const std::optional<std::size_t> counter = counterAt(position)) {
        return map().counters[*counter].place;
    }
    return painter_.layout().placeAt(mapPointOf(mapToScene(position)));
}

std::optional<MapHandle> MapView::handleAt(QPoint position) const {
    using enum MapHandle::Kind;
    const QPointF point = mapToScene(position);
    if (const std::optional<std::size_t> place = placeAt(position)) {
        return MapHandle{painter_.layout().isOnMarker(*place, mapPointOf(point)) ? Marker : Label,
                         *place};
    }
    return rectOf(mapLayout().legend()).contains(point) ? std::optional(MapHandle{Legend, 0})
                                                        : std::nullopt;
}

QString MapView::toolTipAt(QPoint position) const {
    if (const std::optional<std::size_t> counter = counterAt(position)) {
        return toolTipText(map().counters[*counter].name, map().counters[*counter].details);
    }
    const std::optional<std::size_t> place = placeAt(position);
    const std::optional<std::size_t> index =
        painter_.layout().roadAt(mapPointOf(mapToScene(position)));
    // A border lies within its areas, and a road under its places.
    if (place && !(index && map().places[*place].outline)) {
        return toolTipText(map().places[*place].name, map().places[*place].details);
    }
    if (index) {
        const MapRoad& road = map().roads[*index];
        return toolTipText(map().places[road.from].name + " – " + map().places[road.to].name,
                           road.details);
    }
    return {};
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = dynamic_cast<const QHelpEvent&>(*event);
        QToolTip::showText(help.globalPos(), toolTipAt(help.pos()), viewport(),
                           QRect(help.pos() - QPoint(8, 8), QSize(16, 16)));
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    }
    return QGraphicsView::viewportEvent(event);
}

void MapView::hover(std::optional<std::size_t> place) {
    viewport()->setCursor(place ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    if (place != hovered_) {
        hovered_ = place;
        viewport()->update();
    }
}

void MapView::refuse(const QString& reason) {
    const QWidget* control = window()->focusWidget();
    if (reporting_) {
        constexpr int reach = 14;
        showBubble(*viewport(), QRect(*reporting_, QSize(1, 1)) + QMargins(0, reach, 0, reach),
                   reason);
    } else if (control != nullptr && control->isVisible()) {
        showBubble(*control, control->visibleRegion().boundingRect(), reason);
    } else {
        say(reason);
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    gesture_.reset();
    if (event->button() == Qt::LeftButton) {
        gesture_ = {event->pos(), draggable_ ? handleAt(event->pos()) : std::nullopt};
    }
    if (!gesture_ || !gesture_->held) {
        QGraphicsView::mousePressEvent(event);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (!gesture_ || !gesture_->held) {
        QGraphicsView::mouseMoveEvent(event);
        if (event->buttons() == Qt::NoButton) {
            hover(placeAt(event->pos()));
        }
        return;
    }
    constexpr int leastDrag = 4;
    const Gesture before = *gesture_;
    if (!before.dragging && (event->pos() - before.start).manhattanLength() < leastDrag) {
        return;
    }
    gesture_->dragging = true;
    const QScopedValueRollback<std::optional<QPoint>> report(reporting_, event->pos());
    if (!before.dragging) {
        Q_EMIT pickedUp();
    }
    Q_EMIT dragged(*before.held, mapPointOf(mapToScene(event->pos()) - mapToScene(before.start)));
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    const std::optional<std::size_t> place = placeAt(event->pos());
    hover(place);
    const QScopedValueRollback<std::optional<QPoint>> report(reporting_, event->pos());
    if (gesture && gesture->dragging) {
        Q_EMIT dropped();
    } else if (gesture && (event->pos() - gesture->start).manhattanLength() <
                              QApplication::startDragDistance()) {
        if (const std::optional<std::size_t> counter = counterAt(event->pos())) {
            Q_EMIT counterClicked(*counter);
        } else if (place) {
            Q_EMIT placeClicked(*place);
        } else {
            Q_EMIT groundClicked(mapPointOf(mapToScene(event->pos())));
        }
    }
}

} // namespace thorns
