#pragma once

#include "shell/posts/publisher.hpp"
#include "shell/widgets/controls.hpp"

class QPlainTextEdit;

namespace thorns {

class PostPreview;

struct PostChoice {
    PostKind kind = PostKind::Campaign;
    std::optional<int> year;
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
    [[nodiscard]] QWidget* buttonsFor(const Post& whole, const std::vector<Post>& parts);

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
