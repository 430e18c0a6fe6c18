#pragma once

#include "field_of_glory/cards/score_fields.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

namespace thorns::field_of_glory {

/// A battle's score, who decides it, and the reason for a ruling.
class ResultFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    /// It starts from the battle's result. Without one, it takes only a ruling.
    ResultFields(const Duel& duel, const std::optional<Decision>& result);

    void setScore(std::optional<Score> score);
    void setReason(const QString& reason) { reason_->setText(reason); }
    /// Refuses fields that are not complete.
    [[nodiscard]] Decision decision() const;

    std::function<void()> changed = [] {};

private:
    /// The entries of the list, of which the last is only for a correction.
    enum class Outcome : std::uint8_t { FirstWins, SecondWins, Draw, ByScore };

    [[nodiscard]] Outcome outcome() const { return static_cast<Outcome>(outcome_->currentIndex()); }
    [[nodiscard]] std::optional<Faction> ruledVictor() const;
    void followOutcome();

    Duel duel_;
    bool scoreIsTyped_;
    QComboBox* outcome_;
    ScoreFields* score_;
    QLineEdit* reason_;
    QWidget* namedReason_;
};

} // namespace thorns::field_of_glory
