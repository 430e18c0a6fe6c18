#include "field_of_glory/editor/editor_map.hpp"

#include "rules/field_of_glory/art/board_map.hpp"
#include "shell/qt_text.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

constexpr std::size_t mostAnchors = 3;

/// So that nothing is dragged to where it cannot be reached again.
MapPoint onSheet(const MapSheet& sheet, MapPoint point) {
    const MapPoint far = sheet.frame.corner + sheet.frame.size;
    return {std::clamp(point.x, sheet.frame.corner.x, far.x),
            std::clamp(point.y, sheet.frame.corner.y, far.y)};
}

} // namespace

EditorMap::EditorMap(EditSession& session, std::optional<Owners> held)
    : session_(session), held_(held) {
    setAccessibleName(tr("Scenario map"));
    setDraggable(true);
    connect(this, &MapView::placeClicked, this,
            [this](std::size_t place) { clickPlace(static_cast<StrongholdId>(place)); });
    connect(this, &MapView::groundClicked, this, &EditorMap::clickGround);
    connect(this, &MapView::pickedUp, this, [this] {
        beforeDrag_ = session_.draft();
        session_.endStep();
    });
    connect(this, &MapView::dragged, this, &EditorMap::drag);
    connect(this, &MapView::dropped, this, &EditorMap::drop);
}

void EditorMap::use(Tool tool) {
    tool_ = tool;
    anchors_.clear();
    beforeAligning_ = session_.draft();
    setCaption(instruction());
}

QString EditorMap::instruction() const {
    const Draft& draft = session_.draft();
    if (tool_ == Tool::Add) {
        return tr("Click where the new Stronghold stands.");
    }
    if (tool_ == Tool::Road) {
        return session_.selected() ? tr("Now click the other end of the Road from %1.")
                                         .arg(qt(draft[*session_.selected()].name))
                                   : QString();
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
    const Scenario& scenario = session_.draft().scenario;
    const Board board(scenario);
    MapModel model = boardMap(board, held_.value_or(board.firstOwners()));
    model.moment = tr("%1 to %2").arg(scenario.firstYear).arg(scenario.lastYear).toStdString();
    showMap(std::move(model));
    MapMarks marks;
    for (const StrongholdId id : flawed) {
        marks.atStake.push_back({indexOf(id), Colour{0xFF5A1F}});
    }
    for (const Anchor& anchor : anchors_) {
        marks.chosen.push_back(indexOf(anchor.id));
    }
    if (const std::optional<StrongholdId> selected = session_.selected()) {
        marks.glowing = {indexOf(*selected)};
    }
    mark(std::move(marks));
    setCaption(instruction());
}

void EditorMap::pointAtRoad(std::optional<std::size_t> road) {
    MapMarks shown = marks();
    shown.road = road < map().roads.size() ? road : std::nullopt;
    mark(std::move(shown));
}

void EditorMap::clickPlace(StrongholdId id) {
    const std::optional<StrongholdId> from = session_.selected();
    if (tool_ != Tool::Road || !from) {
        tool_ = tool_ == Tool::Add ? Tool::Move : tool_;
        session_.select(id);
        return;
    }
    session_.select(std::nullopt);
    if (from != id) {
        session_.edit([&](Draft& draft) { draft.toggleRoad(*from, id); });
        const Draft& draft = session_.draft();
        say((draft.hasRoad(*from, id) ? tr("Added the Road between %1 and %2.")
                                      : tr("Removed the Road between %1 and %2."))
                .arg(qt(draft[*from].name), qt(draft[id].name)));
    }
}

void EditorMap::clickGround(MapPoint point) {
    std::optional<StrongholdId> added;
    const bool adding = tool_ == Tool::Add;
    if (adding) {
        use(Tool::Move);
        session_.edit([&](Draft& draft) {
            added = draft.addStronghold(onSheet(draft.scenario.sheet, point));
        });
    }
    // After a refusal, the selection stays.
    if (added || !adding) {
        session_.select(added);
    }
}

void EditorMap::drag(MapHandle handle, MapPoint shift) {
    const auto id = static_cast<StrongholdId>(handle.place);
    const MapSheet& sheet = beforeDrag_->scenario.sheet;
    const auto move = [&](Draft& draft) {
        if (handle.kind == MapHandle::Kind::Legend) {
            draft.scenario.sheet.legend = onSheet(sheet, sheet.legend + shift);
        } else if (handle.kind == MapHandle::Kind::Label) {
            MapPlace place = map().places[handle.place];
            place.label = (*beforeDrag_)[id].label;
            draft[id].label = shiftedLabel(place, shift);
        } else if (tool_ != Tool::Align) {
            draft[id].at = onSheet(sheet, (*beforeDrag_)[id].at + shift);
        } else {
            std::erase_if(anchors_, [id](const Anchor& anchor) { return anchor.id == id; });
            anchors_.push_back({id, onSheet(sheet, (*beforeDrag_)[id].at + shift)});
            const Draft aligned = alignedTo(*beforeAligning_, anchors_);
            for (const StrongholdId each : aligned.all()) {
                draft[each].at = onSheet(sheet, aligned[each].at);
            }
        }
    };
    session_.edit(move, this);
}

void EditorMap::drop() {
    session_.endStep();
    if (tool_ == Tool::Align &&
        anchors_.size() == std::min(mostAnchors, goodAnchors(session_.draft()).size())) {
        use(Tool::Move);
        session_.select(std::nullopt);
        say(tr("Lined up. Now each Stronghold and each name can be dragged by itself."));
    }
}

} // namespace thorns::field_of_glory
