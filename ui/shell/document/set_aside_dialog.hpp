#pragma once

#include "core/campaign/campaign.hpp"

#include <QCoreApplication>
#include <QDialog>

namespace thorns {

/// The steps of a file that could no longer be played, to read and copy.
class SetAsideDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SetAsideDialog)

public:
    SetAsideDialog(const std::vector<SetAside>& lists, QWidget* parent);
};

} // namespace thorns
