#include "shell/map/map_view.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"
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

bool isLaidOutAlike(const MapSheet& one, const MapSheet& other) {
    return one.size == other.size && one.frame == other.frame;
}

QRegion differenceOfLayers(const MapLayers& before, const MapLayers& after,
                           const QTransform& toPixels, const QRect& within) {
    QRegion region;
    for (std::size_t layer = 0; layer < before.size(); ++layer) {
        if (after[layer] != before[layer]) {
            region += difference(*before[layer], *after[layer], toPixels, within);
        }
    }
    return region;
}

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
    setMinimumSize(300, 300);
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
    showMap([&map] { return std::move(map); }, [] {});
}

void MapView::showMap(const std::function<MapModel()>& make,
                      const std::function<void()>& meanwhile) {
    notice_->hide();
    std::promise<std::pair<MapPainter, QRegion>> made;
    auto next = made.get_future();
    MapRaster* const kept = raster() ? &*raster_ : nullptr;
    catchingUp_ = std::async(std::launch::async, [make, kept, made = std::move(made),
                                                  before = painter_.layers(), sheet = map().sheet,
                                                  toPixels = viewportTransform(),
                                                  within = viewport()->rect()]() mutable {
        MapPainter painter(make());
        const MapLayers layers = painter.layers();
        const bool fits = kept != nullptr && isLaidOutAlike(sheet, painter.map().sheet);
        made.set_value({std::move(painter),
                        fits ? differenceOfLayers(before, layers, toPixels, within) : within});
        if (fits) {
            kept->bringUpTo(layers);
        }
    });
    wishes_.emplace();
    meanwhile();
    Wishes wishes = std::exchange(wishes_, std::nullopt).value_or(Wishes{});
    auto [painter, altered] = next.get();
    adopt(std::move(painter), altered);
    mark(std::move(wishes.marks));
    if (wishes.inView) {
        bringIntoView(*wishes.inView);
    }
}

void MapView::adopt(MapPainter next, const QRegion& altered) {
    const bool sameSheet = isLaidOutAlike(next.map().sheet, map().sheet);
    const bool sameLevels = next.map().levels == map().levels;
    viewport()->update(isSharp() ? altered + painter_.areaOfMarks(viewportTransform())
                                 : viewport()->rect());
    hovered_.reset();
    painter_ = std::move(next);
    if (!sameLevels) {
        addLevelButtons();
    }
    if (!sameSheet) {
        raster().reset();
        setSceneRect(rectOf({{}, map().sheet.size}));
        fit();
    }
}

std::optional<MapRaster>& MapView::raster() {
    if (catchingUp_.valid()) {
        catchingUp_.get();
    }
    return raster_;
}

void MapView::mark(MapMarks marks) {
    if (wishes_) {
        wishes_->marks = std::move(marks);
        return;
    }
    change([&] { painter_.mark(std::move(marks)); });
}

void MapView::change(const std::function<void()>& act) {
    const MapLayers before = painter_.layers();
    QRegion altered = painter_.areaOfMarks(viewportTransform());
    act();
    if (!isSharp()) {
        viewport()->update();
        return;
    }
    altered += painter_.areaOfMarks(viewportTransform());
    viewport()->update(altered + differenceOfLayers(before, painter_.layers(), viewportTransform(),
                                                    viewport()->rect()));
}

void MapView::say(const QString& text) {
    notice_->setText(breakable(text));
    notice_->setVisible(!text.isEmpty());
    placeOverlays();
    constexpr int millisecondsALetter = 60;
    noticeTimer_.start(3000 + millisecondsALetter * static_cast<int>(text.size()));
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
    if (wishes_) {
        wishes_->inView = place;
        return;
    }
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
    return level_ < map().levels.size() ? map().levels[level_].frame : map().sheet.frame;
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

void MapView::takeNextRaster() {
    if (nextRaster_.valid()) {
        raster() = nextRaster_.get();
    }
}

void MapView::sharpen() {
    if (nextRaster_.valid()) {
        return;
    }
    nextRaster_ =
        std::async(std::launch::async, [this, layers = painter_.layers(), view = presentView()] {
            MapRaster made(layers, view);
            QMetaObject::invokeMethod(
                this,
                [this] {
                    takeNextRaster();
                    viewport()->update();
                },
                Qt::QueuedConnection);
            return made;
        });
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const MapRaster::View view = presentView();
    if (!raster()) {
        sharpen();
        takeNextRaster();
    }
    raster_->bringUpTo(painter_.layers());
    QPainter painter(viewport());
    const QTransform inPixels =
        QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    painter.setTransform(inPixels);
    raster_->paintGround(painter, view);
    painter.save();
    painter.setTransform(viewportTransform());
    painter_.paintMarks(painter, hovered_);
    painter.restore();
    raster_->paintPlaces(painter, view);
    if (!isSharp()) {
        sharpen();
    }
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitted_ || transform().m11() < fittedScale()) {
        fit();
    }
    placeOverlays();
}

void MapView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    // The first picture is under way while the window is still opening.
    if (!raster()) {
        sharpen();
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr double twoNotches = 240;
    zoom(std::pow(zoomStep, event->angleDelta().y() / twoNotches), event->position().toPoint());
}

} // namespace thorns
