#pragma once

#include "shell/rule_set_ui.hpp"
#include "shell/widgets/form_dialog.hpp"

class QSpinBox;

namespace thorns {

/// A form that plays one order in the present, whatever moment the window shows.
class RefereeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(RefereeDialog)

public:
    RefereeDialog(const Workbench& workbench, const QString& title, const QString& applyText,
                  int width = 62);

    [[nodiscard]] const Game& game() const { return *present_; }
    /// Throws Refusal.
    void playText(const std::string& order, const QString& notice = {}) const;
    /// All or none.
    void playAll(const std::vector<std::string>& orders, const QString& notice) const;

    /// The entries that every Organiser menu has.
    [[nodiscard]] static OrganiserCommand noteCommand();
    [[nodiscard]] static OrganiserCommand playerCommand();

protected:
    struct Variant {
        QString name;
        /// Adds its fields.
        std::function<void()> show;
    };
    /// A drop-down list, and under it the fields of whichever is chosen.
    void addVariants(const QString& name, const std::vector<Variant>& variants);
    /// The same for a ruling, with its reason.
    void addRuling(const std::vector<Variant>& variants);
    /// Throws Refusal.
    [[nodiscard]] std::string reason() const;

    [[nodiscard]] Column& fields() const { return *fields_; }
    QComboBox* addList(const QString& name, const QStringList& entries);
    QSpinBox* addNumber(const QString& name, int least, int most, int value = 1);
    QLineEdit* addText(const QString& name);

private:
    const Workbench& workbench_;
    GamePtr present_;
    Column* fields_;
    QLineEdit* reason_ = nullptr;
};

} // namespace thorns
