#pragma once

#include "core/campaign/step_correction.hpp"
#include "shell/panels/referee_dialog.hpp"

#include <map>

class QListWidget;

namespace thorns {

/// Changes any number of old steps, and shows what would come of it before it is applied.
class StepCorrectionDialog : public RefereeDialog {
    Q_DECLARE_TR_FUNCTIONS(StepCorrectionDialog)

public:
    /// It opens on the entry of the history that is shown, or else on the last step.
    explicit StepCorrectionDialog(const Workbench& workbench);

    [[nodiscard]] static OrganiserCommand command();

private:
    [[nodiscard]] std::size_t chosen() const;
    [[nodiscard]] const Game& gameBefore(std::size_t place) const;
    [[nodiscard]] QString rowText(std::size_t place) const;
    [[nodiscard]] StepCorrection correction() const;
    void showStep();
    void takeEdit();
    void showOutcome();
    void addMisfit(Column& outcome, const Corrected& corrected);

    Campaign campaign_;
    std::vector<Step> record_;
    std::map<std::size_t, StepEdit> edits_;
    QListWidget* steps_;
    QComboBox* change_;
    QComboBox* order_;
    Slot* outcome_;
};

} // namespace thorns
