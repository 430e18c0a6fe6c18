#include "shell/map/map_view.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/bubble.hpp"
#include "shell/widgets/controls.hpp"

#include <QAccessible>
#include <QScrollBar>
#include <QToolButton>
#include <QWheelEvent>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace thorns {
namespace {

constexpr double zoomStep = 1.4;
constexpr double deepestZoom = 4;
constexpr int overlayMargin = 10;
constexpr std::chrono::milliseconds restBeforeSharpening{120};

} // namespace

MapView::MapView(QWidget* parent)
    : QGraphicsView(parent), caption_(label({}, Look::MapCaption)),
      notice_(label({}, Look::MapNotice)), zoomButtons_(new QWidget(this)) {
    setScene(new QGraphicsScene(this));
    setAccessibleName(tr("Map"));
    setFrameShape(QFrame::NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(200, 160);
    viewport()->setMouseTracking(true);
    // A file that is dropped here is for the window.
    setAcceptDrops(false);

    for (QLabel* overlay : {caption_, notice_}) {
        overlay->setParent(this);
        overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
        overlay->hide();
    }

    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
    restTimer_.setSingleShot(true);
    connect(&restTimer_, &QTimer::timeout, this, &MapView::sharpen);

    auto* stack = new QVBoxLayout(zoomButtons_);
    stack->setContentsMargins({});
    stack->setSpacing(4);
    const auto addButton = [&](const QString& text, const QString& name, void (MapView::*act)()) {
        auto* tool = new QToolButton;
        tool->setText(text);
        tool->setToolTip(name);
        tool->setAccessibleName(name);
        tool->setFocusPolicy(Qt::NoFocus);
        tool->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setLook(tool, Look::MapButton);
        connect(tool, &QToolButton::clicked, this, act);
        stack->addWidget(tool);
    };
    addButton(QStringLiteral("+"), tr("Zoom in"), &MapView::zoomIn);
    addButton(QStringLiteral("−"), tr("Zoom out"), &MapView::zoomOut);
    addButton(tr("Fit"), tr("Fit the map to the window"), &MapView::fit);
}

void MapView::showMap(MapModel map) {
    const bool sameLevels = map.levels == painter_.map().levels;
    notice_->hide();
    hovered_.reset();
    if (!reporting_) {
        gesture_.reset();
    }
    painter_ = MapPainter(std::move(map));
    if (!sameLevels) {
        addLevelButtons();
    }
    // A legend that finds no room widens the frame, which must not move the map under a drag.
    if (const std::pair bounds(painter_.map().sheet.size, mapLayout().frame());
        bounds != laidOutFor_ && !gesture_) {
        laidOutFor_ = bounds;
        needsSharpening_ = true;
        setSceneRect(rectOf(united({{}, bounds.first}, bounds.second)));
        fit();
    }
    viewport()->update();
}

void MapView::mark(MapMarks marks) {
    painter_.mark(std::move(marks));
    viewport()->update();
}

void MapView::say(const QString& text) {
    notice_->setText(breakable(text));
    notice_->setVisible(!text.isEmpty());
    placeOverlays();
    noticeTimer_.start(timeToRead(text));
    QAccessibleEvent alert(notice_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MapView::setCaption(const QString& text) {
    caption_->setText(breakable(text));
    caption_->setVisible(!text.isEmpty());
    placeOverlays();
}

void MapView::placeOverlays() {
    int top = viewportMargins().top() + overlayMargin;
    for (QLabel* overlay : {caption_, notice_}) {
        if (!overlay->isHidden()) {
            overlay->ensurePolished();
            const int oneLine = overlay->fontMetrics().horizontalAdvance(overlay->text()) + 40;
            const int wide = std::min(oneLine, std::max(width() * 9 / 20, 260));
            overlay->setGeometry(overlayMargin, top, wide, overlay->heightForWidth(wide));
            top += overlay->height() + overlayMargin / 2;
        }
    }
    zoomButtons_->adjustSize();
    zoomButtons_->move(overlayMargin, height() - zoomButtons_->height() - overlayMargin);
    if (levelButtons_ != nullptr) {
        levelButtons_->setGeometry(0, 0, width(), viewportMargins().top());
    }
}

void MapView::addLevelButtons() {
    delete std::exchange(levelButtons_, nullptr);
    level_ = level_ < map().levels.size() ? level_ : 0;
    if (map().levels.empty()) {
        setViewportMargins({});
        return;
    }
    QStringList names;
    for (const MapLevel& level : map().levels) {
        names << qt(level.name);
    }
    QHBoxLayout* tabs =
        tabRow(names, [this](int level) { showLevel(static_cast<std::size_t>(level)); });
    tabs->setContentsMargins({});
    levelButtons_ = new QWidget(this);
    levelButtons_->setLayout(tabs);
    levelButtons_->findChildren<QPushButton*>()
        .at(static_cast<qsizetype>(level_))
        ->setChecked(true);
    levelButtons_->show();
    setViewportMargins(0, levelButtons_->sizeHint().height(), 0, 0);
    placeOverlays();
}

void MapView::showLevel(std::size_t level) {
    level_ = level;
    levelButtons_->findChildren<QPushButton*>().at(static_cast<qsizetype>(level))->setChecked(true);
    fit();
}

void MapView::bringIntoView(std::size_t place) {
    const QPointF point = pointOf(map().places.at(place).at);
    for (std::size_t level = 0; level < map().levels.size(); ++level) {
        if (level != level_ && rectOf(map().levels[level].frame).contains(point)) {
            showLevel(level);
        }
    }
    if (!viewport()->rect().contains(mapFromScene(point))) {
        centerOn(point);
    }
}

MapRect MapView::frameInView() const {
    return level_ < map().levels.size() ? map().levels[level_].frame : mapLayout().frame();
}

double MapView::fittedScale() const {
    const MapPoint frame = frameInView().size;
    return frame.x > 0 ? std::min(viewport()->width() / frame.x, viewport()->height() / frame.y)
                       : 1;
}

void MapView::fit() {
    fitted_ = true;
    setTransform(QTransform::fromScale(fittedScale(), fittedScale()));
    centerOn(rectOf(frameInView()).center());
}

void MapView::zoomIn() {
    zoom(zoomStep, viewport()->rect().center());
}

void MapView::zoomOut() {
    zoom(1 / zoomStep, viewport()->rect().center());
}

void MapView::zoom(double factor, QPoint anchor) {
    const double wanted = std::min(transform().m11() * factor, fittedScale() * deepestZoom);
    if (wanted < fittedScale() * 1.001) {
        fit();
        return;
    }
    fitted_ = false;
    const QPointF held = mapToScene(anchor);
    setTransform(QTransform::fromScale(wanted, wanted));
    const QPoint drift = mapFromScene(held) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

MapRaster::View MapView::presentView() const {
    const double ratio = devicePixelRatioF();
    const QSizeF pixels = QSizeF(viewport()->size()) * ratio;
    return {viewportTransform() * QTransform::fromScale(ratio, ratio),
            {qCeil(pixels.width()), qCeil(pixels.height())},
            palette().window().color().rgb()};
}

void MapView::sharpen() {
    if (!isSharp()) {
        needsSharpening_ = true;
        viewport()->update();
    }
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const MapRaster::View view = presentView();
    if (std::exchange(needsSharpening_, false)) {
        raster_.paintFor(view, painter_.layers());
    }
    raster_.updateLayers(painter_.layers());
    QPainter painter(viewport());
    const QTransform inPixels =
        QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    painter.setTransform(inPixels);
    raster_.paintGround(painter, view);
    painter.save();
    painter.setTransform(viewportTransform());
    painter_.paintMarks(painter, hovered_);
    painter.restore();
    raster_.paintPlaces(painter, view);
    if (!isSharp()) {
        restTimer_.start(restBeforeSharpening);
    }
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitted_ || transform().m11() < fittedScale()) {
        fit();
    }
    placeOverlays();
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr double twoNotches = 240;
    zoom(std::pow(zoomStep, event->angleDelta().y() / twoNotches), event->position().toPoint());
}

} // namespace thorns
