#include "field_of_glory/cards/score_fields.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"

namespace thorns::field_of_glory {

ScoreFields::ScoreFields(const Duel& duel) {
    box().setSpacing(6);
    for (const Faction faction : bothSides) {
        names_[faction] = qt(possessive(duel.sides[faction].name));
        QLineEdit* percent = routed_[faction] = field(tr("%1 army: % routed").arg(names_[faction]));
        percent->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 5 + 18);
        percent->setAlignment(Qt::AlignCenter);
        auto* names = new Column;
        names->box().setSpacing(0);
        names->add(label(percent->accessibleName(), Look::Strong));
        const QString role = faction == duel.attacker ? tr("Attacker") : tr("Defender");
        const QString player = qt(duel.players[faction]);
        names->add(label(player.isEmpty() ? role : tr("%1: %2").arg(role, player), Look::Small));
        add(pictureRow(emblemPicture(duel.sides[faction].emblem, 28), names))->addWidget(percent);
        connect(percent, &QLineEdit::textEdited, this, [this] { edited(); });
    }
}

std::optional<Score> ScoreFields::score() const {
    Score score;
    bool complete = true;
    for (const Faction faction : bothSides) {
        QString text = routed_[faction]->text().trimmed();
        if (text.endsWith(u'%')) {
            text = text.chopped(1).trimmed();
        }
        const std::optional<int> percent = wholeNumber(fromKeyboard(text));
        if (!text.isEmpty() && (!percent || *percent > Score::most)) {
            throw Refusal(tr("%1 army: type one whole number from 0 to %2.")
                              .arg(names_[faction], QString::number(Score::most))
                              .toStdString());
        }
        complete = complete && percent.has_value();
        score.inflicted[enemyOf(faction)] = percent.value_or(0);
    }
    return complete ? std::optional(score) : std::nullopt;
}

bool ScoreFields::isBlank() const {
    return (routed_[Faction::First]->text() + routed_[Faction::Second]->text()).trimmed().isEmpty();
}

void ScoreFields::setScore(std::optional<Score> score) {
    for (const Faction faction : bothSides) {
        routed_[faction]->setText(score ? QString::number(score->inflicted[enemyOf(faction)])
                                        : QString());
    }
}

} // namespace thorns::field_of_glory
