#include "field_of_glory/cards/result_entry.hpp"

#include "rules/field_of_glory/record/battle_text.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"

namespace thorns::field_of_glory {

ResultEntry::ResultEntry(Duel duel, Rules rules, QPushButton* back)
    : duel_(std::move(duel)), rules_(std::move(rules)), fields_(new ScoreFields(duel_)),
      sentence_(field(tr("Result sentence"))), verdict_(new Slot),
      record_(button(
          tr("Record the result"), [this] { record(); }, Look::Primary)) {
    add(fields_);
    add(sentence_)->setPlaceholderText(tr("Or paste the sentence from the forum"));
    add(verdict_);
    add(row({back, record_}));
    firstControl(&fields_->fieldOf(Faction::First));
    fields_->edited = [this] { readFields(); };
    for (QLineEdit* line :
         {&fields_->fieldOf(Faction::First), &fields_->fieldOf(Faction::Second), sentence_}) {
        connect(line, &QLineEdit::returnPressed, this, &ResultEntry::record);
    }
    connect(sentence_, &QLineEdit::textEdited, this, &ResultEntry::readSentence);
}

void ResultEntry::setScore(std::optional<Score> score) {
    fields_->setScore(score);
    showOutcome();
}

void ResultEntry::paste(const QString& sentence) {
    sentence_->setText(sentence);
    sentence_->setFocus();
    sentence_->end(false); // it may be being typed
    readSentence();
}

void ResultEntry::showVerdict(Column& box, const Decision& decision) const {
    QLabel* headline = label(qt(verdictHeadline(duel_, decision)), Look::Heading);
    if (const std::optional<Faction> victor = decision.verdict.victor) {
        box.add(pictureRow(emblemPicture(duel_.sides[*victor].emblem, 24), headline));
    } else {
        box.add(headline);
    }
    rules_.explain(box, decision);
}

void ResultEntry::readFields() {
    // Far too long for a number: a sentence was pasted where the cursor happened to be.
    constexpr qsizetype longestNumber = 7;
    for (const Faction faction : bothSides) {
        if (const QString text = fields_->fieldOf(faction).text().trimmed();
            text.size() > longestNumber) {
            paste(text);
            return;
        }
    }
    sentence_->clear();
    showOutcome();
}

void ResultEntry::readSentence() {
    fields_->setScore(std::nullopt);
    try {
        QString how;
        if (!sentence_->text().trimmed().isEmpty()) {
            const Reading reading = rules_.read(fromKeyboard(sentence_->text()));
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

void ResultEntry::ask(const QString& reason, const std::vector<Score>& readings) {
    showOutcome();
    auto* box = new Column(Look::Inset);
    box->add(label(reason, readings.empty() ? Look::Problem : Look::Plain));
    if (!readings.empty()) {
        box->add(label(tr("Which was it?"), Look::Strong));
    }
    for (const Score score : readings) {
        const auto take = [this, score] {
            fields_->setScore(score);
            readFields();
            record_->setFocus();
        };
        const Line text = verdictHeadline(duel_, decisionByScore(duel_, score));
        box->add(shrinkable(button(withoutMnemonic(qt(text)), take)));
    }
    verdict_->fill(box);
    QWidget* last = sentence_;
    for (QPushButton* reading : box->findChildren<QPushButton*>()) {
        setTabOrder(std::exchange(last, reading), reading);
    }
}

void ResultEntry::showOutcome(const QString& reading) {
    auto* box = new Column(Look::Inset);
    score_.reset();
    try {
        if (const std::optional<Score> score = fields_->score()) {
            if (!reading.isEmpty()) {
                box->add(label(reading, Look::Small));
            }
            showVerdict(*box, decisionByScore(duel_, *score));
            score_ = score;
        } else {
            box->add(label(rules_.whileEmpty, Look::Muted));
        }
    } catch (const Refusal& refusal) {
        box->add(label(qt(refusal.what()), Look::Problem));
    }
    verdict_->fill(box);
    record_->setEnabled(score_.has_value());
}

void ResultEntry::record() {
    if (score_) {
        rules_.record(*score_);
        return;
    }
    for (const Faction faction : bothSides) {
        if (fields_->fieldOf(faction).hasFocus() &&
            fields_->fieldOf(enemyOf(faction)).text().isEmpty()) {
            fields_->fieldOf(enemyOf(faction)).setFocus();
            return;
        }
    }
}

} // namespace thorns::field_of_glory
