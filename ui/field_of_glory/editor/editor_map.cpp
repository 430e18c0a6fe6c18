#include "field_of_glory/editor/editor_map.hpp"

#include "core/drawing/label_placing.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

constexpr std::size_t mostAnchors = 3;

MapRect movedInto(MapRect frame, MapRect box) {
    const MapPoint last = frame.farCorner() - box.size;
    return {{std::max(std::min(box.corner.x, last.x), frame.corner.x),
             std::max(std::min(box.corner.y, last.y), frame.corner.y)},
            box.size};
}

/// So that nothing is dragged to where it cannot be reached again.
MapPoint onSheet(const MapSheet& sheet, MapPoint point) {
    return movedInto(sheet.frame, {point, {}}).corner;
}

} // namespace

EditorMap::EditorMap(EditSession& session, std::optional<Owners> held)
    : session_(session), held_(held), name_(field(tr("Name of the new Stronghold"))) {
    setAccessibleName(tr("Scenario map"));
    setDraggable(true);
    name_->setParent(this);
    name_->hide();
    name_->setMaxLength(longestScenarioName);
    name_->setPlaceholderText(tr("Name and Shields: York 3"));
    connect(name_, &QLineEdit::editingFinished, this, &EditorMap::finishNaming);
    connect(this, &MapView::placeClicked, this, [this](std::size_t place) {
        finishNaming();
        if (session_.draft().all().contains(static_cast<StrongholdId>(place))) {
            session_.select(static_cast<StrongholdId>(place));
        }
    });
    connect(this, &MapView::groundClicked, this, &EditorMap::clickGround);
    connect(this, &MapView::pickedUp, this, [this] {
        finishNaming();
        beforeDrag_ = session_.draft();
        laidOutBeforeDrag_ = mapLayout().places();
        legendBeforeDrag_ = mapLayout().legend().farCorner();
        session_.endStep();
    });
    connect(this, &MapView::dragged, this, &EditorMap::drag);
    connect(this, &MapView::dropped, this, &EditorMap::drop);
}

void EditorMap::use(Tool tool) {
    stopNaming();
    tool_ = goodAnchors(session_.draft()).empty() ? Tool::Draw : tool;
    anchors_.clear();
    beforeAligning_ = session_.draft();
    setCaption(instruction());
}

bool EditorMap::stopNaming() {
    if (!std::exchange(naming_, std::nullopt)) {
        return false;
    }
    name_->hide();
    refresh(flawed_);
    return true;
}

QString EditorMap::instruction() const {
    const Draft& draft = session_.draft();
    if (const std::optional<StrongholdId> next = draft.nextToPlace(); next && tool_ == Tool::Draw) {
        return tr("Click where %1 stands. %2 to go.")
            .arg(qt(draft[*next].name), QString::number(draft.unplaced));
    }
    if (draft.all().empty() && !naming_) {
        return tr("Click where a Stronghold stands, and type its name.");
    }
    for (const StrongholdId id :
         tool_ == Tool::Align ? goodAnchors(draft) : std::vector<StrongholdId>()) {
        if (std::ranges::find(anchors_, id, &Anchor::id) == anchors_.end()) {
            return tr("%1 of %2: drag a Stronghold such as %3 to its place on your picture. The "
                      "rest come along.")
                .arg(QString::number(anchors_.size() + 1),
                     QString::number(goodAnchors(draft).size()), qt(draft[id].name));
        }
    }
    return {};
}

void EditorMap::refresh(StrongholdSet flawed) {
    flawed_ = flawed;
    const Board board(session_.draft().placedPart());
    const Scenario& scenario = board.scenario();
    MapModel model = boardMap(board, held_.value_or(board.firstOwners()));
    model.moment =
        scenario.rounds
            ? counted(scenario.rounds->count, "round")
            : tr("%1 to %2").arg(scenario.firstYear).arg(scenario.lastYear).toStdString();
    if (naming_) {
        model.places.push_back({.name = {},
                                .at = *naming_,
                                .shields = 1,
                                .owner = board[session_.ownerInHand()].emblem});
    }
    showMap(std::move(model));
    MapMarks marks;
    for (const StrongholdId id : flawed& board.all()) {
        marks.atStake.push_back({indexOf(id), Colour{0xFF5A1F}});
    }
    for (const Anchor& anchor : anchors_) {
        marks.chosen.push_back(indexOf(anchor.id));
    }
    if (const std::optional<StrongholdId> selected = session_.selected();
        selected && board.all().contains(*selected)) {
        marks.glowing = {indexOf(*selected)};
    }
    mark(std::move(marks));
    setCaption(instruction());
}

