#pragma once

#include "field_of_glory/editor/edit_session.hpp"
#include "shell/map/map_view.hpp"

#include <QCoreApplication>

class QLineEdit;

namespace thorns::field_of_glory {

/// The map view, with clicks and drags turned into changes of the draft.
class EditorMap : public MapView {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditor)

public:
    /// With Align, each Stronghold that is dragged brings along all that have not been.
    enum class Tool : std::uint8_t { Draw, Align };

    /// `held` is who holds what in a running campaign, to which no Stronghold can be added.
    EditorMap(EditSession& session, std::optional<Owners> held);

    void use(Tool tool);
    /// Gives up the Stronghold that is being named. Returns whether there was one.
    bool stopNaming();
    [[nodiscard]] bool isRunning() const { return held_.has_value(); }

    /// Draws the draft, with a glow on the places that have a flaw.
    void refresh(StrongholdSet flawed);

private:
    void clickGround(MapPoint point);
    void finishNaming();
    void drag(MapHandle handle, MapPoint shift);
    void dragMarker(Draft& draft, StrongholdId id, MapPoint to);
    void drop();
    [[nodiscard]] QString instruction() const;

    EditSession& session_;
    std::optional<Owners> held_;
    Tool tool_ = Tool::Draw;
    QLineEdit* name_;
    /// Where the Stronghold that is being named will stand.
    std::optional<MapPoint> naming_;
    std::optional<Draft> beforeDrag_;
    std::vector<MapLayout::Place> laidOutBeforeDrag_;
    MapPoint legendBeforeDrag_;
    /// What the drag has done to a Road.
    QString roadNews_;
    std::optional<Draft> beforeAligning_;
    std::vector<Anchor> anchors_;
    StrongholdSet flawed_;
};

} // namespace thorns::field_of_glory
