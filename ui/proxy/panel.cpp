#include "proxy/panel.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/proxy/map.hpp"
#include "rules/proxy/sequence.hpp"
#include "shell/map/symbols.hpp"
#include "shell/widgets/entry_list.hpp"

#include <QCheckBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace thorns::proxy {

QPixmap emblemPicture(Side side, int size) {
    return thorns::emblemPicture(emblemOf(side), size);
}

Panel::Panel(const Workbench& bench, Look look)
    : Column(look), bench_(bench), game_(asProxy(bench.document.shown()).self()) {}

void Panel::play(const Order& order) const {
    bench_.attempt(
        [&](Campaign& campaign) { campaign.play(formatOrder(*state().scenario, order)); });
}

QPushButton* Panel::orderButton(const QString& text, Order order, Look look) const {
    QPushButton* made = button(
        text, [this, played = std::move(order)] { play(played); }, look);
    return look == Look::Primary ? firstControl(made) : made;
}

QCheckBox* Panel::checkBox(const QString& text, bool checked) {
    auto* box = new QCheckBox(withoutMnemonic(text));
    box->setChecked(checked);
    // A long name is cut short, rather than pushing the panel out of the window.
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

void Panel::onMapClick(const std::function<void(AreaId)>& onArea,
                       const std::function<void(LeaderId)>& onLeader) {
    // A panel that has been replaced is hidden at once, and deleted a little later.
    connect(&bench_.map, &MapView::placeClicked, this, [this, onArea](std::size_t place) {
        if (isVisible()) {
            onArea(static_cast<AreaId>(place));
        }
    });
    connect(&bench_.map, &MapView::counterClicked, this,
            [this, onArea, onLeader](std::size_t counter) {
                if (!isVisible()) {
                    return;
                }
                if (const Leaders leaders = leadersOnMap(state());
                    onLeader && counter < leaders.size()) {
                    onLeader(leaders[counter]);
                } else {
                    onArea(static_cast<AreaId>(bench_.map.map().counters[counter].place));
                }
            });
}

void Panel::explainMapClicks() {
    onMapClick([this](AreaId) {
        bench_.map.say(bench_.document.past()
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
    bench_.map.mark(std::move(marks));
}

void Panel::addHeading() {
    const std::optional<Side> side = sideToAct(state());
    QString text = qt(whatComesNext(state())).chopped(1);
    if (side && !state().players[*side].empty()) {
        const QString who = qt(adjective(*side));
        text.insert(text.indexOf(who) + who.size(), tr(" (%1)").arg(qt(state().players[*side])));
    }
    QLabel* heading = label(text, state().battle ? Look::Strong : Look::Heading);
    if (side) {
        add(pictureRow(emblemPicture(*side, state().battle ? 18 : 24), heading));
    } else {
        add(heading);
    }
}

QWidget* Panel::choiceList(const QString& name, const std::vector<Choice>& choices,
                           const std::function<void(const Order&)>& instead) {
    auto* list = new EntryList(name);
    const QIcon pointer(symbolPicture(18, [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QGuiApplication::palette().link());
        painter.drawPolygon(QPolygonF({{-0.4, -0.7}, {0.6, -0.1}, {-0.4, 0.5}}));
    }));
    for (const Choice& choice : choices) {
        list->addEntry(choice.title, choice.detail, pointer);
    }
    list->hugEntries(list->count());
    list->setCursor(Qt::PointingHandCursor);
    const auto choose = [this, list, choices, instead] {
        const Order& order = choices[static_cast<std::size_t>(list->currentRow())].order;
        instead ? instead(order) : play(order);
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &EntryList::confirmed, this, choose);
    return list;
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
    add(orderButton(buttonText, RollOrder{}, Look::Primary))->installEventFilter(this);
    QLabel* problem = label({}, Look::Problem);
    QLineEdit* faces = faces_ = field(tr("Dice rolled elsewhere"));
    const int dice = diceIn(throws);
    faces->setPlaceholderText(dice == 1 ? tr("Or type your own die")
                                        : tr("Or type your own %1 dice, in order").arg(dice));
    faces->setToolTip(QStringLiteral("<p>%1</p>").arg(qt(diceText(throws)).toHtmlEscaped()));
    const auto use = [this, faces, problem] {
        // "356" is three dice, as is "3 5 6".
        static const QRegularExpression digit(QStringLiteral("(\\d)"));
        const std::string order =
            "roll " + fromKeyboard(faces->text().replace(digit, QStringLiteral(" \\1 ")));
        try {
            if (parseOrder(*state().scenario, order) != Order(RollOrder{})) {
                bench_.document.edit([&](Campaign& campaign) { campaign.play(order); });
            }
        } catch (const Refusal& refusal) {
            showText(problem, qt(refusal.what()));
        }
    };
    QPushButton* useButton = button(tr("Use"), use);
    useButton->setEnabled(false);
    connect(faces, &QLineEdit::returnPressed, this, use);
    connect(faces, &QLineEdit::textChanged, useButton,
            [useButton](const QString& text) { useButton->setEnabled(!text.trimmed().isEmpty()); });
    add(row({faces, useButton}));
    add(problem)->hide();
}

bool Panel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        if (const QString text = dynamic_cast<const QKeyEvent&>(*event).text();
            text.size() == 1 && text.front().isDigit()) {
            faces_->setFocus();
            faces_->insert(text);
            return true;
        }
    }
    return Column::eventFilter(watched, event);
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
