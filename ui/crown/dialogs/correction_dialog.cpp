#include "crown/dialogs/correction_dialog.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "crown/cards/parts/map_type_fields.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/chronicle.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QKeyEvent>
#include <QScrollArea>

namespace thorns::crown {

CorrectionDialog::CorrectionDialog(const Workbench& workbench, std::optional<BattleKey> first)
    : OrderDialog(workbench, tr("Correct a battle"), tr("Apply the correction"), 112),
      battles_(battlesOf(chronicleOf(game()))), which_(dropDown(tr("Battle"))),
      keepMap_(checkBox(tr("Keep the map: the gains stand"), false)), form_(new Slot),
      preview_(new Slot) {
    for (const CrownGame* moment : battles_) {
        const Battle& listed = *moment->state().battle;
        which_->addItem(
            tr("%1: %2").arg(qt(nameOf(listed.key())), qt(attackRoute(board(), listed.attack))));
        if (first ? listed.key() == first : listed.result.has_value()) {
            which_->setCurrentIndex(which_->count() - 1);
        }
    }
    auto* left = new Column;
    left->add(named(which_));
    left->add(form_);
    left->box().addStretch();

    auto* scroll = new QScrollArea;
    scroll->setWidget(preview_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setAccessibleName(tr("What changes"));
    preview_->setAutoFillBackground(false);
    Column* right = named(scroll);
    right->box().insertWidget(1, keepMap_);
    connect(keepMap_, &QCheckBox::clicked, this, [this] {
        picks_.reset();
        refresh();
    });
    QHBoxLayout* sides = body().add(row({left, right}), 1);
    sides->setSpacing(18);
    sides->setStretch(0, 4);
    sides->setStretch(1, 5);

    connect(which_, &QComboBox::currentIndexChanged, this, &CorrectionDialog::showBattle);
    apply = [this] {
        play(*confirmed_, tr("Corrected, and the post says so. Undo takes it back."));
    };
    showBattle();
}

void CorrectionDialog::keyPressEvent(QKeyEvent* event) {
    // Enter after a number is a habit, not a confirmation of what the preview says.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        applyButton().setFocus();
    } else {
        OrderDialog::keyPressEvent(event);
    }
}

const Battle& CorrectionDialog::battle() const {
    return *battles_[static_cast<std::size_t>(which_->currentIndex())]->state().battle;
}

void CorrectionDialog::showBattle() {
    auto* form = new Column;
    picks_.reset();
    keepMap_->setChecked(false);
    result_ = battle().result
                  ? form->add(new ResultFields(duelOf(board(), battle()), *battle().result))
                  : nullptr;
    prize_ = form->add(new Slot);
    addFighters(*form);
    form->add(label(tr("Map type"), Look::Strong));
    form->add(label(tr("Logged as %1.").arg(qt(fieldText(battle().field))), Look::Small));
    mapType_ = form->add(new MapTypeFields(board()));
    mapType_->changed = [this] { refresh(); };
    if (result_ != nullptr) {
        result_->changed = [this] {
            picks_.reset();
            refresh();
        };
    }
    form_->fill(form);
    for (QWidget* control : form->findChildren<QWidget*>()) {
        control->setProperty("firstControl", false);
    }
    firstControl(which_);
    refresh();
}

void CorrectionDialog::addFighters(Column& form) {
    QHBoxLayout* line = form.add(row({}));
    for (const Faction faction : bothSides) {
        QStringList names{qt(battle().players[faction]), qt(state().players[faction])};
        for (const std::string& name : state().arranged().teams[faction]) {
            names << qt(name);
        }
        for (const CrownGame* moment : battles_) {
            names << qt(moment->state().battle->players[faction]);
        }
        names.removeAll(QString());
        names.removeDuplicates();
        fighters_[faction] = nullptr;
        if (battle().result && names.size() > 1) {
            QComboBox* list = fighters_[faction] =
                dropDown(tr("Fought for %1").arg(qt(board()[faction].name)), names);
            list->setCurrentIndex(list->findText(qt(battle().players[faction])));
            line->addWidget(named(list), 1);
            connect(list, &QComboBox::currentIndexChanged, this, &CorrectionDialog::refresh);
        }
    }
}

CorrectOrder CorrectionDialog::typedOrder() const {
    CorrectOrder order{battle().key(), mapType_->order(),    std::nullopt, picks_, false,
                       false,          keepMap_->isChecked()};
    if (result_ != nullptr) {
        order.result = orderFor(result_->decision(), battle().attacker);
    }
    for (const Faction faction : bothSides) {
        if (const QComboBox* list = fighters_[faction];
            list != nullptr && list->currentText() != qt(battle().players[faction])) {
            order.fought[faction] = list->currentText().toStdString();
        }
    }
    return order;
}

void CorrectionDialog::refresh() {
    auto* box = new Column;
    confirmed_.reset();
    applyButton().setText(tr("Apply the correction"));
    try {
        prize_->setEnabled(false);
        keepMap_->setVisible(keepMap_->isChecked());
        CorrectOrder order = typedOrder();
        const State corrected = correctedBattle(game(), order);
        prize_->fill(prizeEditor(corrected));
        prize_->setEnabled(!order.keepsMap);
        if (corrected.battle == battle()) {
            box->add(new Column(Look::Inset))
                ->add(label(
                    tr("Nothing yet. Change the score, the Prize or the map type. The later "
                       "battles are "
                       "played again, and you see the outcome here before anything is applied."),
                    Look::Muted));
        } else {
            const Replay replay = replayCorrected(game(), order);
            // Offered only where it would make a difference.
            const bool changesMap = replay.broken ||
                                    replay.game->state().position != state().position ||
                                    corrected.battle->result.value_or(BattleResult{}).gains !=
                                        battle().result.value_or(BattleResult{}).gains;
            keepMap_->setVisible(order.keepsMap || (changesMap && canKeepMap(game(), order)));
            showReplay(*box, replay);
            order.dropsLaterSteps = replay.broken.has_value();
            confirmed_ = std::move(order);
        }
    } catch (const Refusal& refusal) {
        box->add(new Column(Look::Inset))->add(label(qt(refusal.what()), Look::Problem));
    }
    box->box().addStretch();
    preview_->fill(box);
    applyButton().setEnabled(confirmed_.has_value());
}

QWidget* CorrectionDialog::prizeEditor(const State& corrected) {
    auto* editor = new Column;
    const std::optional<BattleResult>& result = corrected.battle->result;
    if (!result || !result->prize) {
        return editor;
    }
    const auto pick = [this](std::vector<StrongholdId> gains) {
        picks_ = {{gains.begin() + 1, gains.end()}};
        refresh();
    };
    editor->box().setSpacing(4);
    editor->add(
        label(tr("Prize of Battle: %1").arg(qt(inShields(result->prize->total()))), Look::Strong));
    editor->add(label(tr("Gains %1.").arg(qt(inWords(board().names(result->gains))))));

    QComboBox* more = dropDown(tr("Take one more"));
    std::vector<StrongholdId> choices;
    if (corrected.position.in<PrizePhase>() != nullptr) {
        const StrongholdSet open = prizeChoices(*corrected.board, corrected.position);
        choices.assign(open.begin(), StrongholdSet::end());
    }
    more->setPlaceholderText(choices.empty() ? tr("No more can be taken") : tr("Take one more…"));
    more->setEnabled(!choices.empty());
    for (const StrongholdId id : choices) {
        more->addItem(tr("%1 (%2)").arg(qt(board()[id].name), qt(inShields(board().shields(id)))));
    }
    connect(more, &QComboBox::activated, this,
            [pick, choices, gains = result->gains](int index) mutable {
                gains.push_back(choices[static_cast<std::size_t>(index)]);
                pick(gains);
            });
    QPushButton* back = button(tr("Take back the last"), [pick, gains = result->gains] {
        pick({gains.begin(), gains.end() - 1});
    });
    back->setEnabled(result->gains.size() > 1);
    editor->add(row({more, back}))->setStretch(0, 1);
    return editor;
}

void CorrectionDialog::showReplay(Column& box, const Replay& replay) {
    if (replay.broken) {
        auto* warning = box.add(new Column(Look::Warning));
        warning->add(label(tr("Not all that followed can stand"), Look::Strong));
        warning->add(label(qt(breakText(replay))));
        if (!keepMap_->isHidden()) {
            warning->add(
                label(tr("Or tick “Keep the map” above, and nothing is withdrawn."), Look::Strong));
        }
        const int withdrawn = replay.game->lastMove()->correction->withdrawn;
        applyButton().setText(
            withdrawn > 0 ? tr("Apply, and withdraw %1").arg(qt(counted(withdrawn, "battle")))
                          : tr("Apply, and drop that step"));
    }
    auto* list = box.add(new Column(Look::Inset));
    for (const std::string& change : replay.changes) {
        list->add(label(qt(change)));
    }
    if (!replay.broken) {
        list->add(label(tr("Every later step stays legal."), Look::Strong));
    }
}

} // namespace thorns::crown
