#include "proxy/dialogs/organiser_commands.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "proxy/dialogs/standing_dialog.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/step_correction_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QSpinBox>

namespace thorns::proxy {
namespace {

class RulingDialog : public ForGame<RefereeDialog, ProxyGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    explicit RulingDialog(const Workbench& workbench)
        : ForGame(workbench, tr("Make a ruling"), tr("Record the ruling")) {
        std::vector<Variant> variants{{tr("The control of an area"), [this] { addControl(); }},
                                      {tr("A leader"), [this] { addLeader(); }},
                                      {tr("Troops"), [this] { addTroops(); }},
                                      {tr("The score"), [this] { addScore(); }}};
        if (!state().independents.empty()) {
            variants.push_back({tr("Independents"), [this] { addIndependents(); }});
        }
        addRuling(variants);
        body().box().addStretch();
        apply = [this] { play(RulingOrder{change_(), reason()}); };
    }

private:
    static QStringList sideNames() {
        return {qt(adjective(Side::English)), qt(adjective(Side::French))};
    }

    /// Adds names in alphabetical order, each with its id as its data.
    template <class Id>
    QComboBox* withNames(QComboBox* list, std::vector<Id> ids) const {
        std::ranges::sort(ids, {}, [this](Id id) { return folded(state().name(id)); });
        for (const Id id : ids) {
            list->addItem(qt(state().name(id)), static_cast<int>(id));
        }
        return list;
    }
    template <class Id>
    [[nodiscard]] static Id idIn(const QComboBox* list) {
        if (list->currentIndex() < 0) {
            throw Refusal(tr("There is nothing to choose from.").toStdString());
        }
        return static_cast<Id>(list->currentData().toInt());
    }
    template <class Id>
    [[nodiscard]] static Id chosen(const QComboBox* list, int skipped = 0) {
        return static_cast<Id>(list->currentIndex() - skipped);
    }

    void addControl() {
        const QComboBox* area = withNames(addList(tr("Area"), {}), state().scenario->allAreas());
        QComboBox* side = addList(tr("Controlled by"), QStringList{tr("Nobody")} + sideNames());
        connect(area, &QComboBox::currentIndexChanged, side, [this, area, side] {
            const std::optional<Side> control = state()[idIn<AreaId>(area)].control;
            side->setCurrentIndex(control ? static_cast<int>(*control) + 1 : 0);
        });
        change_ = [=] {
            return RulingOrder::Control{
                idIn<AreaId>(area),
                side->currentIndex() > 0 ? std::optional(chosen<Side>(side, 1)) : std::nullopt};
        };
    }

    void addLeader() {
        const QComboBox* leader =
            withNames(addList(tr("Leader"), {}), state().scenario->allLeaders());
        static constexpr std::array offBoard{Fate::Routed, Fate::Captive, Fate::Dead};
        const QComboBox* where =
            withNames(addList(tr("Now"), {tr("Routed"), tr("A prisoner"), tr("Dead")}),
                      state().scenario->allAreas());
        const QComboBox* side =
            addList(tr("Fights for"), QStringList{tr("The same side as before")} + sideNames());
        change_ = [=] {
            const auto place = chosen<std::size_t>(where);
            const bool inPlay = place >= offBoard.size();
            return RulingOrder::LeaderFate{
                idIn<LeaderId>(leader), inPlay ? Fate::InPlay : offBoard[place],
                inPlay ? std::optional(idIn<AreaId>(where)) : std::nullopt,
                side->currentIndex() > 0 ? std::optional(chosen<Side>(side, 1)) : std::nullopt};
        };
    }

    void addTroops() {
        std::vector<Holder> holders;
        QStringList names;
        for (const LeaderId leader : state().scenario->allLeaders()) {
            if (state()[leader].fate == Fate::InPlay) {
                holders.emplace_back(leader);
                names << qt(state().name(leader));
            }
        }
        for (const AreaId area : state().scenario->allAreas()) {
            holders.emplace_back(area);
            names << tr("Unassigned in %1").arg(qt(state().name(area)));
        }
        QStringList kindNames;
        for (const char* word : kindWords) {
            kindNames << qt(capitalised(word));
        }
        const QComboBox* whose = addList(tr("Whose"), names);
        const QComboBox* how = addList(tr("Change"), {tr("Add"), tr("Remove")});
        const QComboBox* kind = addList(tr("Kind"), kindNames);
        const QSpinBox* count = addNumber(tr("Counters"), 1, 20);
        change_ = [=] {
            return RulingOrder::TroopChange{
                how->currentIndex() == 0,
                Troops(static_cast<std::size_t>(count->value()), {chosen<Kind>(kind)}),
                holders[chosen<std::size_t>(whose)]};
        };
    }

    void addScore() {
        const QComboBox* side = addList(tr("In favour of the"), sideNames());
        const QSpinBox* points = addNumber(tr("Victory points"), 1, 99);
        change_ = [=] { return RulingOrder::Score{chosen<Side>(side), points->value()}; };
    }

    void addIndependents() {
        const QComboBox* force =
            withNames(addList(tr("Independents"), {}), state().scenario->allIndependents());
        const QSpinBox* strength = addNumber(tr("Strength in SP"), 0, 2 * mostCounters);
        change_ = [=] {
            return RulingOrder::Strength{idIn<IndependentId>(force), strength->value()};
        };
    }

    std::function<RulingOrder::Change()> change_;
};

} // namespace

std::vector<OrganiserCommand> organiserCommands() {
    const auto inPlay = [](const Game& present) { return !present.isOver(); };
    return {{RulingDialog::tr("Make a &Ruling…"), RulingDialog::tr("Ctrl+R"), inPlay,
             [](const Workbench& workbench) { (new RulingDialog(workbench))->open(); }},
            StepCorrectionDialog::command(),
            RefereeDialog::noteCommand(),
            RefereeDialog::playerCommand(),
            {RulingDialog::tr("&Standing Orders…"), {}, inPlay, askForStandingOrders, true},
            {RulingDialog::tr("&Dice…"), {}, inPlay, askAboutDice}};
}

} // namespace thorns::proxy
