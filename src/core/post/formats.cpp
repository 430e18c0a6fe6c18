#include "core/post/formats.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <array>

namespace thorns {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 4> htmlEntities{
    {{'<', "&lt;"}, {'>', "&gt;"}, {'&', "&amp;"}, {'"', "&quot;"}}};

template <const Writer& (*TheWriter)()>
std::string writeWith(const Post& post, const Assets& /*assets*/) {
    return TheWriter().write(post);
}

} // namespace

std::span<const PostFormat> postFormats() {
    using enum PostFormat::Medium;
    static constexpr std::array all{
        PostFormat{"phpbb", "phpBB", ".txt", ForumWithoutTables, 60'000, writeWith<phpbbWriter>,
                   true},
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
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text);
        length += character.size() == 4 || character == "\n" ? 2U : 1U;
    }
    return length;
}

std::size_t postLength(std::string_view text, const PostFormat& format) {
    std::size_t length = postLength(text);
    for (const char letter : format.countsEntities ? text : std::string_view()) {
        for (const auto& [escaped, entity] : htmlEntities) {
            length += letter == escaped ? entity.size() - 1 : 0;
        }
    }
    return length;
}

std::string written(const Post& post, const PostFormat& format, const Assets& assets) {
    std::vector<std::string> texts;
    for (const Post& part : partsOf(post, format)) {
        texts.push_back(format.write(part, assets));
    }
    return joined(texts, partSeparator);
}

} // namespace thorns
