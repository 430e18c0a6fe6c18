#pragma once

#include "core/post/formats.hpp"

#include <QTextBrowser>

namespace thorns {

/// A post in the colours of the place that it is for, whatever the window's theme.
class PostPreview : public QTextBrowser {
    Q_OBJECT

public:
    PostPreview();

    void showParts(const std::vector<Post>& parts, const PostFormat& format);
    void scrollToPart(std::size_t index);

private:
    [[nodiscard]] QString htmlOf(const Post::Block& block, const PostFormat& format);

    int pictures_ = 0;
};

} // namespace thorns
