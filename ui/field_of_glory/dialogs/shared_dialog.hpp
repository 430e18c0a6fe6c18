#pragma once

#include "rules/field_of_glory/model/overview.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"
#include "shell/panels/referee_dialog.hpp"

namespace thorns::field_of_glory {

/// A form for orders that both games have.
class SharedDialog : public RefereeDialog {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    using RefereeDialog::RefereeDialog;

    [[nodiscard]] Overview overview() const { return overviewOf(game()); }
    [[nodiscard]] const Board& board() const { return overview().board; }
    [[nodiscard]] const Arrangements& arranged() const { return overview().arranged; }

    /// All or none.
    void playEach(const std::vector<SharedOrder>& orders, const QString& notice) const {
        std::vector<std::string> texts;
        for (const SharedOrder& order : orders) {
            texts.push_back(formatShared(board(), order));
        }
        playAll(texts, notice);
    }
};

} // namespace thorns::field_of_glory
