#include "shell/panels/step_correction_dialog.hpp"

#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"

#include <QListWidget>
#include <QScrollArea>

namespace thorns {

StepCorrectionDialog::StepCorrectionDialog(const Workbench& workbench)
    : RefereeDialog(workbench, tr("Correct a step"), tr("Apply the correction"), 120),
      campaign_(workbench.document.campaign()), record_(campaign_.record()),
      steps_(new QListWidget),
      change_(dropDown(tr("What to do with it"),
                       {tr("Replace it with"), tr("Remove it"), tr("Before it, put in")})),
      order_(dropDown(tr("Order"))), outcome_(new Slot) {
    steps_->setAccessibleName(tr("Steps"));
    steps_->setUniformItemSizes(true);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t place = 0; place < record_.size(); ++place) {
        steps_->addItem(rowText(place));
    }
    order_->setEditable(true);
    order_->setInsertPolicy(QComboBox::NoInsert);
    order_->setCompleter(nullptr);
    order_->lineEdit()->setObjectName(QStringLiteral("cell"));

    auto* left = new Column;
    left->add(named(steps_), 1);
    left->add(named(change_));
    left->add(firstControl(order_));
    left->add(label(tr("Type the order, or choose one from the list."), Look::Small));
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("What changes"));
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(outcome_);
    QHBoxLayout* halves = body().add(row({left, named(scroll)}), 1);
    halves->setSpacing(16);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);

    connect(steps_, &QListWidget::currentRowChanged, this, &StepCorrectionDialog::showStep);
    connect(change_, &QComboBox::currentIndexChanged, this, &StepCorrectionDialog::takeEdit);
    connect(order_, &QComboBox::editTextChanged, this, &StepCorrectionDialog::takeEdit);
    const std::optional<HistoryEntry>& past = workbench.document.past();
    steps_->setCurrentRow(std::min(past ? static_cast<int>(firstStepOf(record_, *past)) : INT_MAX,
                                   steps_->count() - 1));
    showOutcome();
    apply = [this] {
        playText(formatStepCorrection(correction()),
                 tr("Corrected, and the log says so. Undo takes it back."));
    };
    resize(minimumWidth(), workbench.page.height() * 4 / 5);
    steps_->scrollToItem(steps_->currentItem(), QAbstractItemView::PositionAtTop);
}

OrganiserCommand StepCorrectionDialog::command() {
    return {tr("&Correct a Step…"), tr("Ctrl+K"),
            [](const Game& present) { return present.history().size() > 1; },
            [](const Workbench& workbench) {
                if (workbench.document.campaign().canUndo()) {
                    (new StepCorrectionDialog(workbench))->open();
                } else {
                    workbench.map.refuse(tr("The campaign has no step that could be corrected."));
                }
            }};
}

std::size_t StepCorrectionDialog::chosen() const {
    return static_cast<std::size_t>(steps_->currentRow());
}

const Game& StepCorrectionDialog::gameBefore(std::size_t place) const {
    return place == 0 ? campaign_.start() : *record_[place - 1].game;
}

QString StepCorrectionDialog::rowText(std::size_t place) const {
    const Step& step = record_[place];
    QString text = step.corrected ? tr("a correction") : qt(campaign_.inPlainWords(step.order));
    QStringList faces;
    for (const int face : step.dice) {
        faces << QString::number(face);
    }
    if (!faces.isEmpty()) {
        text = (text.startsWith(u"roll") ? tr("%1 %2") : tr("%1 (rolled %2)"))
                   .arg(text, faces.join(u' '));
    }
    return (edits_.contains(place) ? tr("%1. (changed) %2: %3") : tr("%1. %2: %3"))
        .arg(place + 1)
        .arg(qt(gameBefore(place).moment()), text);
}

StepCorrection StepCorrectionDialog::correction() const {
    // The button says so when steps would be withdrawn.
    StepCorrection all{{}, true};
    for (const auto& [place, edit] : edits_) {
        all.edits.push_back(edit);
    }
    return all;
}

