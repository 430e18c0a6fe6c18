#include "proxy/cards/phase_track.hpp"

#include "shell/widgets/step_track.hpp"

namespace thorns::proxy {

PhaseTrack::PhaseTrack(const Workbench& bench) : Panel(bench, Look::Plain) {
    box().setSpacing(3);
    const std::optional<std::size_t> place = placeOnTrack(state().phase);
    const QString phase =
        place ? tr("%1. %2").arg(*place + 1).arg(qt(trackNames[*place])) : tr("Before phase 1");
    add(row({label(qt(turnText(state())), Look::Muted), shortLabel(phase, Look::Strong)}));
    constexpr auto phases = static_cast<int>(trackNames.size());
    auto* track =
        add(new StepTrack(phases, static_cast<int>(place.value_or(0)), place.has_value(), phases));
    QStringList names;
    for (const char* name : trackNames) {
        names << tr("%1. %2").arg(names.size() + 1).arg(qt(name));
    }
    track->setToolTip(names.join(u'\n'));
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
