#pragma once

#include "shell/posts/publisher.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns {

/// The map at any moment and the chart, each to copy or to save.
class PicturesTab : public Column {
    Q_DECLARE_TR_FUNCTIONS(ForumDesk)

public:
    PicturesTab(const Document& document, const Publisher& publisher);

    /// Draws the map anew.
    std::function<void()> refresh;

private:
    [[nodiscard]] QWidget* cardFor(const Publisher::Picture& picture, const QString& name) const;

    const Publisher& publisher_;
};

} // namespace thorns
