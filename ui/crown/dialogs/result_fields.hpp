#pragma once

#include "crown/cards/parts/score_fields.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {

/// A battle's score, who decides it, and the reason for a ruling.
class ResultFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    /// It starts from the battle's result. Without one, it takes only a ruling.
    ResultFields(const Board& board, const Battle& battle);

    void setScore(std::optional<Score> score);
    void setReason(const QString& reason) { reason_->setText(reason); }
    /// Refuses fields that are not complete.
    [[nodiscard]] std::variant<ResultOrder, RuleOrder> order() const;

    std::function<void()> changed = [] {};

private:
    /// The entries of the list, of which the last is only for a correction.
    enum class Decision : std::uint8_t { FirstWins, SecondWins, Draw, ByScore };

    [[nodiscard]] Decision decision() const {
        return static_cast<Decision>(decision_->currentIndex());
    }
    [[nodiscard]] std::optional<Faction> ruledVictor() const;
    void followDecision();

    Faction attacker_;
    std::array<int, 2> forfeit_;
    bool scoreIsTyped_;
    QComboBox* decision_;
    ScoreFields* score_;
    QLineEdit* reason_;
    QWidget* namedReason_;
};

} // namespace thorns::crown
