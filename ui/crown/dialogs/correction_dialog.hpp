#pragma once

#include "crown/dialogs/order_dialog.hpp"
#include "field_of_glory/dialogs/result_fields.hpp"
#include "rules/crown/correction/correction.hpp"

namespace thorns::crown {

class MapTypeFields;

/// A past battle's score, map type and Prize, beside all that a change of them would change.
class CorrectionDialog : public OrderDialog {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    /// With no battle given, it opens on the latest that has its result.
    CorrectionDialog(const Workbench& workbench, std::optional<BattleKey> first);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Battle& battle() const;
    void showBattle();
    /// Adds a choice only for a side that has had more than one player.
    void addFighters(Column& form);
    /// Throws Refusal.
    [[nodiscard]] CorrectOrder typedOrder() const;
    void refresh();
    [[nodiscard]] QWidget* prizeEditor(const State& corrected);
    void showReplay(Column& box, const Replay& replay);

    std::vector<const CrownGame*> battles_;
    QComboBox* which_;
    QCheckBox* keepMap_;
    Slot* form_;
    Slot* preview_;
    // These four are made anew for each battle.
    ResultFields* result_ = nullptr;
    MapTypeFields* mapType_ = nullptr;
    Slot* prize_ = nullptr;
    PerSide<QComboBox*> fighters_{};
    /// Nothing until the Prize is changed by hand.
    std::optional<TakeOrder> picks_;
    std::optional<CorrectOrder> confirmed_;
};

} // namespace thorns::crown
