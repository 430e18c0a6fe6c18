#pragma once

#include "field_of_glory/editor/edit_session.hpp"
#include "shell/map/map_view.hpp"

#include <QCoreApplication>

namespace thorns::field_of_glory {

/// The map view, with clicks and drags turned into changes of the draft.
class EditorMap : public MapView {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditor)

public:
    /// With Align, each Stronghold that is dragged brings along all that have not been.
    enum class Tool : std::uint8_t { Move, Align, Add, Road };

    /// `held` is who holds what in a running campaign.
    EditorMap(EditSession& session, std::optional<Owners> held);

    void use(Tool tool);

    /// Draws the draft, with a glow on the places that have a flaw.
    void refresh(StrongholdSet flawed);
    void pointAtRoad(std::optional<std::size_t> road);

private:
    void clickPlace(StrongholdId id);
    void clickGround(MapPoint point);
    void drag(MapHandle handle, MapPoint shift);
    void drop();
    [[nodiscard]] QString instruction() const;

    EditSession& session_;
    std::optional<Owners> held_;
    Tool tool_ = Tool::Move;
    std::optional<Draft> beforeDrag_;
    std::optional<Draft> beforeAligning_;
    std::vector<Anchor> anchors_;
};

} // namespace thorns::field_of_glory
