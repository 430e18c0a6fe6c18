#include "chronopia/cards/cards.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"

#include <QCheckBox>

namespace thorns::chronopia {
namespace {

class ArmyCard : public Panel {
public:
    ArmyCard(const Workbench& workbench, ArmyId id, const Select& select)
        : Panel(workbench), army_(state()[id]) {
        addHeading(id.player,
                   tr("%1, %2").arg(qt(state().name(id)), pointsText(state().points(army_))));
        add(row({button(
                     tr("In %1, %2")
                         .arg(qt(state().name(army_.hex)), qt(nameOf(state()[army_.hex].terrain))),
                     [select, hex = army_.hex] { select(hex); }, Look::Link),
                 nullptr}));
        if (const std::string duty = dutyOf(state(), army_); !duty.empty()) {
            add(label(qt(duty), Look::Problem));
        }
        if (state().phase == Phase::Splitting && army_.units->size() > 1) {
            addSplit();
        } else if (state().phase == Phase::Spending) {
            addPurchases();
        } else {
            state().phase == Phase::Movement
                ? addMoves()
                : (void)add(label(tr("The glowing hexes are one move away."), Look::Muted));
            addRoster();
        }
    }

private:
    [[nodiscard]] QString titleOf(const Unit& unit) const {
        return tr("%1, %2").arg(qt(unit.name), pointsText(pointsOf(*state().scenario, unit)));
    }

    void addRoster() {
        QStringList lines;
        for (const Unit& unit : *army_.units) {
            lines << tr("%1: %2").arg(qt(unit.name), qt(unitText(*state().scenario, unit)));
        }
        add(new Column(Look::Inset))->add(label(lines.join(u'\n'), Look::Small));
    }

    void addSplit() {
        add(label(tr("Tick the units that leave to form a new army. The glow shows where it could "
                     "move in the next phase."),
                  Look::Muted));
        auto* list = add(new Column);
        list->box().setSpacing(2);
        QLabel* verdict = add(label({}, Look::Muted));
        const auto order = [this, list] {
            SplitOrder split{army_.id, {}};
            const QList<QCheckBox*> boxes = list->findChildren<QCheckBox*>();
            for (qsizetype index = 0; index < boxes.size(); ++index) {
                if (boxes[index]->isChecked()) {
                    split.units.push_back((*army_.units)[static_cast<std::size_t>(index)].name);
                }
            }
            return split;
        };
        QPushButton* confirm = add(button(
            tr("Split them off"), [this, order] { play(order()); }, Look::Primary));
        const auto follow = [this, order, verdict, confirm] {
            const SplitOrder split = order();
            const Objection objection =
                split.units.empty() ? Objection("") : whyNot(state(), split);
            int points = 0;
            for (const std::string& name : split.units) {
                points += pointsOf(*state().scenario, state()[UnitId{army_.id.player, name}]);
            }
            confirm->setEnabled(!objection);
            showText(verdict, objection ? qt(*objection)
                                        : tr("%1 leave, and %2 stay. A claim takes %3.")
                                              .arg(pointsText(points))
                                              .arg(state().points(army_) - points)
                                              .arg(state()[Number::Claim]));
        };
        for (const Unit& unit : *army_.units) {
            QCheckBox* box = list->add(checkBox(
                unit.isWarband() ? titleOf(unit) : tr("%1 (individual)").arg(titleOf(unit)),
                false));
            connect(&unit == &army_.units->front() ? firstControl(box) : box, &QCheckBox::toggled,
                    this, follow);
        }
        follow();
    }

    void addMoves() {
        const Hexes reach = reachOf(state(), army_);
        if (reach.empty()) {
            add(label(qt(whyNot(state(), MoveOrder{army_.id, army_.hex}).value_or("")),
                      Look::Muted));
            return;
        }
        add(label(tr("Click a glowing hex, or choose here:"), Look::Muted));
        auto* grid = add(new QGridLayout);
        grid->setSpacing(4);
        constexpr int inARow = 6;
        const std::array manners{QString(), tr(", by road"), tr(", downriver")};
        QStringList unknown;
        for (const Route& route : routesOf(state(), army_)) {
            if (std::ranges::count(reach, route.to) > 0) {
                QPushButton* way = button(qt(state().name(route.to)), [this, to = route.to] {
                    play(MoveOrder{army_.id, to});
                });
                setTip(way,
                       qt(capitalised(groundText(state(), route.to))) + manners[indexOf(route.by)]);
                way->setMinimumWidth(1);
                grid->addWidget(way, grid->count() / inARow, grid->count() % inARow);
                if (!state()[route.to].wasKnownTo(army_.id.player)) {
                    unknown << way->text();
                }
            }
        }
        if (!unknown.isEmpty()) {
            add(label(tr("Unknown to this player: %1. An army that enters one does nothing more in "
                         "this turn.")
                          .arg(unknown.join(QStringLiteral(", "))),
                      Look::Small));
        }
        if (std::ranges::any_of(*army_.units,
                                [](const Unit& it) { return it.study.has_value(); })) {
            add(label(tr("A spellcaster is studying here, and loses the spell if this army moves."),
                      Look::Problem));
        }
    }

    void addPurchases() {
        const PlayerId player = army_.id.player;
        try {
            checkServes(state(), player, army_.hex);
            add(label(tr("%1 to spend here. %2")
                          .arg(pointsText(purseIn(state(), player, army_.hex).points),
                               qt(limitsText(state(), player)))));
            add(firstControl(button(tr("Recruit new units…"),
                                    [this] { askForRecruits(workbench(), army_.id); })));
        } catch (const Refusal& refusal) {
            add(label(qt(refusal.what())));
        }
        add(label(tr("Click a unit for replacements, standards, training, spells or items."),
                  Look::Muted));
        std::vector<Choice> units;
        for (const Unit& unit : *army_.units) {
            units.push_back(
                {{titleOf(unit), qt(capitalised(unitText(*state().scenario, unit)))},
                 [this, id = UnitId{player, unit.name}] { askAboutUnit(workbench(), id); }});
        }
        addChoices(tr("Units"), units, workbench().map.window()->height() > 900 ? 9 : 6);
    }

    const Army& army_;
};

} // namespace

QWidget* armyCard(const Workbench& workbench, ArmyId army, const Select& select) {
    return new ArmyCard(workbench, army, select);
}

} // namespace thorns::chronopia
