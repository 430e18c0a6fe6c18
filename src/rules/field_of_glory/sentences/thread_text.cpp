#include "rules/field_of_glory/sentences/thread_text.hpp"

#include "core/limits.hpp"
#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/direction.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace thorns::field_of_glory {
namespace {

/// Only Markdown has escapes. Prose may have no markup but a pair of stars here and there.
enum class Markup : std::uint8_t { OurPlainText, Prose, Bbcode, Markdown };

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

bool isLetterOrDigit(std::string_view text, std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0);
}

/// Where the first words in bold open and close. Other stars belong to a name or a note.
std::optional<std::pair<std::size_t, std::size_t>> starsAround(std::string_view text) {
    std::optional<std::size_t> open;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text.substr(at).starts_with("**")) {
            if (open && at > *open + 2 && text[at - 1] != ' ' && !isLetterOrDigit(text, at + 2)) {
                return std::pair(*open, at);
            }
            if ((at == 0 || !isLetterOrDigit(text, at - 1)) && at + 2 < text.size() &&
                text[at + 2] != ' ') {
                open = at;
            }
            ++at;
        }
    }
    return std::nullopt;
}

Markup markupOf(const std::vector<std::string_view>& lines) {
    // Our plain text escapes nothing, so brackets and stars in it belong to names.
    if (lines.size() > 1 && isRule(lines[1], "=") && lines[1].size() == displayWidth(lines[0])) {
        return Markup::OurPlainText;
    }
    // One line in bold proves little, but one heading does.
    int signsOfMarkdown = 0;
    bool inCode = false;
    for (const std::string_view line : lines) {
        // Nothing is escaped in Markdown's code blocks.
        inCode = inCode != (line == "```");
        if (inCode && signsOfMarkdown > 0) {
            continue;
        }
        for (std::size_t at = line.find('['); at != std::string_view::npos;
             at = line.find('[', at + 1)) {
            const std::optional<Tag> tag = tagAtStartOf(line.substr(at));
            if (tag && (tag->closes || tag->name == "*") && (at == 0 || line[at - 1] != '\\')) {
                return Markup::Bbcode;
            }
        }
        if (line.starts_with("# ") || line.starts_with("## ")) {
            signsOfMarkdown += 2;
        } else if (starsAround(line)) {
            ++signsOfMarkdown;
        }
    }
    return signsOfMarkdown > 1 ? Markup::Markdown : Markup::Prose;
}

std::string withoutBold(std::string_view text) {
    std::string plain;
    while (const auto stars = starsAround(text)) {
        const auto [open, close] = *stars;
        plain.append(text.substr(0, open)).append(text.substr(open + 2, close - open - 2));
        text.remove_prefix(close + 2);
    }
    return plain.append(text);
}

std::string withoutMarkdown(std::string_view line) {
    const std::string text =
        withoutBold(isRule(firstWord(line).word, "#") ? firstWord(line).rest : line);
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // <https://…> is a link, and ![](<https://…>) a picture.
        if (const std::size_t end = text[at] == '<' ? text.find_first_of("<> ", at + 1) : at;
            end > at && end < text.size() && text[end] == '>' &&
            isWebAddress(text.substr(at + 1, end - at - 1))) {
            const bool isPicture = plain.ends_with("![](");
            plain.resize(plain.size() - (isPicture ? 4 : 0));
            plain += text.substr(at + 1, end - at - 1);
            at = end + (isPicture ? 1 : 0);
            continue;
        }
        const bool escapes =
            text[at] == '\\' && std::ispunct(static_cast<unsigned char>(text[at + 1])) != 0;
        plain += text[at += escapes ? 1 : 0];
    }
    return plain;
}

/// Where [b], [i], [u] or [s] opens and is never closed, and so is part of a name such as [B]Bob.
std::set<const char*> unclosedTags(std::string_view thread) {
    std::map<std::string, std::vector<const char*>> open;
    for (std::size_t at = thread.find('['); at != std::string_view::npos;
         at = thread.find('[', at + 1)) {
        const std::optional<Tag> tag = tagAtStartOf(thread.substr(at));
        if (!tag || tag->name.size() != 1 || tag->name == "*") {
            continue;
        }
        if (std::vector<const char*>& places = open[tag->name]; !tag->closes) {
            places.push_back(&thread[at]);
        } else if (!places.empty()) {
            places.pop_back();
        }
    }
    std::set<const char*> unclosed;
    for (const auto& [name, places] : open) {
        unclosed.insert(places.begin(), places.end());
    }
    return unclosed;
}

/// Takes off quote marks, a bullet and a list number, and the spaces that disarmed typed text.
void tidy(ThreadLine& line) {
    const std::string whole =
        withoutIsolates(replaced(replaced(line.text, zeroWidthSpace, ""), "\xC2\xA0", " "));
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
    explicit BbcodeReader(std::string_view thread) : unclosed_(unclosedTags(thread)) {}

    /// Adds a line, and one more for each list item that starts within it.
    void read(std::string_view text, std::vector<ThreadLine>& lines) {
        while (!text.empty()) {
            const std::optional<Tag> tag = tagAtStartOf(text);
            if (!tag || unclosed_.contains(text.data())) {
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
    std::set<const char*> unclosed_;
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
    BbcodeReader bbcode(thread);
    std::vector<ThreadLine> lines;
    int place = 0;
    for (const std::string_view text : source) {
        lines.push_back({++place, {}, false, std::nullopt});
        if (markup == Markup::Bbcode) {
            bbcode.read(text, lines);
        } else if (markup == Markup::Markdown) {
            lines.back().text = withoutMarkdown(text);
        } else {
            lines.back().text = markup == Markup::Prose ? withoutBold(text) : text;
        }
    }
    std::ranges::for_each(lines, tidy);
    return lines;
}

} // namespace thorns::field_of_glory
