#pragma once

#include "rules/field_of_glory/model/scenario.hpp"

#include <QComboBox>

namespace thorns::field_of_glory {

/// A drop-down list of the factions, and of the neutrals where a scenario can have them.
[[nodiscard]] QComboBox* ownerList(const QString& name, const Scenario& scenario, Faction chosen);
[[nodiscard]] Faction ownerIn(const QComboBox& list);

} // namespace thorns::field_of_glory
