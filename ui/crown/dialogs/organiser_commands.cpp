#include "crown/dialogs/organiser_commands.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "crown/cards/panel.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/correction_dialog.hpp"
#include "crown/dialogs/result_fields.hpp"
#include "crown/editor/scenario_editor.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/explain.hpp"
#include "rules/crown/record/rulings.hpp"
#include "shell/qt_text.hpp"

#include <QCalendarWidget>
#include <QTextCharFormat>

#include <algorithm>

namespace thorns::crown {
namespace {

class Forms {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    static void ruling(const Workbench& bench, std::optional<Score> typed) {
        auto* form = new OrderDialog(bench, tr("Make a ruling"), tr("Record the ruling"));
        const Battle& battle = *form->state().battle;
        form->body().add(
            label(tr("The battle for %1").arg(qt(form->board()[battle.attack.target].name)),
                  Look::Heading));
        form->body().add(label(qt(rulings::forfeit), Look::Small));
        auto* fields = form->body().add(new ResultFields(form->board(), battle));
        fields->setScore(typed);
        auto* verdict = form->body().add(new Slot, 1);
        fields->changed = [form, fields, verdict, &battle] {
            auto* box = new Column(Look::Inset);
            try {
                const BattleResult result =
                    resultOf(form->board(), battle, std::get<RuleOrder>(fields->order()));
                box->add(label(qt(verdictHeadline(form->board(), battle.attacker, result)),
                               Look::Heading));
                box->add(new VerdictText(form->board(), result));
                box->add(
                    label(qt(attackersFate(form->board(), battle, result.verdict)), Look::Muted));
                form->applyButton().setEnabled(true);
            } catch (const Refusal& refusal) {
                box->add(label(qt(refusal.what()), Look::Muted));
                form->applyButton().setEnabled(false);
            }
            box->box().addStretch();
            verdict->fill(box);
        };
        fields->changed();
        form->apply = [form, fields] {
            form->play(asOrder(fields->order()), tr("The ruling is recorded."));
        };
        form->open();
    }

    static void deadline(const Workbench& bench) {
        auto* form = new OrderDialog(bench, tr("Set a deadline"), tr("Set the deadline"), 50);
        form->body().add(
            label(tr("When is the next result due? The window and the post show the day until the "
                     "result is in. Nothing happens by itself when it passes.")));
        auto* calendar = form->body().add(firstControl(new QCalendarWidget));
        calendar->setAccessibleName(tr("Deadline"));
        calendar->setLocale(QLocale(QLocale::English, QLocale::UnitedKingdom));
        calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
            calendar->setWeekdayTextFormat(day, {});
        }
        const std::optional<Date> present = form->state().deadline;
        constexpr int usualDays = 28;
        calendar->setSelectedDate(present ? qtDate(*present)
                                          : QDate::currentDate().addDays(usualDays));
        if (present) {
            const auto lift = [form] {
                form->play(DeadlineOrder{}, tr("The deadline is lifted."));
                form->reject();
            };
            form->body().add(row({button(tr("Lift the deadline"), lift, Look::Link), nullptr}));
        }
        QObject::connect(calendar, &QCalendarWidget::activated, form, &QDialog::accept);
        form->apply = [form, calendar] {
            form->play(DeadlineOrder{parseDate(
                           calendar->selectedDate().toString(Qt::ISODate).toStdString())},
                       tr("The deadline is set."));
        };
        form->open();
    }

    static void road(const Workbench& bench) {
        auto* form = new OrderDialog(bench, tr("Add or remove a Road"), tr("Add the Road"));
        const Board& board = form->board();
        std::vector<StrongholdId> byName(board.all().begin(), StrongholdSet::end());
        std::ranges::sort(byName, {}, [&](StrongholdId id) { return folded(board[id].name); });
        QComboBox* from = form->addNamed(firstControl(dropDown(tr("Between"))));
        QComboBox* to = form->addNamed(dropDown(tr("And")));
        QLabel* present = form->body().add(label({}));
        form->body().add(
            label(tr("The change holds from here on, and the post says so."), Look::Muted));
        const auto chosen = [byName](const QComboBox* list) {
            return byName[static_cast<std::size_t>(list->currentIndex())];
        };
        const auto change = [&board, chosen, from, to] {
            return RoadChange{!board.neighbours(chosen(from)).contains(chosen(to)), chosen(from),
                              chosen(to)};
        };
        const auto follow = [=, &board] {
            const bool both = from->currentIndex() >= 0 && to->currentIndex() >= 0;
            form->applyButton().setEnabled(both);
            form->applyButton().setText(!both || change().added ? tr("Add the Road")
                                                                : tr("Remove the Road"));
            const StrongholdSet joined =
                from->currentIndex() >= 0 ? board.neighbours(chosen(from)) : StrongholdSet();
            present->setText(joined.empty()
                                 ? tr("Choose two Strongholds. A Road between them is removed, or "
                                      "else one is added.")
                                 : tr("Roads now run from %1 to %2.")
                                       .arg(from->currentText(), qt(inWords(board.names(joined)))));
        };
        for (QComboBox* list : {from, to}) {
            list->setPlaceholderText(tr("Choose…"));
            for (const StrongholdId id : byName) {
                list->addItem(qt(board[id].name));
            }
            QObject::connect(list, &QComboBox::currentIndexChanged, form, follow);
        }
        follow();
        form->apply = [form, change] {
            form->play(RoadOrder{change()},
                       change().added ? tr("The Road is added.") : tr("The Road is removed."));
        };
        form->open();
    }

    static std::vector<OrganiserCommand> all() {
        const auto always = [](const Game& /*game*/) { return true; };
        const auto inPlay = [](const Game& game) { return !game.isOver(); };
        return {{tr("&Correct a Battle…"), tr("Ctrl+K"),
                 [](const Game& game) { return stateOf(game).battle.has_value(); }, correction},
                {tr("Make a &Ruling…"), tr("Ctrl+R"),
                 [](const Game& game) { return !whyNoResult(stateOf(game)); },
                 [](const Workbench& bench) { ruling(bench, std::nullopt); }},
                {tr("Set a &Deadline…"), {}, inPlay, deadline},
                RefereeDialog::noteCommand(),
                RefereeDialog::playerCommand(),
                {tr("Add or Remove a R&oad…"), {}, inPlay, road},
                {tr("Edit the &Map and Roads…"), {}, always, ScenarioEditor::editMap}};
    }

private:
    static const State& stateOf(const Game& game) { return asCrown(game).state(); }

    static void correction(const Workbench& bench) {
        const std::optional<Battle>& shown = stateOf(bench.document.shown()).battle;
        (new CorrectionDialog(bench, bench.document.past() && shown ? std::optional(shown->key())
                                                                    : std::nullopt))
            ->open();
    }
};

} // namespace

std::vector<OrganiserCommand> organiserCommands() {
    return Forms::all();
}

void askForRuling(const Workbench& bench, std::optional<Score> typed) {
    Forms::ruling(bench, typed);
}

void askForDeadline(const Workbench& bench) {
    Forms::deadline(bench);
}

} // namespace thorns::crown
