#include "proxy/cards/phase_track.hpp"

#include "shell/widgets/name_track.hpp"
#include "shell/widgets/step_track.hpp"

namespace thorns::proxy {

PhaseTrack::PhaseTrack(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    box().setSpacing(3);
    const std::optional<std::size_t> place = placeOnTrack(state().phase);
    add(label(qt(turnText(state())), Look::Muted));
    QStringList names;
    for (const char* name : trackNames) {
        names << qt(name).section(u' ', 0, 0);
    }
    add(new NameTrack(names, place ? std::optional(static_cast<int>(*place)) : std::nullopt));
    if (state().phase != Phase::Impulses) {
        return;
    }
    QHBoxLayout* line = add(row({}));
    const int most = state().impulsesInAll[state().initiative];
    for (const Side side : {state().initiative, enemyOf(state().initiative)}) {
        const int all = state().impulsesInAll[side];
        auto* impulses = new StepTrack(all, all - state().impulses[side], state().actor == side,
                                       std::max(most, 5));
        impulses->setAccessibleName(tr("%1 impulses: %2 left of %3")
                                        .arg(qt(adjective(side)))
                                        .arg(state().impulses[side])
                                        .arg(all));
        impulses->setToolTip(impulses->accessibleName());
        line->addWidget(picture(emblemPicture(side, 18)));
        line->addWidget(impulses, 1);
    }
}

} // namespace thorns::proxy
