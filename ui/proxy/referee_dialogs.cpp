#include "proxy/referee_dialogs.hpp"

#include "core/refusal.hpp"
#include "core/scenario_reading.hpp"
#include "core/text.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QSpinBox>

namespace thorns::proxy {
namespace {

/// Plays one order on the present.
class RefereeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    RefereeDialog(const Workbench& bench, const QString& title, const QString& applyText)
        : FormDialog(bench.map.window(), title, applyText),
          game_(asProxy(bench.document.campaign().game()).self()) {
        bench.document.show(std::nullopt);
        apply = [this, &document = bench.document] {
            document.edit([this](Campaign& campaign) {
                campaign.play(formatOrder(*state().scenario, order()));
            });
        };
    }

    [[nodiscard]] const State& state() const { return game_->state(); }

    static void note(const Workbench& bench) {
        auto* dialog = new RefereeDialog(bench, tr("Add a note"), tr("Add the note"));
        const QLineEdit* text = dialog->addNamed(firstControl(field(tr("A remark for the post"))));
        dialog->order = [text] { return NoteOrder{fromKeyboard(text->text())}; };
        dialog->open();
    }

    static void replacePlayer(const Workbench& bench) {
        auto* dialog = new RefereeDialog(bench, tr("Replace a player"), tr("Replace the player"));
        const QComboBox* side = dialog->addNamed(dropDown(tr("Side"), sideNames()));
        const QLineEdit* name = dialog->addNamed(firstControl(field(tr("The new player"))));
        dialog->order = [side, name] {
            return PlayerOrder{static_cast<Side>(side->currentIndex()), fromKeyboard(name->text())};
        };
        dialog->open();
    }

    static QStringList sideNames() {
        return {qt(adjective(Side::English)), qt(adjective(Side::French))};
    }

    std::function<Order()> order;

private:
    ProxyGame::Pointer game_;
};

class RulingDialog : public RefereeDialog {
public:
    explicit RulingDialog(const Workbench& bench)
        : RefereeDialog(bench, tr("Make a ruling"), tr("Record the ruling")), slot_(new Slot) {
        body().add(label(tr("A ruling changes the game outside its rules. It goes into the log "
                            "with its reason, and Undo takes it back.")));
        QStringList kinds{tr("The control of an area"), tr("A leader"), tr("Troops"),
                          tr("The score")};
        if (!state().independents.empty()) {
            kinds << tr("Independents");
        }
        auto* kind = addNamed(firstControl(dropDown(tr("What to adjust"), kinds)));
        body().add(slot_);
        QLineEdit* reason = addNamed(field(tr("Reason")));
        body().box().addStretch();
        connect(kind, &QComboBox::currentIndexChanged, this, [this](int chosenKind) {
            showFields(chosenKind);
            follow();
        });
        showFields(0);
        order = [this, reason] {
            return RulingOrder{change_(), checkedLine(fromKeyboard(reason->text()),
                                                      "A ruling's reason", limits::remark)};
        };
    }

private:
    void showFields(int kind) {
        constexpr std::array adders{&RulingDialog::addControl, &RulingDialog::addLeader,
                                    &RulingDialog::addTroops, &RulingDialog::addScore,
                                    &RulingDialog::addIndependents};
        fields_ = new Column;
        (this->*adders[static_cast<std::size_t>(kind)])();
        slot_->fill(fields_);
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
    QComboBox* addList(const QString& name, const QStringList& entries) {
        QComboBox* list = dropDown(name, entries);
        fields_->add(named(list));
        return list;
    }
    QSpinBox* addNumber(const QString& name, int least, int most) {
        auto* number = new QSpinBox;
        number->setAccessibleName(name);
        number->setRange(least, most);
        number->setValue(1);
        fields_->add(named(number));
        return number;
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

    Slot* slot_;
    Column* fields_ = nullptr;
    std::function<RulingOrder::Change()> change_;
};

} // namespace

std::vector<OrganiserCommand> organiserCommands() {
    const auto always = [](const Game& /*present*/) { return true; };
    const auto untilTheEnd = [](const Game& present) {
        return asProxy(present).state().phase != Phase::Over;
    };
    return {
        {RefereeDialog::tr("Make a &Ruling…"), RefereeDialog::tr("Ctrl+R"), untilTheEnd,
         [](const Workbench& bench) { (new RulingDialog(bench))->open(); }},
        {RefereeDialog::tr("Add a &Note…"), {}, always, RefereeDialog::note},
        {RefereeDialog::tr("Replace a &Player…"), {}, untilTheEnd, RefereeDialog::replacePlayer}};
}

} // namespace thorns::proxy
