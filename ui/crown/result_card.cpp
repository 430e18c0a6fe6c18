#include "crown/result_card.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "crown/verdict_text.hpp"
#include "rules/crown/referee.hpp"

namespace thorns::crown {

ResultCard::ResultCard(const Workbench& bench, std::function<void()> toSetUp)
    : Panel(bench), verdict_(new Slot),
      record_(button(
          tr("Record the result"), [this] { record(); }, Look::Primary)) {
    const Battle& battle = *state().battle;
    add(label(tr("How did the battle for %1 end?").arg(nameOf(battle.attack.target)),
              Look::Heading));
    add(label(tr("Type how much of each army was routed: its own losses. The loser has the higher "
                 "number."),
              Look::Muted));
    for (const Faction faction : factions) {
        QLineEdit* percent = routed_[faction] =
            field(tr("%1's army: % routed").arg(nameOf(faction)));
        percent->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 5 + 18);
        percent->setAlignment(Qt::AlignCenter);
        auto* names = new Column;
        names->box().setSpacing(0);
        names->add(label(percent->accessibleName(), Look::Strong));
        const QString role = faction == battle.attacker ? tr("Attacker") : tr("Defender");
        const QString player = qt(battle.players[faction]);
        names->add(label(player.isEmpty() ? role : tr("%1: %2").arg(role, player), Look::Small));
        add(pictureRow(emblemOf(faction, 28), names))->addWidget(percent);
        connect(percent, &QLineEdit::textChanged, this, &ResultCard::readFields);
        connect(percent, &QLineEdit::returnPressed, this, &ResultCard::record);
    }
    firstControl(routed_[Faction::First]);
    add(verdict_);
    add(row({button(tr("Back to the set-up"), std::move(toSetUp)), record_}));
    readFields();
}

std::optional<Score> ResultCard::typedScore() const {
    Score score;
    bool complete = true;
    for (const Faction faction : factions) {
        QString text = routed_[faction]->text().trimmed();
        if (text.endsWith(u'%')) {
            text = text.chopped(1).trimmed();
        }
        const std::optional<int> percent = wholeNumber(fromKeyboard(text));
        if (!text.isEmpty() && (!percent || *percent > Score::most)) {
            throw Refusal(tr("%1's army: type one whole number from 0 to %2.")
                              .arg(nameOf(faction), QString::number(Score::most))
                              .toStdString());
        }
        complete = complete && percent.has_value();
        score.inflicted[enemyOf(faction)] = percent.value_or(0);
    }
    return complete ? std::optional(score) : std::nullopt;
}

void ResultCard::readFields() {
    auto* box = new Column(Look::Inset);
    score_.reset();
    try {
        if (const std::optional<Score> score = typedScore()) {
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
    box.add(label(qt(attackersFate(board(), battle, result.verdict)), Look::Muted));
}

void ResultCard::record() {
    if (score_) {
        play(ResultOrder{*score_});
        return;
    }
    for (const Faction faction : factions) {
        if (routed_[faction]->hasFocus() && routed_[enemyOf(faction)]->text().isEmpty()) {
            routed_[enemyOf(faction)]->setFocus();
            return;
        }
    }
}

} // namespace thorns::crown
