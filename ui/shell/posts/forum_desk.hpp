#pragma once

#include "shell/posts/posts_tab.hpp"

#include <QDialog>

namespace thorns {

/// Every post and picture of the open campaign. It deletes itself when closed.
class ForumDesk : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ForumDesk)

public:
    ForumDesk(Document& document, const Services& services, PostChoice first, const Viewer& reader,
              QWidget* parent);

private:
    QLabel* notice_;
    Publisher publisher_;
};

} // namespace thorns
