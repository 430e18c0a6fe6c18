#include "rules/crown/import/thread_text.hpp"

#include "core/limits.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <array>

namespace thorns::crown {
namespace {

enum class Markup : std::uint8_t { None, Bbcode, Markdown };

struct Tag {
    std::string name;
    bool closes = false;
    bool hasValue = false;
    std::size_t length = 0;
};

/// Only tags that forums have, so that a name such as [CLAN]Bob stays whole.
std::optional<Tag> tagAtStartOf(std::string_view text) {
    static constexpr std::array<std::string_view, 30> known{
        "*",    "b",     "i",       "u",     "s",      "size",    "color", "font",  "list", "quote",
        "code", "url",   "img",     "email", "center", "left",    "right", "table", "tr",   "th",
        "td",   "plain", "spoiler", "hr",    "indent", "heading", "user",  "li",    "ol",   "ul"};
    constexpr std::size_t longestTag = 300;
    if (!text.starts_with('[')) {
        return std::nullopt;
    }
    const std::size_t end = text.substr(0, longestTag).find(']');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const bool closes = text[1] == '/';
    const std::string_view inside = text.substr(closes ? 2 : 1, end - (closes ? 2 : 1));
    const std::string_view name = inside.substr(0, inside.find_first_of("=:"));
    Tag tag{folded(firstWord(name).word), closes, inside.find('=') != std::string_view::npos,
            end + 1};
    // folded() would pass over the zero-width space that disarms a typed tag.
    const bool disarmed = name.find(zeroWidthSpace) != std::string_view::npos;
    const bool prose = !tag.hasValue && name.find(' ') != std::string_view::npos;
    return !disarmed && !prose && std::ranges::find(known, tag.name) != known.end()
               ? std::optional(std::move(tag))
               : std::nullopt;
}

bool isRule(std::string_view line, std::string_view marks) {
    return !line.empty() && line.find_first_not_of(marks) == std::string_view::npos;
}

Markup markupOf(const std::vector<std::string_view>& lines) {
    // Our plain text escapes nothing, so brackets and stars in it belong to names.
    if (lines.size() > 1 && isRule(lines[1], "=") && lines[1].size() == displayWidth(lines[0])) {
        return Markup::None;
    }
    Markup markup = Markup::None;
    bool inCode = false;
    for (const std::string_view line : lines) {
        // Nothing is escaped in Markdown's code blocks.
        inCode = inCode != (line == "```");
        if (inCode && markup == Markup::Markdown) {
            continue;
        }
        for (std::size_t at = line.find('['); at != std::string_view::npos;
             at = line.find('[', at + 1)) {
            const std::optional<Tag> tag = tagAtStartOf(line.substr(at));
            if (tag && (tag->closes || tag->name == "*") && (at == 0 || line[at - 1] != '\\')) {
                return Markup::Bbcode;
            }
        }
        if (line.starts_with("# ") || line.starts_with("## ") ||
            line.find("**") != std::string_view::npos) {
            markup = Markup::Markdown;
        }
    }
    return markup;
}

std::string withoutMarkdown(std::string_view text) {
    if (isRule(firstWord(text).word, "#")) {
        text = firstWord(text).rest;
    }
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("**") || text.starts_with("__")) {
            text.remove_prefix(2);
            continue;
        }
        if (text.size() > 1 && text.front() == '\\') {
            text.remove_prefix(1);
        }
        plain += takeCharacter(text);
    }
    return plain;
}

/// Takes off quote marks, a bullet and a list number, and the spaces that disarmed typed text.
void tidy(ThreadLine& line) {
    const std::string whole = replaced(replaced(line.text, zeroWidthSpace, ""), "\xC2\xA0", " ");
    std::string_view text = trimmed(whole);
    while (isRule(firstWord(text).word, ">")) {
        text = firstWord(text).rest;
    }
    constexpr std::array<std::string_view, 6> bullets{"-", "*", "•", "·", "–", "—"};
    if (const auto [word, rest] = firstWord(text);
        std::ranges::find(bullets, word) != bullets.end()) {
        line.listed = true;
        text = rest;
    }
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits > 0 && digits <= 3 && (text[digits] == '.' || text[digits] == ')') &&
        !wholeNumber(text.substr(digits + 1, 1))) {
        line.listed = true;
        line.number = wholeNumber(text.substr(0, digits));
        text = trimmed(text.substr(digits + 1));
    }
    line.text = isRule(text, "-=_*`") || text == "---8<---" ? "" : text;
}

class BbcodeReader {
public:
    /// Adds a line, and one more for each list item that starts within it.
    void read(std::string_view text, std::vector<ThreadLine>& lines) {
        while (!text.empty()) {
            const std::optional<Tag> tag = tagAtStartOf(text);
            if (!tag) {
                lines.back().text += takeCharacter(text);
                continue;
            }
            text.remove_prefix(tag->length);
            if (tag->name == "list") {
                count_ = !tag->closes && tag->hasValue ? std::optional(0) : std::nullopt;
            } else if (tag->name == "td" || tag->name == "th") {
                lines.back().text += ' ';
            }
            const bool item = (tag->name == "*" || tag->name == "li") && !tag->closes;
            if ((item || tag->name == "list" || tag->name == "quote") &&
                !trimmed(lines.back().text).empty()) {
                lines.push_back({lines.back().line, {}, false, std::nullopt});
            }
            if (item) {
                lines.back().listed = true;
                lines.back().number = count_ ? std::optional(++*count_) : std::nullopt;
            }
        }
    }

private:
    std::optional<int> count_;
};

} // namespace

std::vector<ThreadLine> threadLines(std::string_view thread) {
    if (static_cast<std::size_t>(std::ranges::count(thread, '\n')) > limits::threadLines) {
        throw Refusal("The text has more than the " + grouped(limits::threadLines) +
                      " lines that a thread may have. Keep only the post with the log.");
    }
    const std::vector<std::string_view> source = split(thread, '\n');
    const Markup markup = markupOf(source);
    BbcodeReader bbcode;
    std::vector<ThreadLine> lines;
    int place = 0;
    for (const std::string_view text : source) {
        lines.push_back({++place, {}, false, std::nullopt});
        if (markup == Markup::Bbcode) {
            bbcode.read(text, lines);
        } else {
            lines.back().text = markup == Markup::Markdown ? withoutMarkdown(text) : text;
        }
    }
    std::ranges::for_each(lines, tidy);
    return lines;
}

} // namespace thorns::crown
