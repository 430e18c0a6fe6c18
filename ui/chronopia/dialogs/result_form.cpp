#include "chronopia/dialogs/order_form.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/json/scenario_reading.hpp"
#include "rules/chronopia/play/battle/result.hpp"

#include <QCheckBox>
#include <QScrollArea>
#include <QSpinBox>

namespace thorns::chronopia {
namespace {

class ResultForm : public OrderForm {
public:
    ResultForm(const Workbench& workbench, HexId hex)
        : OrderForm(workbench, tr("The result of the battle"), tr("Record the result"), 110),
          meeting_(*state().meetingIn(hex)) {
        body().add(label(qt(battleText(state(), meeting_)).chopped(1), Look::Heading));
        meeting_.kind == Meeting::Kind::Raid ? addRaidOutcome() : addOutcome();
        auto* sides = new Column;
        sides->add(row({lossesOf(meeting_.attacker), lossesOf(meeting_.defender)}))->setSpacing(12);
        auto* scroll = body().add(new QScrollArea, 1);
        scroll->setWidget(sides);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setMinimumHeight(
            std::min(sides->sizeHint().height() + 4, workbench.map.window()->height() / 2));
        order = [this] {
            ResultOrder made{meeting_.hex, outcome_()};
            for (const auto& lossOfUnit : losses_) {
                if (const Loss loss = lossOfUnit(); loss.models > 0 || !loss.bearers.empty() ||
                                                    loss.templeSurvives || loss.routedOnTwenty) {
                    made.losses.push_back(loss);
                }
            }
            return made;
        };
        begin();
    }

private:
    using Outcome = ResultOrder::Outcome;

    void addOutcome() {
        QComboBox* list = firstControl(addList(tr("Outcome"), {}));
        std::vector<Outcome> outcomes;
        for (const auto& [kind, text] :
             {std::pair{Outcome::Kind::Wins, tr("The %1 win")},
              {Outcome::Kind::BreaksOff, tr("The %1 break off, and so lose")}}) {
            for (const PlayerId player : {meeting_.attacker, meeting_.defender}) {
                outcomes.push_back({kind, player});
                list->addItem(text.arg(qt(state().name(player))));
            }
        }
        outcomes.push_back({Outcome::Kind::Draw});
        list->addItem(tr("A draw: the attackers fall back"));
        list->setPlaceholderText(tr("Choose…"));
        list->setCurrentIndex(-1);
        outcome_ = [list, outcomes] {
            if (list->currentIndex() < 0) {
                throw Refusal(tr("Choose the outcome, and enter the models that each unit lost.")
                                  .toStdString());
            }
            return outcomes[static_cast<std::size_t>(list->currentIndex())];
        };
    }

    void addRaidOutcome() {
        const QSpinBox* points =
            firstControl(addNumber(tr("Points of raiders that got through (%1 are needed)")
                                       .arg(pointsToGetThrough(state(), meeting_)),
                                   0, state().points(*meeting_.aggressor, meeting_.hex), 0));
        outcome_ = [points] { return Outcome{Outcome::Kind::Through, {}, points->value()}; };
    }

    QWidget* lossesOf(PlayerId player) {
        auto* side = new Column(Look::Card);
        side->add(pictureRow(
            emblemOf(state(), player),
            label(tr("Models that %1 lost").arg(qt(state().the(player))), Look::Strong)));
        auto* grid = side->add(new QGridLayout);
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(0, 1);
        for (const Unit& unit : state().unitsOf(player, meeting_.hex)) {
            addUnit(*grid, player, unit);
        }
        side->box().addStretch();
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return side;
    }

    void addUnit(QGridLayout& grid, PlayerId player, const Unit& unit) {
        auto* rule = new QFrame;
        rule->setFrameStyle(QFrame::HLine);
        rule->setForegroundRole(QPalette::Mid);
        grid.addWidget(rule, grid.rowCount(), 0, 1, 4);
        const int line = grid.rowCount();
        const QString who = tr("%1 of %2").arg(qt(unit.name), qt(state().the(player)));
        QSpinBox* lost = numberField(tr("%1: models lost").arg(who), 0, unit.models, 0);

        grid.addWidget(label(qt(unit.name)), line, 0);
        grid.addWidget(lost, line, 1);
        auto* marks = new QVBoxLayout;
        marks->setSpacing(0);
        grid.addWidget(shortLabel(tr("of %1 ").arg(unit.models), Look::Muted), line, 2);
        grid.addLayout(marks, line, 3);
        const auto addMark = [&](bool applies, const QString& text) {
            QCheckBox* box = applies ? new QCheckBox(text) : nullptr;
            if (box != nullptr) {
                box->setAccessibleName(tr("%1: %2").arg(who, text));
                marks->addWidget(box);
            }
            return box;
        };
        const QCheckBox* standard =
            addMark(unit.bearers.contains(Bearer::Standard), tr("Standard lost"));
        const QCheckBox* musician =
            addMark(unit.bearers.contains(Bearer::Musician), tr("Musician lost"));
        QCheckBox* temple =
            addMark(unit.templeBearer.has_value(),
                    tr("Temple %1 lost")
                        .arg(qt(wordFor(unit.templeBearer.value_or(Bearer{}), bearerWords))));
        const QCheckBox* routed =
            addMark(unit.isWarband() && state().uses(Option::Deserters), tr("Routed on a 20"));
        if (temple != nullptr) {
            connect(lost, &QSpinBox::valueChanged, temple, [temple, all = unit.models](int models) {
                temple->setChecked(temple->isChecked() || models == all);
            });
        }
        losses_.emplace_back([=, id = UnitId{player, unit.name}] {
            const auto isTicked = [](const QCheckBox* box) {
                return box != nullptr && box->isChecked();
            };
            Loss loss{id, lost->value(), {}, std::nullopt, isTicked(routed)};
            loss.bearers.set(Bearer::Standard, isTicked(standard));
            loss.bearers.set(Bearer::Musician, isTicked(musician));
            if (temple != nullptr && isTicked(temple) != (lost->value() == lost->maximum())) {
                loss.templeSurvives = !isTicked(temple);
            }
            return loss;
        });
    }

    const Meeting& meeting_;
    std::function<Outcome()> outcome_;
    std::vector<std::function<Loss()>> losses_;
};

} // namespace

void askForResult(const Workbench& workbench, HexId hex) {
    new ResultForm(workbench, hex);
}

} // namespace thorns::chronopia
