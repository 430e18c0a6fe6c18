#include "proxy/cards/panel.hpp"

#include "core/text/strings.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/play/standing.hpp"
#include "shell/map/symbols.hpp"

namespace thorns::proxy {

QPixmap emblemPicture(Side side, int size) {
    return thorns::emblemPicture(emblemOf(side), size);
}

QPushButton* Panel::orderButton(const QString& text, Order order, Look look) const {
    QPushButton* made = shrinkable(button(
        text, [this, played = std::move(order)] { play(played); }, look));
    return look == Look::Primary ? firstControl(made) : made;
}

void Panel::onMapClick(const std::function<void(AreaId)>& onArea,
                       const std::function<void(LeaderId)>& onLeader) {
    onPlaceClick([onArea](std::size_t place) { onArea(static_cast<AreaId>(place)); });
    onCounterClick([this, onArea, onLeader](std::size_t counter) {
        if (const Leaders leaders = leadersOnMap(state()); onLeader && counter < leaders.size()) {
            onLeader(leaders[counter]);
        } else {
            onArea(static_cast<AreaId>(workbench().map.map().counters[counter].place));
        }
    });
}

void Panel::explainMapClicks() {
    onMapClick([this](AreaId) {
        workbench().map.refuse(
            workbench().document.past()
                ? tr("The past cannot be changed here. Go back to the present to play.")
                : qt(whatComesNext(state())));
    });
}

void Panel::markOnMap(const Areas& glowing, const Leaders& chosen) const {
    MapMarks marks;
    for (const AreaId area : glowing) {
        marks.glowing.push_back(indexOf(area));
    }
    const Leaders leaders = leadersOnMap(state());
    for (std::size_t counter = 0; counter < leaders.size(); ++counter) {
        if (std::ranges::count(chosen, leaders[counter]) > 0) {
            marks.chosenCounters.push_back(counter);
        }
    }
    workbench().map.mark(std::move(marks));
}

void Panel::addHeading() {
    const std::optional<Side> side = sideAwaited(state());
    QString text = qt(whatComesNext(state())).chopped(1);
    if (side && !state().players[*side].empty()) {
        const QString who = qt(adjective(*side));
        text.insert(text.indexOf(who) + who.size(), tr(" (%1)").arg(qt(state().players[*side])));
    }
    addEmblemHeading(side ? emblemPicture(*side, state().battle ? 18 : 24) : QPixmap(), text,
                     state().battle ? Look::Strong : Look::Heading);
}

QWidget* Panel::choiceList(const QString& name, const std::vector<Choice>& choices,
                           const std::function<void(const Order&)>& instead) {
    std::vector<Entry> entries;
    for (const Choice& choice : choices) {
        entries.push_back({choice.title, choice.detail});
    }
    return entryList(name, entries, [this, choices, instead](std::size_t index) {
        instead ? instead(choices[index].order) : play(choices[index].order);
    });
}

std::vector<Panel::Choice> Panel::leaderChoices(const Leaders& leaders,
                                                LeaderOrder::Verb verb) const {
    std::vector<Choice> choices;
    for (const LeaderId leader : leaders) {
        choices.push_back({nameOf(leader), qt(joined(leaderDetails(state(), leader), "\n")),
                           LeaderOrder{verb, leader}});
    }
    return choices;
}

void Panel::addDice(const QString& buttonText) {
    const std::vector<Throw> throws = throwsDue(state()).value();
    addDiceEntry(buttonText, {diceIn(throws), dieSides, qt(diceText(throws)),
                              [this](std::vector<int> faces) {
                                  return game().textOf(RollOrder{std::move(faces)});
                              },
                              state().outsideDiceOnly});
}

void Panel::addThrows() {
    QStringList lines;
    const std::vector<Throw> throws = throwsDue(state()).value();
    for (const Throw& each : throws) {
        lines << tr("%1: %2").arg(qt(each.who), qt(each.needs));
    }
    add(label(lines.join(u'\n'), Look::Small));
}

} // namespace thorns::proxy
