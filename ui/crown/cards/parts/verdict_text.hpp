#pragma once

#include "rules/crown/model/state.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::crown {

/// Why a score is a victory or a draw, and what that is worth.
class VerdictText : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    VerdictText(const Board& board, const BattleResult& result);
};

} // namespace thorns::crown