void EditorMap::clickGround(MapPoint point) {
    finishNaming();
    const MapPoint at = onSheet(session_.draft().scenario.sheet, point);
    if (const std::optional<StrongholdId> next = session_.draft().nextToPlace()) {
        session_.edit([&](Draft& draft) {
            draft[*next].at = at;
            --draft.unplaced;
        });
        return;
    }
    naming_ = held_ || tool_ == Tool::Align ? std::nullopt : std::optional(at);
    session_.select(std::nullopt);
    if (naming_) {
        const QPoint spot = mapFromScene(pointOf(at));
        const int wide = fontMetrics().horizontalAdvance(name_->placeholderText()) + 24;
        const int high = name_->sizeHint().height();
        name_->setGeometry(std::clamp(spot.x() - wide / 2, 0, std::max(width() - wide, 0)),
                           spot.y() + 18 + high < height() ? spot.y() + 18 : spot.y() - 18 - high,
                           wide, high);
        name_->clear();
        name_->show();
        name_->setFocus();
    }
}

void EditorMap::finishNaming() {
    const std::optional<MapPoint> at = naming_;
    if (const std::string typed = fromKeyboard(name_->text().simplified());
        stopNaming() && !typed.empty()) {
        session_.edit(
            [&](Draft& draft) { draft.addStronghold(typed, session_.ownerInHand(), *at); });
    }
}

void EditorMap::drag(MapHandle handle, MapPoint shift) {
    const auto id = static_cast<StrongholdId>(handle.place);
    const MapSheet& sheet = beforeDrag_->scenario.sheet;
    if (handle.kind != MapHandle::Kind::Legend && !beforeDrag_->all().contains(id)) {
        return;
    }
    const auto move = [&](Draft& draft) {
        if (handle.kind == MapHandle::Kind::Legend) {
            draft.scenario.sheet.legend =
                movedInto(sheet.frame, {legendBeforeDrag_ + shift - mapLayout().legend().size,
                                        mapLayout().legend().size})
                    .farCorner();
        } else if (handle.kind == MapHandle::Kind::Label) {
            const MapPlace& place = map().places[handle.place];
            const MapLabel label = laidOutBeforeDrag_[handle.place].label;
            const MapRect bounds = labelBounds(place, label);
            // With a margin, since a file rounds it.
            const MapRect moved =
                movedInto(widened(sheet.frame, -2), {bounds.corner + shift, bounds.size});
            draft[id].label = shiftedLabel(place, label, moved.corner - bounds.corner);
        } else {
            dragMarker(draft, id, onSheet(sheet, (*beforeDrag_)[id].at + shift));
        }
    };
    session_.edit(move, this);
}

void EditorMap::dragMarker(Draft& draft, StrongholdId id, MapPoint to) {
    if (tool_ == Tool::Align) {
        std::erase_if(anchors_, [id](const Anchor& anchor) { return anchor.id == id; });
        anchors_.push_back({id, to});
        const Draft aligned = alignedTo(*beforeAligning_, anchors_);
        for (const StrongholdId each : aligned.all() & draft.all()) {
            draft[each].at = onSheet(draft.scenario.sheet, aligned[each].at);
        }
        return;
    }
    draft = *beforeDrag_;
    std::optional<std::size_t> other;
    double nearest = 14;
    for (std::size_t place = 0; place < laidOutBeforeDrag_.size(); ++place) {
        const MapLayout::Place& laid = laidOutBeforeDrag_[place];
        if (const double gap = distance(to, laid.centre) - laid.radius; gap < nearest) {
            nearest = gap;
            other = place;
        }
    }
    roadNews_.clear();
    if (!other || other == indexOf(id)) {
        draft[id].at = to;
        return;
    }
    const auto end = static_cast<StrongholdId>(*other);
    draft.toggleRoad(id, end);
    roadNews_ = (draft.hasRoad(id, end) ? tr("Added the Road between %1 and %2.")
                                        : tr("Removed the Road between %1 and %2."))
                    .arg(qt(draft[id].name), qt(draft[end].name));
}

void EditorMap::drop() {
    session_.endStep();
    if (!roadNews_.isEmpty()) {
        session_.select(session_.selected()); // whose list of Roads may have changed
        say(std::exchange(roadNews_, {}));
    }
    if (tool_ == Tool::Align &&
        anchors_.size() == std::min(mostAnchors, goodAnchors(session_.draft()).size())) {
        use(Tool::Draw);
        session_.select(std::nullopt);
        say(tr("Lined up. Now each Stronghold and each name can be dragged by itself."));
    }
}

} // namespace thorns::field_of_glory
