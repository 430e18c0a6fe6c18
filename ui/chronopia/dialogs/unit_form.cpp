#include "chronopia/dialogs/order_form.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/play/economy/troops.hpp"

#include <QCheckBox>
#include <QSpinBox>

namespace thorns::chronopia {
namespace {

/// All that can be bought for one unit.
class UnitForm : public OrderForm {
public:
    UnitForm(const Workbench& workbench, const UnitId& id)
        : OrderForm(workbench, tr("For one unit"), tr("Confirm")), id_(id), unit_(state()[id]) {
        const HexId hex = state().armyOf(id).hex;
        body().add(
            pictureRow(emblemOf(state(), id.player, 24), label(qt(unit_.name), Look::Heading)));
        body().add(label(tr("%1. There are %2 to spend in %3.")
                             .arg(qt(capitalised(unitText(*state().scenario, unit_))),
                                  pointsText(purseIn(state(), id.player, hex).points),
                                  qt(state().name(hex)))));
        std::vector<Variant> variants;
        if (unit_.isWarband() && (unit_.models < unit_.fullModels || unit_.mayHaveBearers)) {
            variants.push_back({unit_.mayHaveBearers ? tr("Replacements, standard or musician")
                                                     : tr("Replacements"),
                                [this] { addReplacements(); }});
        }
        if (unit_.isWarband()) {
            variants.push_back({tr("A temple standard or musician"), [this] { addTemple(); }});
        }
        if (unit_.kind == Unit::Kind::Spellcaster) {
            variants.push_back({tr("A spell, at the magic university"), [this] { addSpell(); }});
        }
        variants.push_back({tr("Stat points, at the military academy"), [this] { addStats(); }});
        variants.push_back({tr("An ability, at the military academy"), [this] { addAbility(); }});
        if (!itemsAtHand().isEmpty()) {
            variants.push_back({tr("A magic item"), [this] { addItem(); }});
        }
        addVariants(tr("What it gets"), variants);
        body().box().addStretch();
        begin();
    }

private:
    void addReplacements() {
        const int missing = unit_.fullModels - unit_.models;
        const QSpinBox* models =
            addNumber(tr("Models, at %1 each").arg(replacementCost(unit_)), 0, missing, missing);
        EnumMap<Bearer, const QCheckBox*, bearers.size()> boxes;
        for (const Bearer bearer : bearers) {
            if (unit_.mayHaveBearers && !unit_.bearers.contains(bearer)) {
                boxes[bearer] = fields().add(checkBox(tr("A %1, for %2")
                                                          .arg(qt(wordFor(bearer, bearerWords)))
                                                          .arg(priceOf(*state().scenario, bearer)),
                                                      false));
            }
        }
        order = [this, models, boxes] {
            ReplaceOrder made{id_, models->value()};
            for (const Bearer bearer : bearers) {
                made.bearers.set(bearer, boxes[bearer] != nullptr && boxes[bearer]->isChecked());
            }
            if (made.models == 0 && made.bearers.empty()) {
                throw Refusal(tr("Nothing is chosen.").toStdString());
            }
            return made;
        };
    }

    void addTemple() {
        QComboBox* kind = addList(tr("From a temple"), {});
        for (const Bearer bearer : bearers) {
            const int cost = templeBearerCost(state(), id_.player, bearer);
            kind->addItem(tr("A %1, %2")
                              .arg(qt(wordFor(bearer, bearerWords)),
                                   cost == 0 ? tr("free") : pointsText(cost)));
        }
        order = [this, kind] {
            return TempleOrder{id_, static_cast<Bearer>(kind->currentIndex())};
        };
    }

    void addSpell() {
        const QLineEdit* name = addText(tr("The spell"));
        const QSpinBox* cost = addNumber(tr("Its cost"), 0, mostPoints, 10);
        order = [this, name, cost] {
            return StudyOrder{
                id_, {checkedName(fromKeyboard(name->text()), "A spell's name"), cost->value()}};
        };
    }

    void addStats() {
        QStringList stats;
        for (const std::string& stat : state().scenario->stats) {
            stats << qt(stat);
        }
        fields().add(label(tr("The visit costs %1. Choose a stat for each of its three points.")
                               .arg(pointsText(nextVisitCost(state(), unit_)))));
        QHBoxLayout* line = fields().add(row({}));
        std::vector<const QComboBox*> lists;
        for (int point = 1; point <= pointsAVisit; ++point) {
            QComboBox* list = dropDown(tr("Point %1").arg(point), stats);
            line->addWidget(list);
            lists.push_back(list);
        }
        order = [this, lists] {
            TrainOrder made{id_};
            for (const std::string& stat : state().scenario->stats) {
                if (const auto points =
                        std::ranges::count(lists, qt(stat), &QComboBox::currentText);
                    points > 0) {
                    made.gains.push_back({stat, static_cast<int>(points)});
                }
            }
            return made;
        };
    }

    void addAbility() {
        QLineEdit* name =
            addText(tr("The ability, for %1").arg(pointsText(nextVisitCost(state(), unit_))));
        name->setPlaceholderText(tr("Such as eagle eye, or immune to panic or to fear"));
        order = [this, name] {
            return TrainOrder{id_, {}, checkedName(fromKeyboard(name->text()), "An ability")};
        };
    }

    [[nodiscard]] QStringList itemsAtHand() const {
        std::vector<std::string> items = state()[id_.player].items;
        for (const Unit& other : state().unitsOf(id_.player, state().armyOf(id_).hex)) {
            if (other.name != unit_.name) {
                items.insert(items.end(), other.items.begin(), other.items.end());
            }
        }
        QStringList names;
        for (const std::string& item : items) {
            names << qt(item);
        }
        return names;
    }

    void addItem() {
        const QComboBox* item = addList(tr("Item"), itemsAtHand());
        order = [this, item] { return GiveOrder{id_, item->currentText().toStdString()}; };
    }

    UnitId id_;
    const Unit& unit_;
};

} // namespace

void askAboutUnit(const Workbench& workbench, const UnitId& unit) {
    new UnitForm(workbench, unit);
}

} // namespace thorns::chronopia
