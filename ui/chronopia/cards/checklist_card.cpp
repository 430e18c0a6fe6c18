#include "chronopia/cards/cards.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/sequence.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "shell/qt_dates.hpp"

#include <QCheckBox>

namespace thorns::chronopia {
namespace {

class ChecklistCard : public Panel {
public:
    ChecklistCard(const Workbench& workbench, const Select& select) : Panel(workbench) {
        const std::vector<Task> tasks = checklistOf(state());
        const bool waits = awaitsSheets(state()) && state().phase <= Phase::Splitting &&
                           state().phase != Phase::Mustering;
        addHeading(std::nullopt,
                   waits ? tr("Waiting for sheets") : qt(whatComesNext(state())).chopped(1));
        if (const std::optional<Due>& due = state().deadline) {
            add(label(dueFromNow(*due), isOverdue(*due) ? Look::Problem : Look::Strong));
        }
        const bool usesSheets = waits || hasSheets(state());
        const bool opensTurn = state().phase < Phase::Movement;
        if (opensTurn && !hasSheets(state()) && state().turn > game().start().state().turn) {
            addReports(state().turn - 1);
        }
        if (usesSheets) {
            addSheets(tasks);
        }
        add(label(
            (usesSheets && opensTurn ? tr("Or by hand: %1") : tr("%1")).arg(hint(tasks.empty())),
            Look::Muted));
        std::vector<Choice> choices;
        for (const Task& task : tasks) {
            choices.push_back({{task.required && state().phase != Phase::Battles
                                    ? tr("Needed: %1").arg(qt(task.title))
                                    : qt(task.title),
                                qt(task.detail), emblemOf(state(), task.player)},
                               [this, task, select] { take(task, select); }});
        }
        addChoices(tr("Checklist"), choices,
                   workbench.map.window()->height() > 900 ? 8 : (usesSheets ? 3 : 5));
        if (state().phase == Phase::Mustering) {
            addOptions();
        }
        if (state().phase != Phase::Battles) {
            addClosing(tasks, usesSheets && state().phase != Phase::Mustering);
        }
        if (!usesSheets && state().phase != Phase::Mustering) {
            add(row({button(
                         tr("Paste an order sheet…"),
                         [&workbench] { askForSheet(workbench, std::nullopt); }, Look::Link),
                     nullptr}));
        }
    }

private:
    [[nodiscard]] QString hint(bool nothingLeft) const {
        const std::array hints{
            tr("Click a people to type or paste its roster, or keep the sample."),
            tr("Click a mission to roll for it."),
            tr("Click an army, here or on the map, to split it."),
            tr("These have not moved. Click one, here or on the map, and then a glowing hex."),
            tr("Click a pair to join it."),
            tr("Click a meeting, here or on the map. They can be settled in any order."),
            tr("Click each one that the player wants."),
            tr("Click a hex to build there, or an army to buy troops for it. Points that are not "
               "spent are kept.")};
        return nothingLeft ? tr("Nothing is left to do in this phase.")
                           : hints[indexOf(state().phase)];
    }

    [[nodiscard]] bool canClose(const std::vector<Task>& tasks) const {
        return std::ranges::none_of(tasks, &Task::required) || hasLinesWaiting(state());
    }

    /// While sheets are in use, a stray Enter must not close the phase.
    void addClosing(const std::vector<Task>& tasks, bool usesSheets) {
        QPushButton* next = add(button(
            doneText(state()), [this] { play(Closing::Done); },
            usesSheets ? Look::Plain : Look::Primary));
        next->setEnabled(canClose(tasks));
        if (next->isEnabled() && !usesSheets) {
            firstControl(next);
        }
    }

    void addSheets(const std::vector<Task>& tasks) {
        std::vector<Choice> choices;
        for (const PlayerId player : state().scenario->allPlayers()) {
            if (const std::optional<OrderSheet>& sheet = state()[player].sheet;
                !state().isOut(player)) {
                const QString name = qt(state().name(player));
                choices.push_back(
                    {{(sheet ? tr("%1: sheet in") : tr("%1: sheet missing")).arg(name),
                      {},
                      emblemOf(state(), player)},
                     [this, player] { askForSheet(workbench(), player); }});
            }
        }
        addChoices(tr("Order sheets"), choices);
        addReceiptLink();
        if (state().phase == Phase::Mustering || state().phase == Phase::Battles) {
            return;
        }
        if (!sheetsMissing(state()).empty()) {
            add(firstControl(button(
                tr("Paste an order sheet…"), [this] { askForSheet(workbench(), std::nullopt); },
                Look::Primary)));
            return;
        }
        QPushButton* run = add(button(
            tr("Run the turn from the sheets"), [this] { play(Closing::Run); }, Look::Primary));
        run->setEnabled(canClose(tasks));
        if (run->isEnabled()) {
            firstControl(run);
        }
    }

