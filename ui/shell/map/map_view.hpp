#pragma once

#include "shell/map/map_painter.hpp"

#include <QGraphicsView>
#include <QTimer>

class QLabel;

namespace thorns {

/// Something on a map that an editor can drag.
struct MapHandle {
    enum class Kind : std::uint8_t { Marker, Label, Legend };
    Kind kind{};
    std::size_t place = 0;
};

/// Shows a map and reports clicks on it. It knows no rules.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// Also clears the marks and the notice, and ends a click or a drag that began on the map
    /// before, unless that drag is what changed it.
    void showMap(MapModel map);
    void mark(MapMarks marks);
    /// A notice over the map that goes by itself.
    void say(const QString& text);
    /// Says why not, where the user is looking: at the click on the map that is being reported,
    /// or else at the control that has the focus.
    void refuse(const QString& reason);
    /// A caption that stays, or none if empty.
    void setCaption(const QString& text);

    /// Whether dragging a marker, a label or the legend moves that, instead of the whole map.
    void setDraggable(bool draggable) { draggable_ = draggable; }

    void fit();
    void zoomIn();
    void zoomOut();
    /// Turns to the level that has this place, and scrolls to it if it is out of sight.
    void bringIntoView(std::size_t place);

    [[nodiscard]] const MapModel& map() const { return painter_.map(); }
    [[nodiscard]] const MapLayout& mapLayout() const { return painter_.layout(); }
    [[nodiscard]] const MapMarks& marks() const { return painter_.marks(); }
    /// False while the picture is only stretched to the present zoom and place.
    [[nodiscard]] bool isSharp() const {
        return !needsSharpening_ && raster_.view() == presentView();
    }
    [[nodiscard]] QPoint positionOf(std::size_t place) const;
    [[nodiscard]] QPoint positionOfCounter(std::size_t counter) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const;

Q_SIGNALS:
    void placeClicked(std::size_t place);
    void counterClicked(std::size_t counter);
    void groundClicked(thorns::MapPoint point);
    void pickedUp();
    /// `shift` is from where the drag began.
    void dragged(thorns::MapHandle handle, thorns::MapPoint shift);
    /// Not sent for a drag that a change of the map has ended.
    void dropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// That of the level in view, or the whole map's.
    [[nodiscard]] MapRect frameInView() const;
    [[nodiscard]] double fittedScale() const;
    void addLevelButtons();
    void showLevel(std::size_t level);
    [[nodiscard]] std::optional<std::size_t> placeAt(QPoint position) const;
    [[nodiscard]] std::optional<std::size_t> counterAt(QPoint position) const;
    [[nodiscard]] std::optional<MapHandle> handleAt(QPoint position) const;
    void zoom(double factor, QPoint anchor);
    void hover(std::optional<std::size_t> place);
    void placeOverlays();
    [[nodiscard]] MapRaster::View presentView() const;
    void sharpen();

    MapPainter painter_{MapModel{}};
    /// The sheet's size and the frame.
    std::pair<MapPoint, MapRect> laidOutFor_;
    /// While the view moves, this is stretched to fit. It is painted anew once the view rests.
    MapRaster raster_;
    bool needsSharpening_ = true;
    QTimer restTimer_;
    std::optional<std::size_t> hovered_;
    /// From the press of the button to its release.
    struct Gesture {
        QPoint start;
        std::optional<MapHandle> held;
        bool dragging = false;
    };
    std::optional<Gesture> gesture_;
    /// Set while a click or a drag is being reported.
    std::optional<QPoint> reporting_;
    bool draggable_ = false;
    bool fitted_ = true;
    QLabel* caption_;
    QLabel* notice_;
    QWidget* zoomButtons_;
    QWidget* levelButtons_ = nullptr;
    std::size_t level_ = 0;
    QTimer noticeTimer_;
};

} // namespace thorns
