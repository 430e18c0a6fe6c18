#pragma once

#include "rules/chronopia/model/scenario.hpp"

#include <QWidget>

#include <functional>

namespace thorns::chronopia {

/// Shows what each column and row of a pasted list was taken for, and lets the referee change that.
/// Throws Refusal.
void previewArmyList(QWidget* parent, const Scenario& scenario, const Roster& known,
                     const std::string& text, std::function<void(const Roster&)> use);

} // namespace thorns::chronopia
