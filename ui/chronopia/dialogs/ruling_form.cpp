#include "chronopia/dialogs/order_form.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "chronopia/dialogs/roster_table.hpp"
#include "core/text/wording.hpp"

#include <QSpinBox>

namespace thorns::chronopia {
namespace {

class RulingForm : public OrderForm {
public:
    explicit RulingForm(const Workbench& workbench)
        : OrderForm(workbench, tr("Make a ruling"), tr("Record the ruling"),
                    RosterTable::usualWidth) {
        std::vector<Variant> variants{{tr("A player's points"), [this] { addPoints(); }},
                                      {tr("Who holds a hex"), [this] { addHolder(); }},
                                      {tr("A hex's terrain"), [this] { addTerrain(); }},
                                      {tr("A hex's improvements"), [this] { addWorks(); }},
                                      {tr("Add an army"), [this] { addNewArmy(); }}};
        if (!state().armies.empty()) {
            variants.insert(variants.end(), {{tr("Where an army is"), [this] { addPlace(); }},
                                             {tr("An army's roster"), [this] { addRoster(); }},
                                             {tr("Disband an army"), [this] { addDisbanding(); }}});
        }
        variants.insert(variants.end(),
                        {{tr("A magic item"), [this] { addItem(); }},
                         {tr("What exploring has found"), [this] { addExploration(); }}});
        if (state().uses(Option::Spies)) {
            variants.push_back({tr("A player's spies"), [this] { addSpies(); }});
        }
        addRuling(variants);
        order = [this] {
            const RulingOrder::Change change = change_();
            return RulingOrder{change, reason()};
        };
        begin();
    }

private:
    /// Throws Refusal when it is called.
    std::function<HexId()> addHex() {
        QLineEdit* name = addText(tr("Hex"));
        name->setPlaceholderText(tr("As in: C4"));
        return [this, name] {
            if (name->text().trimmed().isEmpty()) {
                throw Refusal(tr("Name the hex.").toStdString());
            }
            return state().grid().named(fromKeyboard(name->text()));
        };
    }

    QComboBox* addArmies() {
        QComboBox* list = addList(tr("Army"), {});
        for (const Army& army : state().armies) {
            list->addItem(
                emblemOf(state(), army.id.player),
                tr("%1 in %2").arg(qt(state().name(army.id)), qt(state().name(army.hex))));
        }
        return list;
    }
    [[nodiscard]] const Army& armyIn(const QComboBox* list) const {
        return state().armies[static_cast<std::size_t>(list->currentIndex())];
    }
    template <class Enum>
    [[nodiscard]] static Enum chosen(const QComboBox* list) {
        return static_cast<Enum>(list->currentIndex());
    }

    void addPoints() {
        const QComboBox* player = addPlayers(tr("Player"));
        const QComboBox* how = addList(tr("Change"), {tr("Gains"), tr("Loses")});
        const QSpinBox* points = addNumber(tr("Points"), 1, mostPoints, 50);
        change_ = [=] {
            return RulingOrder::Points{chosen<PlayerId>(player), how->currentIndex() == 0
                                                                     ? points->value()
                                                                     : -points->value()};
        };
    }

    void addHolder() {
        const auto hex = addHex();
        QComboBox* player = addPlayers(tr("Held by"));
        player->addItem(tr("Nobody"));
        change_ = [=] {
            return RulingOrder::Holder{hex(), player->currentIndex() + 1 < player->count()
                                                  ? std::optional(chosen<PlayerId>(player))
                                                  : std::nullopt};
        };
    }

    void addTerrain() {
        const auto hex = addHex();
        QComboBox* terrain = addList(tr("Terrain"), {});
        for (std::size_t kind = 0;
             kind < indexOf(state().uses(Option::Labyrinth) ? Terrain::Unknown : Terrain::Cavern);
             ++kind) {
            terrain->addItem(qt(capitalised(nameOf(static_cast<Terrain>(kind)))));
        }
        change_ = [=] { return RulingOrder::Ground{hex(), chosen<Terrain>(terrain)}; };
    }

    void addWorks() {
        const auto hex = addHex();
        const QComboBox* how = addList(tr("Change"), {tr("Add"), tr("Remove")});
        QComboBox* kind = addList(tr("Improvement"), {});
        for (const Improvement improvement : improvements) {
            kind->addItem(qt(capitalised(nameOf(improvement))));
        }
        change_ = [=] {
            return RulingOrder::Works{how->currentIndex() == 0, chosen<Improvement>(kind), hex()};
        };
    }

    void addNewArmy() {
        const QComboBox* player = addPlayers(tr("Player"));
        const auto hex = addHex();
        const RosterTable* table = fields().add(new RosterTable(*state().scenario, {}, true));
        change_ = [=] {
            return RulingOrder::NewArmy{chosen<PlayerId>(player), hex(), table->roster()};
        };
    }

    void addPlace() {
        const QComboBox* army = addArmies();
        const auto hex = addHex();
        change_ = [this, army, hex] { return RulingOrder::Place{armyIn(army).id, hex()}; };
    }

    void addRoster() {
        const QComboBox* army = addArmies();
        RosterTable* table =
            fields().add(new RosterTable(*state().scenario, *armyIn(army).units, true));
        fields().add(label(tr("A unit that keeps its name keeps its training, items and temple "
                              "standard. The points in this table leave those out."),
                           Look::Muted));
        connect(army, &QComboBox::currentIndexChanged, table,
                [this, army, table] { table->show(*armyIn(army).units); });
        change_ = [this, army, table] {
            return RulingOrder::Units{armyIn(army).id, table->roster()};
        };
    }

    void addSpies() {
        const QComboBox* player = addPlayers(tr("Player"));
        const auto hex = addHex();
        const QSpinBox* count = addNumber(tr("Spies there"), 0, mostSpies);
        change_ = [=] {
            return RulingOrder::Spies{chosen<PlayerId>(player), hex(), count->value()};
        };
    }
    void addItem() {
        const QComboBox* player = addPlayers(tr("Player"));
        const QComboBox* how = addList(tr("Change"), {tr("Gains"), tr("Loses")});
        const QLineEdit* name = addText(tr("Item"));
        change_ = [=] {
            return RulingOrder::Item{
                how->currentIndex() == 0, chosen<PlayerId>(player),
                checkedName(fromKeyboard(name->text().trimmed()), "An item's name")};
        };
    }
    void addExploration() {
        const auto hex = addHex();
        const QComboBox* what =
            addList(tr("Change"), {tr("It can be explored again"), tr("It counts as explored"),
                                   tr("It has no entrance"), tr("It has an entrance"),
                                   tr("It yields more income")});
        QSpinBox* income = addNumber(tr("More income"), 0, mostPoints, 0);
        constexpr int bonus = 4;
        income->setEnabled(false);
        connect(what, &QComboBox::currentIndexChanged, income,
                [income](int index) { income->setEnabled(index == bonus); });
        change_ = [=] {
            const int index = what->currentIndex();
            return RulingOrder::Exploration{static_cast<RulingOrder::Exploration::Fact>(index / 2),
                                            hex(), index == bonus ? income->value() : index % 2};
        };
    }
    void addDisbanding() {
        const QComboBox* army = addArmies();
        change_ = [this, army] { return RulingOrder::Units{armyIn(army).id, {}}; };
    }

    std::function<RulingOrder::Change()> change_;
};

} // namespace

void askForRuling(const Workbench& workbench) {
    new RulingForm(workbench);
}

} // namespace thorns::chronopia
