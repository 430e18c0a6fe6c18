#include "chronopia/cards/panel.hpp"

#include "core/text/wording.hpp"
#include "shell/map/symbols.hpp"

namespace thorns::chronopia {
namespace {

QPixmap barredPicture() {
    return symbolPicture(18, [](QPainter& painter) {
        painter.setPen(QPen(Qt::gray, 0.18));
        painter.drawEllipse(QPointF(0, -0.05), 0.62, 0.62);
        painter.drawLine(QPointF(-0.42, 0.37), QPointF(0.42, -0.47));
    });
}

} // namespace

QPixmap emblemOf(const State& state, PlayerId player, int size) {
    return emblemPicture((*state.scenario)[player].emblem, size);
}

QString pointsText(int points) {
    return qt(counted(points, "point"));
}

void Panel::addHeading(std::optional<PlayerId> player, const QString& text) {
    addEmblemHeading(player ? emblemOf(state(), *player, 24) : QPixmap(), text);
}

void Panel::addChoices(const QString& name, const std::vector<Choice>& choices, int mostShown) {
    std::vector<Entry> entries;
    for (const Choice& choice : choices) {
        entries.push_back(choice.entry);
    }
    if (!entries.empty()) {
        // A button that is marked later takes the focus instead.
        add(firstControl(entryList(
            name, entries, [choices](std::size_t index) { choices[index].act(); }, mostShown)));
    }
}

Panel::Choice Panel::orderChoice(const Order& order, const QString& title, const QString& detail,
                                 const QPixmap& sign) const {
    const Objection objection = whyNot(state(), order);
    return {{title, objection ? qt(*objection) : detail, objection ? barredPicture() : sign},
            [this, order] { play(order); }};
}

void Panel::addRoll(std::optional<HexId> meeting) {
    const Throw due = throwDue(state(), meeting).value();
    add(label(qt(due.purpose), Look::Muted));
    addDiceEntry(tr("Roll %1d%2").arg(due.dice).arg(due.sides),
                 {due.dice, due.sides, qt(due.purpose), [this, meeting](std::vector<int> faces) {
                      return game().textOf(RollOrder{meeting, std::move(faces)});
                  }});
}

} // namespace thorns::chronopia