void StepCorrectionDialog::showStep() {
    const QSignalBlocker quietChange(change_);
    const QSignalBlocker quietOrder(order_);
    const auto edit = edits_.find(chosen());
    const Step& step = record_[chosen()];
    // What could be played there, once the changes before it are made.
    GamePtr there = gameBefore(chosen()).shared_from_this();
    StepCorrection upToIt{{}, true};
    for (const StepEdit& earlier : correction().edits) {
        if (earlier.step < chosen()) {
            upToIt.edits.push_back(earlier);
        }
    }
    try {
        Dice dice = campaign_.nextDice();
        if (!upToIt.edits.empty()) {
            const Corrected corrected = withStepsCorrected(campaign_, upToIt, dice);
            there =
                corrected.misfit && corrected.misfitAt == chosen() ? corrected.played.game : there;
        }
    } catch (const Refusal&) {
        // The outcome on the right says why.
    }
    order_->clear();
    for (const std::string& order : there->orders()) {
        order_->addItem(qt(campaign_.inPlainWords(order)));
    }
    change_->setCurrentIndex(edit != edits_.end() ? static_cast<int>(edit->second.kind) : 0);
    order_->setEditText(
        qt(edit != edits_.end() ? edit->second.order : campaign_.inPlainWords(step.order)));
    order_->setEnabled(change_->currentIndex() != static_cast<int>(StepEdit::Kind::Remove));
}

void StepCorrectionDialog::takeEdit() {
    const StepEdit edit{static_cast<StepEdit::Kind>(change_->currentIndex()), chosen(),
                        fromKeyboard(order_->currentText().trimmed())};
    const bool isAsItWas = edit.order == campaign_.inPlainWords(record_[chosen()].order);
    if (edit.kind == StepEdit::Kind::Replace && isAsItWas) {
        edits_.erase(chosen());
    } else {
        edits_[chosen()] = edit;
    }
    order_->setEnabled(edit.kind != StepEdit::Kind::Remove);
    steps_->currentItem()->setText(rowText(chosen()));
    showOutcome();
}

void StepCorrectionDialog::showOutcome() {
    auto* outcome = new Column;
    applyButton().setEnabled(false);
    applyButton().setText(tr("Apply the correction"));
    try {
        Dice dice = campaign_.nextDice();
        if (edits_.empty()) {
            outcome->add(new Column(Look::Inset))
                ->add(label(
                    tr("Nothing yet. Change a step on the left. The later steps are played again "
                       "with their dice, and you see the outcome here before anything is applied."),
                    Look::Muted));
        } else {
            const Corrected corrected = withStepsCorrected(campaign_, correction(), dice);
            addMisfit(*outcome, corrected);
            QStringList lines;
            for (const std::string& change : corrected.played.remarks) {
                lines << qt(change);
            }
            outcome->add(new Column(Look::Inset))->add(label(lines.join(u'\n')));
            applyButton().setEnabled(true);
        }
    } catch (const Refusal& refusal) {
        outcome->add(label(qt(refusal.what()), Look::Problem));
    }
    outcome->box().addStretch(1);
    outcome_->fill(outcome);
}

void StepCorrectionDialog::addMisfit(Column& outcome, const Corrected& corrected) {
    if (!corrected.misfit) {
        outcome.add(label(tr("Every later step stays legal."), Look::Strong));
        return;
    }
    auto* warning = outcome.add(new Column(Look::Warning));
    warning->add(label(qt(corrected.misfit->sentence())));
    warning->add(row({button(tr("Correct that step too"),
                             [this, row = static_cast<int>(corrected.misfitAt)] {
                                 steps_->setCurrentRow(row);
                                 order_->setFocus();
                             }),
                      nullptr}));
    applyButton().setText(
        tr("Apply, and withdraw %1").arg(qt(counted(corrected.withdrawn, "step"))));
}

} // namespace thorns
