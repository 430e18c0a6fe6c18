#include "crown/dialogs/result_fields.hpp"

#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns::crown {

ResultFields::ResultFields(const Board& board, const Battle& battle)
    : attacker_(battle.attacker), forfeit_(board.scenario().options.forfeitScore),
      scoreIsTyped_(battle.result.has_value()), decision_(dropDown(tr("Outcome"))),
      score_(new ScoreFields(board, battle)), reason_(field(tr("Reason, for the post"))),
      namedReason_(FormDialog::named(reason_)) {
    decision_->setPlaceholderText(tr("Choose…"));
    for (const Faction faction : factions) {
        decision_->addItem(tr("%1 wins by ruling").arg(qt(board[faction].name)));
    }
    decision_->addItem(tr("A draw by ruling"));
    reason_->setPlaceholderText(tr("Such as: no turn sent for three weeks"));
    if (const std::optional<BattleResult>& result = battle.result) {
        decision_->addItem(tr("As the score says"));
        const int ruled = result->verdict.victor ? static_cast<int>(*result->verdict.victor)
                                                 : static_cast<int>(Decision::Draw);
        decision_->setCurrentIndex(result->ruling.empty() ? static_cast<int>(Decision::ByScore)
                                                          : ruled);
        score_->setScore(result->score);
        reason_->setText(qt(result->ruling));
    } else {
        firstControl(decision_);
    }
    add(FormDialog::named(decision_));
    add(score_);
    add(namedReason_)->setVisible(decision() != Decision::ByScore);

    connect(decision_, &QComboBox::currentIndexChanged, this, &ResultFields::followDecision);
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
    const bool wins = decision() == Decision::FirstWins || decision() == Decision::SecondWins;
    return wins ? std::optional(static_cast<Faction>(decision())) : std::nullopt;
}

void ResultFields::followDecision() {
    if (!scoreIsTyped_) {
        const std::optional<Faction> victor = ruledVictor();
        score_->setScore(victor
                             ? std::optional(Score::of(*victor, forfeit_.front(), forfeit_.back()))
                             : std::nullopt);
    }
    namedReason_->setVisible(decision() != Decision::ByScore);
    changed();
}

std::variant<ResultOrder, RuleOrder> ResultFields::order() const {
    if (decision_->currentIndex() < 0) {
        throw Refusal(tr("Choose the outcome.").toStdString());
    }
    const std::optional<Score> score = score_->score();
    if (!score && (decision() != Decision::Draw || !score_->isBlank())) {
        throw Refusal(tr("Type how much of each army was routed.").toStdString());
    }
    if (decision() == Decision::ByScore) {
        return ResultOrder{*score};
    }
    if (reason_->text().trimmed().isEmpty()) {
        throw Refusal(tr("Give the reason for the ruling. The post will show it.").toStdString());
    }
    RuleOrder ruling{
        ruledVictor(), std::nullopt,
        checkedLine(fromKeyboard(reason_->text()), "The reason for a ruling", longestRemark)};
    if (score) {
        const Faction first = ruling.victor.value_or(attacker_);
        ruling.numbers = {score->inflicted[first], score->inflicted[enemyOf(first)]};
    }
    return ruling;
}

} // namespace thorns::crown
