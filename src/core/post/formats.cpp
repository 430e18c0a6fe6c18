#include "core/post/formats.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <array>

namespace thorns {
namespace {

template <const Writer& (*TheWriter)()>
std::string writeWith(const Post& post, const Assets& /*assets*/) {
    return TheWriter().write(post);
}

/// Fills one part after another, a line at a time.
class Splitter {
public:
    explicit Splitter(const PostFormat& format) : format_(format), parts_(1) {}

    std::vector<Post> split(const Post& post) {
        for (const Post::Block& block : post.blocks) {
            if (const auto* heading = std::get_if<Post::Heading>(&block)) {
                // Held back, so that no part ends on a heading.
                heading_ = heading->text;
                headingIsWritten_ = false;
            } else if (const auto* list = std::get_if<Post::List>(&block)) {
                addList(*list);
            } else {
                add([&](Post& part) { part.add(block); });
            }
        }
        return std::move(parts_);
    }

private:
    void addList(const Post::List& list) {
        for (std::size_t index = 0; index < list.items.size(); ++index) {
            const auto append = [&](Post& part, Post::Item item) {
                if (index == 0 || lastList(part) == nullptr) {
                    part.add(Post::List{list.numbered, {}, list.first + static_cast<int>(index)});
                }
                lastList(part)->items.push_back(std::move(item));
            };
            const Post::Item& item = list.items[index];
            const auto whole = [&](Post& part) { append(part, item); };
            if (fitsAlone(whole)) {
                add(whole);
                continue;
            }
            add([&](Post& part) { append(part, item.text); });
            for (const Line& note : item.notes) {
                add([&](Post& part) { part.add(Post::Paragraph{note}); });
            }
        }
    }

    static Post::List* lastList(Post& part) {
        return part.blocks.empty() ? nullptr : std::get_if<Post::List>(&part.blocks.back());
    }

    [[nodiscard]] bool fits(const Post& part) const {
        return postLength(format_.write(part, {})) <= format_.limit;
    }

    [[nodiscard]] Post freshPart() const {
        Post part;
        if (heading_) {
            part.add(Post::Heading{headingIsWritten_ ? *heading_ + ", continued" : *heading_});
        }
        return part;
    }

    [[nodiscard]] bool fitsAlone(const std::function<void(Post&)>& addTo) const {
        Post part = freshPart();
        addTo(part);
        return fits(part);
    }

    void add(const std::function<void(Post&)>& addTo) {
        Post longer = parts_.back();
        if (heading_ && !headingIsWritten_) {
            longer.add(Post::Heading{*heading_});
        }
        addTo(longer);
        if (parts_.back().blocks.empty() || fits(longer)) {
            parts_.back() = std::move(longer);
        } else {
            addTo(parts_.emplace_back(freshPart()));
        }
        headingIsWritten_ = true;
    }

    const PostFormat& format_;
    std::vector<Post> parts_;
    std::optional<Line> heading_;
    bool headingIsWritten_ = false;
};

} // namespace

std::span<const PostFormat> postFormats() {
    using enum PostFormat::Medium;
    static constexpr std::array all{
        PostFormat{"phpbb", "phpBB", ".txt", ForumWithoutTables, 60'000, writeWith<phpbbWriter>},
        PostFormat{"xenforo", "XenForo", ".txt", Forum, 10'000, writeWith<xenforoWriter>},
        PostFormat{"discord", "Discord", ".txt", ForumWithoutTables, 2'000,
                   writeWith<discordWriter>},
        PostFormat{"markdown", "Markdown", ".md", Forum, 0, writeWith<markdownWriter>},
        PostFormat{"html", "Web page (HTML)", ".html", Page, 0, htmlPage},
        PostFormat{"text", "Plain text", ".txt", Text, 0, writeWith<textWriter>},
        PostFormat{"csv", "Spreadsheet (CSV)", ".csv", Spreadsheet, 0,
                   [](const Post& post, const Assets& /*assets*/) { return csvOf(post); }},
    };
    return all;
}

const PostFormat* findPostFormat(std::string_view id) {
    for (const PostFormat& format : postFormats()) {
        if (format.id == folded(id)) {
            return &format;
        }
    }
    return nullptr;
}

std::size_t postLength(std::string_view text) {
    std::size_t length = 0;
    for (const char32_t point : codePoints(text)) {
        length += point > 0xFFFF || point == U'\n' ? 2 : 1;
    }
    return length;
}

std::vector<Post> partsOf(const Post& post, const PostFormat& format) {
    if (format.limit == 0 || postLength(format.write(post, {})) <= format.limit) {
        return {post};
    }
    return Splitter(format).split(post);
}

std::string written(const Post& post, const PostFormat& format, const Assets& assets) {
    std::vector<std::string> texts;
    for (const Post& part : partsOf(post, format)) {
        texts.push_back(format.write(part, assets));
    }
    return joined(texts, partSeparator);
}

} // namespace thorns
