#pragma once

#include "field_of_glory/cards/score_fields.hpp"
#include "rules/field_of_glory/sentences/result_reader.hpp"

namespace thorns::field_of_glory {

/// Takes each army's casualties, typed or from a pasted sentence, and shows what they mean.
class ResultEntry : public Column {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    /// What each game does in its own way.
    struct Rules {
        /// Throws Refusal.
        std::function<Reading(const std::string&)> read;
        /// Adds what a result would mean, under its headline.
        std::function<void(Column&, const Decision&)> explain;
        std::function<void(Score)> record;
        QString whileEmpty;
    };

    /// `back` stands beside the button that records.
    ResultEntry(Duel duel, Rules rules, QPushButton* back);

    /// Nothing until both numbers are there.
    [[nodiscard]] std::optional<Score> score() const { return score_; }
    void setScore(std::optional<Score> score);
    void paste(const QString& sentence);

private:
    void readFields();
    void readSentence();
    /// Says why the sentence is not read, with a button for each way to read it.
    void ask(const QString& reason, const std::vector<Score>& readings);
    void showOutcome(const QString& reading = {});
    void showVerdict(Column& box, const Decision& decision) const;
    void record();

    Duel duel_;
    Rules rules_;
    ScoreFields* fields_;
    QLineEdit* sentence_;
    std::optional<Score> score_;
    Slot* verdict_;
    QPushButton* record_;
};

} // namespace thorns::field_of_glory
