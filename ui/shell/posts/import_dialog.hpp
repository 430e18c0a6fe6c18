#pragma once

#include "core/campaign/thread_import.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QTimer>

class QPlainTextEdit;

namespace thorns {

class EntryList;

/// A thread's text beside what the rules make of it. The text can be put right in place.
class ImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    /// Gets the campaign, and a sentence on where it came from.
    using Imported = std::function<void(Campaign, const QString&)>;

    ImportDialog(Campaign start, const RuleSetUi& ruleSetUi, const Services& services,
                 QWidget* parent, Imported imported);

private:
    void openFile();
    void check();
    void askForPosition();
    [[nodiscard]] QWidget* verdict();
    void listFindings();
    void showLine(int line);

    Campaign start_;
    const RuleSetUi& ruleSetUi_;
    const Services& services_;
    Imported imported_;
    std::vector<std::string> agreed_;
    /// Nothing while there is no text.
    std::optional<ThreadImport> read_;
    QPlainTextEdit* text_;
    Slot* verdict_;
    EntryList* findings_;
    QTimer pause_;
};

} // namespace thorns
