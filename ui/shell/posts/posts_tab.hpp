#pragma once

#include "shell/posts/publisher.hpp"
#include "shell/widgets/controls.hpp"

class QPlainTextEdit;

namespace thorns {

class PostPreview;

struct PostChoice {
    PostKind kind = PostKind::Campaign;
    std::optional<int> period;
    bool operator==(const PostChoice&) const = default;
};

/// Any post in any format: its preview beside its source, and a Copy button for each part.
class PostsTab : public Column {
    Q_DECLARE_TR_FUNCTIONS(ForumDesk)

public:
    PostsTab(Document& document, const Publisher& publisher, PostChoice first);

    void refresh();

private:
    void addChoice(const QString& name, PostChoice choice);

    void showSource(const std::vector<Post>& parts);
    void addCopyButtons(QHBoxLayout& line, const std::vector<Post>& parts);
    /// Shows one part at a time, with a button that copies it and goes on to the next.
    void addPager(QHBoxLayout& line, const std::vector<Post>& all);
    void addSaveButton(QHBoxLayout& line, const Post& whole, std::optional<int> period);

    Document& document_;
    const Publisher& publisher_;
    std::vector<PostChoice> choices_;
    QComboBox* kind_;
    QComboBox* format_;
    QLabel* advice_;
    PostPreview* preview_;
    QPlainTextEdit* source_;
    Slot* buttons_;
};

} // namespace thorns
