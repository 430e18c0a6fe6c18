#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

class ScoreFields;

/// Takes each army's casualties, typed or from a pasted sentence, and shows what they mean.
class ResultCard : public Panel {
public:
    ResultCard(const Workbench& workbench, std::function<void()> toSetUp);

    /// Undo has just taken this battle's result back, and the fields will hold it, to be put right.
    [[nodiscard]] static bool takesUpUndoneResult(const Campaign& campaign);

private:
    void readFields();
    void readSentence();
    /// Says why the sentence is not read, with a button for each way to read it.
    void ask(const QString& reason, const std::vector<Score>& readings);
    void showOutcome(const QString& reading = {});
    void showVerdict(Column& box, const BattleResult& result) const;
    void record();

    ScoreFields* fields_;
    QLineEdit* sentence_;
    std::optional<Score> score_;
    Slot* verdict_;
    QPushButton* record_;
};

} // namespace thorns::crown
