#pragma once

#include "rules/field_of_glory/model/duel.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::field_of_glory {

/// How much of each army was routed: two fields that cannot be mixed up.
class ScoreFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    explicit ScoreFields(const Duel& duel);

    /// Nothing while a field is empty. Throws Refusal.
    [[nodiscard]] std::optional<Score> score() const;
    [[nodiscard]] bool isBlank() const;
    /// Calls nothing back.
    void setScore(std::optional<Score> score);
    [[nodiscard]] QLineEdit& fieldOf(Faction faction) const { return *routed_[faction]; }

    std::function<void()> edited = [] {};

private:
    PerSide<QLineEdit*> routed_;
    PerSide<QString> names_;
};

} // namespace thorns::field_of_glory
