#pragma once

#include "field_of_glory/editor/edit_session.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

class QFormLayout;

namespace thorns::field_of_glory {

/// A page of the editor, whose controls each read and write one value of the draft.
class EditorPage : public Column {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditor)

public:
    /// Finds a value in any version of the draft.
    template <class Value>
    using Place = std::function<Value&(Draft&)>;

    explicit EditorPage(EditSession& session) : session_(session), shown_(session.draft()) {}

    [[nodiscard]] EditSession& session() const { return session_; }
    /// The draft as it was when the page was built.
    [[nodiscard]] const Draft& draft() const { return shown_; }

    void addHeading(const QString& text);
    /// Under the last heading, with its accessible name, or another, beside it.
    void addRow(QWidget* control, const QString& name = {});

    [[nodiscard]] QLineEdit* text(const QString& name, const Place<std::string>& place,
                                  std::size_t longest = longestScenarioName);
    /// Also keeps the id in step with the name.
    [[nodiscard]] QLineEdit* nameAndId(const QString& name, const Place<std::string>& place,
                                       const Place<std::string>& id);
    [[nodiscard]] QWidget* number(const QString& name, const Place<int>& place, int least,
                                  int most);
    [[nodiscard]] QWidget* flag(const QString& name, const Place<bool>& place);
    [[nodiscard]] QWidget* colour(const QString& name, const Place<Colour>& place);
    [[nodiscard]] QComboBox* choice(const QString& name, const QStringList& entries, int current,
                                    const std::function<void(Draft&, int)>& choose);
    [[nodiscard]] QPushButton*
    action(const QString& text, const std::function<void(Draft&)>& change, Look look = Look::Plain);

private:
    /// `write` puts what is typed into the draft.
    [[nodiscard]] QLineEdit*
    textField(const QString& name, const std::string& value, std::size_t longest,
              const std::function<void(Draft&, const std::string&)>& write);
    EditSession& session_;
    Draft shown_;
    QFormLayout* form_ = nullptr;
};

/// The way to a member of something that is found in a draft.
template <class Find, class Whole, class Value>
EditorPage::Place<Value> partOf(Find find, Value Whole::*member) {
    return [find, member](Draft& draft) -> Value& { return find(draft).*member; };
}

[[nodiscard]] QStringList strongholdNames(const Draft& draft);

// Each is built anew whenever the draft changes shape.
[[nodiscard]] QWidget* sidesPage(EditSession& session);
[[nodiscard]] QWidget* rulesPage(EditSession& session);
[[nodiscard]] QWidget* dicePage(EditSession& session);

// For a campaign in rounds.
[[nodiscard]] QWidget* regionsPage(EditSession& session);
void addRoundRules(EditorPage& page);
/// The rules for a round's order, as RoundRules::Order has them.
[[nodiscard]] QStringList orderRuleNames();

} // namespace thorns::field_of_glory
