#pragma once

#include "shell/document/document.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns {

/// Corrects the open campaign's title, and how its players are spelt.
class DetailsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(DetailsDialog)

public:
    DetailsDialog(Document& document, QWidget* parent);
};

} // namespace thorns
