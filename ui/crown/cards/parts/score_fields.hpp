#pragma once

#include "rules/crown/model/state.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::crown {

/// How much of each army was routed: two fields that cannot be mixed up.
class ScoreFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    ScoreFields(const Board& board, const Battle& battle);

    /// Nothing while a field is empty. Throws Refusal.
    [[nodiscard]] std::optional<Score> score() const;
    [[nodiscard]] bool isBlank() const;
    /// Calls nothing back.
    void setScore(std::optional<Score> score);
    [[nodiscard]] QLineEdit& fieldOf(Faction faction) const { return *routed_[faction]; }

    std::function<void()> edited = [] {};

private:
    PerFaction<QLineEdit*> routed_;
    PerFaction<QString> names_;
};

} // namespace thorns::crown
