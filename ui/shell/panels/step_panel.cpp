#include "shell/panels/step_panel.hpp"

#include "core/campaign/order_text.hpp"
#include "shell/map/symbols.hpp"
#include "shell/panels/step_correction_dialog.hpp"
#include "shell/widgets/entry_list.hpp"
#include "shell/widgets/own_clicks_only.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace thorns {

StepPanel::StepPanel(const Workbench& workbench, Look look)
    : Column(look), workbench_(workbench), shown_(workbench.document.shown().shared_from_this()) {}

Column& StepPanel::pinned() {
    head_ = head_ != nullptr ? head_ : new Column;
    return *head_;
}

void StepPanel::playText(const std::string& order) const {
    workbench_.attempt([&] { send(order); });
}

void StepPanel::send(const std::string& order) const {
    // First, since the next card is built during the play, and may ask the same question.
    const UnsentText before = workbench_.unsent;
    workbench_.unsent.forget(*this);
    try {
        workbench_.document.play(order);
    } catch (const Refusal&) {
        workbench_.unsent = before;
        throw;
    }
}

// A panel that has been replaced is hidden at once, and deleted a little later.

void StepPanel::onPlaceClick(OnIndex clicked) {
    connect(&workbench_.map, &MapView::placeClicked, this,
            [this, act = std::move(clicked)](std::size_t place) {
                if (isVisible()) {
                    act(place);
                }
            });
}

void StepPanel::onCounterClick(OnIndex clicked) {
    connect(&workbench_.map, &MapView::counterClicked, this,
            [this, act = std::move(clicked)](std::size_t counter) {
                if (isVisible()) {
                    act(counter);
                }
            });
}

void StepPanel::addEmblemHeading(const QPixmap& emblem, const QString& text, Look look) {
    if (emblem.isNull()) {
        add(label(text, look));
    } else {
        add(pictureRow(emblem, label(text, look)));
    }
}

QWidget* StepPanel::entryList(const QString& name, const std::vector<Entry>& entries,
                              OnIndex chosen, int mostShown) {
    auto* list = new OwnClicksOnly<EntryList>(name);
    const QIcon pointer(symbolPicture(18, [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QGuiApplication::palette().link());
        painter.drawPolygon(QPolygonF({{-0.4, -0.7}, {0.6, -0.1}, {-0.4, 0.5}}));
    }));
    for (const Entry& entry : entries) {
        list->addEntry(entry.title, entry.detail, entry.icon.isNull() ? pointer : entry.icon);
    }
    list->fitToEntries(std::min(list->count(), mostShown));
    list->setCursor(Qt::PointingHandCursor);
    const auto choose = [list, act = std::move(chosen)] {
        act(static_cast<std::size_t>(list->currentRow()));
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &EntryList::confirmed, this, choose);
    return list;
}

void StepPanel::addDiceEntry(const QString& buttonText, const DiceDue& due) {
    if (!due.onlyTyped) {
        QPushButton* roll = add(firstControl(button(
            buttonText, [this, due] { playText(due.order({})); }, Look::Primary)));
        roll->installEventFilter(this);
        roll->setProperty("rolls", true);
    }
    QLabel* problem = label({}, Look::Problem);
    QLineEdit* faces = faces_ = field(tr("Dice rolled elsewhere"));
    const QString own =
        due.count == 1 ? tr("your own die") : tr("your own %1 dice, in order").arg(due.count);
    faces->setPlaceholderText((due.onlyTyped ? tr("Type %1") : tr("Or type %1")).arg(own));
    if (due.onlyTyped) {
        firstControl(faces);
    }
    setTip(faces, due.toolTip);
    const auto use = [this, faces, problem, due] {
        // "356" is three dice, as is "3 5 6", unless a die has faces of two digits.
        static const QRegularExpression digit(QStringLiteral("(\\d)"));
        const QString text =
            due.sides > 9 ? faces->text() : faces->text().replace(digit, QStringLiteral(" \\1 "));
        try {
            if (const std::vector<int> typed = facesIn(fromKeyboard(text), due.sides);
                !typed.empty()) {
                send(due.order(typed));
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
    workbench_.unsent.keep(*this, qt(game().moment() + due.order({})) + due.toolTip);
}

bool StepPanel::eventFilter(QObject* watched, QEvent* event) {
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

void StepPanel::addAccount(const QString& title, const std::vector<std::string>& lines, Look look) {
    auto* card = add(new Column(look));
    card->box().setSpacing(3);
    card->add(label(title, look == Look::Card ? Look::Heading : Look::Small));
    for (const std::string& line : lines) {
        card->add(label(qt(line)));
    }
}

void StepPanel::addCorrectionLink() {
    if (workbench_.document.viewer() == Viewer::referee()) {
        add(row({button(
                     tr("Correct a step here…"),
                     [&workbench = workbench_] { StepCorrectionDialog::command().run(workbench); },
                     Look::Link),
                 nullptr}));
    }
}

void StepPanel::addTurnLinks(int turn) {
    if (workbench_.document.campaign().correspondence()) {
        return;
    }
    const Publisher& publisher = workbench_.publisher;
    add(row({button(
                 tr("Copy the post of turn %1").arg(turn),
                 [&publisher, turn] { publisher.publish(PostKind::Campaign, turn); }, Look::Link),
             button(
                 tr("Export the turn…"), [&publisher, turn] { publisher.savePeriod(turn); },
                 Look::Link),
             nullptr}))
        ->setSpacing(16);
}

} // namespace thorns
