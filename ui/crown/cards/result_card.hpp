#pragma once

#include "crown/cards/panel.hpp"

namespace thorns::crown {

/// Takes each army's casualties, typed or from a pasted sentence, and shows what they mean.
class ResultCard : public Panel {
public:
    ResultCard(const Workbench& workbench, std::function<void()> toSetUp);

    /// Undo has just taken this battle's result back, and the fields will hold it, to be put right.
    [[nodiscard]] static bool takesUpUndoneResult(const Campaign& campaign);

private:
    void explain(Column& box, Score score) const;
};

} // namespace thorns::crown
