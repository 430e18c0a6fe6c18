#pragma once

#include "crown/panel.hpp"

namespace thorns::crown {

/// Takes each army's casualties, and shows what they mean while they are typed.
class ResultCard : public Panel {
public:
    ResultCard(const Workbench& bench, std::function<void()> toSetUp);

private:
    void readFields();
    /// Nothing while a field is empty. Throws Refusal.
    [[nodiscard]] std::optional<Score> typedScore() const;
    void showVerdict(Column& box, const BattleResult& result) const;
    void record();

    PerFaction<QLineEdit*> routed_;
    std::optional<Score> score_;
    Slot* verdict_;
    QPushButton* record_;
};

} // namespace thorns::crown
