#pragma once

#include "shell/actions.hpp"
#include "shell/document.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns {

/// The buttons that end every visit.
class PostCard : public Column {
    Q_DECLARE_TR_FUNCTIONS(PostCard)

public:
    PostCard(Document& document, const Actions& actions);
};

} // namespace thorns
