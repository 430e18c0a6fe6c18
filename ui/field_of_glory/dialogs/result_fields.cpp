#include "field_of_glory/dialogs/result_fields.hpp"

#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns::field_of_glory {

ResultFields::ResultFields(const Duel& duel, const std::optional<Decision>& result)
    : duel_(duel), scoreIsTyped_(result.has_value()), outcome_(dropDown(tr("Outcome"))),
      score_(new ScoreFields(duel)), reason_(field(tr("Reason, for the post"))),
      namedReason_(FormDialog::named(reason_)) {
    outcome_->setPlaceholderText(tr("Choose…"));
    for (const Faction faction : bothSides) {
        outcome_->addItem(tr("%1 wins by ruling").arg(qt(duel.sides[faction].name)));
    }
    outcome_->addItem(tr("A draw by ruling"));
    reason_->setPlaceholderText(tr("Such as: no turn sent for three weeks"));
    if (result) {
        outcome_->addItem(tr("As the score says"));
        const int ruled = result->verdict.victor ? static_cast<int>(*result->verdict.victor)
                                                 : static_cast<int>(Outcome::Draw);
        outcome_->setCurrentIndex(result->ruling.empty() ? static_cast<int>(Outcome::ByScore)
                                                         : ruled);
        score_->setScore(result->score);
        reason_->setText(qt(result->ruling));
    } else {
        firstControl(outcome_);
    }
    add(FormDialog::named(outcome_));
    add(score_);
    add(namedReason_)->setVisible(outcome() != Outcome::ByScore);

    connect(outcome_, &QComboBox::currentIndexChanged, this, &ResultFields::followOutcome);
    connect(reason_, &QLineEdit::textChanged, this, [this] { changed(); });
    score_->edited = [this] {
        scoreIsTyped_ = !score_->isBlank();
        changed();
    };
}

void ResultFields::setScore(std::optional<Score> score) {
    score_->setScore(score);
    scoreIsTyped_ = score.has_value();
}

std::optional<Faction> ResultFields::ruledVictor() const {
    const bool wins = outcome() == Outcome::FirstWins || outcome() == Outcome::SecondWins;
    return wins ? std::optional(static_cast<Faction>(outcome())) : std::nullopt;
}

void ResultFields::followOutcome() {
    if (!scoreIsTyped_) {
        const std::optional<Faction> victor = ruledVictor();
        score_->setScore(victor ? std::optional(Score::of(*victor, duel_.forfeitScore.front(),
                                                          duel_.forfeitScore.back()))
                                : std::nullopt);
    }
    namedReason_->setVisible(outcome() != Outcome::ByScore);
    changed();
}

Decision ResultFields::decision() const {
    if (outcome_->currentIndex() < 0) {
        throw Refusal(tr("Choose the outcome.").toStdString());
    }
    const std::optional<Score> score = score_->score();
    if (!score && (outcome() != Outcome::Draw || !score_->isBlank())) {
        throw Refusal(tr("Type how much of each army was routed.").toStdString());
    }
    if (outcome() == Outcome::ByScore) {
        return decisionByScore(duel_, *score);
    }
    if (reason_->text().trimmed().isEmpty()) {
        throw Refusal(tr("Give the reason for the ruling. The post will show it.").toStdString());
    }
    return {score,
            {Verdict::Ground::Ruled, ruledVictor()},
            checkedLine(fromKeyboard(reason_->text()), "The reason for a ruling", longestRemark)};
}

} // namespace thorns::field_of_glory
