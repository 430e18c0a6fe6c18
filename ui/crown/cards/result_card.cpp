#include "crown/cards/result_card.hpp"

#include "core/refusal.hpp"
#include "crown/cards/parts/score_fields.hpp"
#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/organiser_commands.hpp"
#include "rules/crown/import/report_reader.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/rulings.hpp"

namespace thorns::crown {
namespace {

std::optional<Score> undoneScore(const Campaign& campaign) {
    if (!campaign.canRedo()) {
        return std::nullopt;
    }
    const auto& undone = asCrown(*campaign.steps()[campaign.cursor()].game);
    const auto* result = std::get_if<ResultOrder>(&undone.lastMove()->order);
    return result != nullptr ? std::optional(result->score) : std::nullopt;
}

} // namespace

bool ResultCard::takesUpUndoneResult(const Campaign& campaign) {
    return undoneScore(campaign).has_value();
}

ResultCard::ResultCard(const Workbench& workbench, std::function<void()> toSetUp)
    : Panel(workbench), fields_(new ScoreFields(board(), *state().battle)),
      sentence_(field(tr("Result sentence"))), verdict_(new Slot),
      record_(button(
          tr("Record the result"), [this] { record(); }, Look::Primary)) {
    add(label(tr("How did the battle for %1 end?").arg(nameOf(state().battle->attack.target)),
              Look::Heading));
    add(label(tr("Type each army's own losses. The loser has the higher number."), Look::Muted));
    add(fields_);
    add(sentence_)->setPlaceholderText(tr("Or paste the sentence from the forum"));
    add(verdict_);
    add(row({button(tr("Back to the set-up"), std::move(toSetUp)), record_}));
    add(row({button(
                 tr("Forfeit or stalled game? Make a ruling…"),
                 [this] { askForRuling(this->workbench(), score_); }, Look::Link),
             nullptr}));

    firstControl(&fields_->fieldOf(Faction::First));
    fields_->edited = [this] { readFields(); };
    for (QLineEdit* line :
         {&fields_->fieldOf(Faction::First), &fields_->fieldOf(Faction::Second), sentence_}) {
        connect(line, &QLineEdit::returnPressed, this, &ResultCard::record);
    }
    connect(sentence_, &QLineEdit::textEdited, this, &ResultCard::readSentence);
    fields_->setScore(undoneScore(workbench.document.campaign()));
    showOutcome();
    workbench.unsent.keep(*this, resultQuestion());
}

void ResultCard::readFields() {
    // Far too long for a number: a sentence was pasted where the cursor happened to be.
    constexpr qsizetype longestNumber = 7;
    for (const Faction faction : factions) {
        if (const QString text = fields_->fieldOf(faction).text().trimmed();
            text.size() > longestNumber) {
            sentence_->setText(text);
            sentence_->setFocus();
            sentence_->setCursorPosition(0);
            readSentence();
            return;
        }
    }
    sentence_->clear();
    showOutcome();
}

void ResultCard::readSentence() {
    fields_->setScore(std::nullopt);
    try {
        QString how;
        if (!sentence_->text().trimmed().isEmpty()) {
            const Reading reading = readReport(state(), fromKeyboard(sentence_->text()));
            fields_->setScore(reading.score);
            how = qt(reading.how);
        }
        showOutcome(how);
    } catch (const UnclearResult& unclear) {
        ask(qt(unclear.what()), unclear.possible);
    } catch (const Refusal& refusal) {
        ask(qt(refusal.what()), {});
    }
}

void ResultCard::ask(const QString& reason, const std::vector<Score>& readings) {
    showOutcome();
    auto* box = new Column(Look::Inset);
    box->add(label(reason, readings.empty() ? Look::Problem : Look::Plain));
    if (!readings.empty()) {
        box->add(label(tr("Which was it?"), Look::Strong));
    }
    const Battle& battle = *state().battle;
    for (const Score score : readings) {
        const auto take = [this, score] {
            fields_->setScore(score);
            readFields();
            record_->setFocus();
        };
        const Line text =
            verdictHeadline(board(), battle.attacker, resultOf(board(), battle, score));
        box->add(shrinkable(button(withoutMnemonic(qt(text)), take)));
    }
    verdict_->fill(box);
    QWidget* last = sentence_;
    for (QPushButton* reading : box->findChildren<QPushButton*>()) {
        setTabOrder(std::exchange(last, reading), reading);
    }
}

void ResultCard::showOutcome(const QString& reading) {
    auto* box = new Column(Look::Inset);
    score_.reset();
    try {
        if (const std::optional<Score> score = fields_->score()) {
            if (!reading.isEmpty()) {
                box->add(label(reading, Look::Small));
            }
            showVerdict(*box, resultOf(board(), *state().battle, *score));
            score_ = score;
        } else {
            box->add(label(tr("The verdict and the Prize appear here as you type."), Look::Muted));
        }
    } catch (const Refusal& refusal) {
        box->add(label(qt(refusal.what()), Look::Problem));
    }
    verdict_->fill(box);
    record_->setEnabled(score_.has_value());
}

void ResultCard::showVerdict(Column& box, const BattleResult& result) const {
    const Battle& battle = *state().battle;
    QLabel* headline = label(qt(verdictHeadline(board(), battle.attacker, result)), Look::Heading);
    if (result.verdict.victor) {
        box.add(pictureRow(emblemOf(*result.verdict.victor), headline));
    } else {
        box.add(headline);
    }
    box.add(new VerdictText(board(), result));
    if (result.verdict.ground == Verdict::Ground::BothBroken) {
        box.add(label(qt(rulings::bothBroken), Look::Small));
    }
    box.add(label(qt(attackersFate(board(), battle, result.verdict)), Look::Muted));
}

void ResultCard::record() {
    if (score_) {
        play(ResultOrder{*score_});
        return;
    }
    for (const Faction faction : factions) {
        if (fields_->fieldOf(faction).hasFocus() &&
            fields_->fieldOf(enemyOf(faction)).text().isEmpty()) {
            fields_->fieldOf(enemyOf(faction)).setFocus();
            return;
        }
    }
}

} // namespace thorns::crown