    /// For the sheet that the last step has brought.
    void addReceiptLink() {
        for (const PlayerId player : state().scenario->allPlayers()) {
            const State* before = game().before() != nullptr ? &game().before()->state() : nullptr;
            const auto receivedIn = [player](const State& it) {
                return indexOf(player) < it.players.size() && it[player].sheet
                           ? it[player].sheet->received
                           : nullptr;
            };
            if (before != nullptr && receivedIn(state()) &&
                receivedIn(state()) != receivedIn(*before)) {
                add(row({button(
                             tr("Copy the receipt for %1").arg(qt(state().the(player))),
                             [this, player] { copyReceipt(workbench(), player); }, Look::Link),
                         nullptr}));
            }
        }
    }

    void take(const Task& task, const Select& select) const {
        if (task.order) {
            play(*task.order);
        } else if (task.army || task.hex) {
            select(task.army ? Selection(*task.army) : *task.hex);
        } else {
            askForStartingArmy(workbench(), task.player);
        }
    }

    void addOptions() {
        add(label(tr("Optional rules"), Look::Strong));
        auto* grid = add(new QGridLayout);
        grid->setVerticalSpacing(2);
        for (const Option option : authorsOptions) {
            QCheckBox* box = checkBox(qt(capitalised(nameOf(option))), state().uses(option));
            box->setToolTip(qt(optionText(option)));
            connect(box, &QCheckBox::clicked, this, [this, box, option](bool on) {
                box->setChecked(!on);
                play(OptionOrder{option, on});
            });
            grid->addWidget(box, static_cast<int>(indexOf(option)) / 3,
                            static_cast<int>(indexOf(option)) % 3);
        }
    }

    void addReports(int turn) {
        auto* inset = add(new Column(Look::Inset));
        inset->add(
            label(tr("Turn %1 is over. Send out its reports, if you have not yet.").arg(turn)));
        inset->add(button(tr("Reports of turn %1…").arg(turn),
                          [this, turn] { showReports(workbench(), turn); }));
    }
};

class OutcomeCard : public Panel {
public:
    explicit OutcomeCard(const Workbench& workbench) : Panel(workbench, Look::Hero) {
        QHBoxLayout* emblems = add(row({nullptr}));
        const std::vector<PlayerId> leaders = leadersOf(state());
        for (const PlayerId player : leaders) {
            emblems->addWidget(picture(emblemOf(state(), player, leaders.size() > 3 ? 28 : 72)));
        }
        emblems->addStretch(1);
        add(label(qt(leadText(state())), Look::Title))->setAlignment(Qt::AlignCenter);
        add(button(tr("Final reports…"), [this] { showReports(this->workbench(), state().turn); }));
    }
};

class ErrandCard : public Panel {
public:
    explicit ErrandCard(const Workbench& workbench) : Panel(workbench) {
        const Errand& errand = *state().errand;
        addHeading(errand.player, qt(whatComesNext(state())).chopped(1));
        if (throwDue(state(), std::nullopt)) {
            addRoll(std::nullopt);
            return;
        }
        std::vector<Choice> choices;
        for (const int total : errand.totals) {
            choices.push_back(orderChoice(KeepOrder{total}, tr("Keep the %1").arg(total), {}));
        }
        if (errand.stage == Errand::Stage::Critical) {
            choices = {orderChoice(ChooseOrder{Insight::Ambush}, tr("Set an ambush"),
                                   tr("For a battle in that hex, in this turn")),
                       orderChoice(ChooseOrder{Insight::List}, tr("Get the full list"),
                                   tr("Every enemy unit that is there now")),
                       orderChoice(ChooseOrder{Insight::Pin}, tr("Pin the enemy down"),
                                   tr("It cannot withdraw from a meeting there in this turn"))};
        }
        add(label(errand.totals.empty() ? tr("The player chooses one.")
                                        : tr("The player chooses, without seeing your chart."),
                  Look::Muted));
        addChoices(tr("Choices"), choices);
    }
};

} // namespace

QString doneText(const State& state) {
    const std::array texts{
        Panel::tr("Begin turn 1"),        Panel::tr("Done with spying"),
        Panel::tr("Done with splitting"), Panel::tr("Done with movement"),
        Panel::tr("Done with joining"),   Panel::tr("Done with battles"),
        Panel::tr("Done with claiming"),  Panel::tr("End turn %1").arg(state.turn)};
    return texts[std::min(indexOf(state.phase), texts.size() - 1)];
}

QWidget* checklistCard(const Workbench& workbench, const Select& select) {
    return workbench.document.shown().isOver() ? static_cast<QWidget*>(new OutcomeCard(workbench))
                                               : new ChecklistCard(workbench, select);
}

QWidget* errandCard(const Workbench& workbench) {
    return new ErrandCard(workbench);
}

} // namespace thorns::chronopia
