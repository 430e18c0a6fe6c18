#pragma once

#include "shell/actions.hpp"
#include "shell/document/document.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns {

/// The buttons that end every visit.
class PostButtons : public Column {
    Q_DECLARE_TR_FUNCTIONS(PostButtons)

public:
    PostButtons(Document& document, const Actions& actions);
};

} // namespace thorns
