#include "rules/chronopia/orders/reply_text.hpp"

#include "core/campaign/order_text.hpp"
#include "core/limits.hpp"
#include "core/text/unicode.hpp"
#include "rules/chronopia/orders/pasted_line.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"

#include <utility>

namespace thorns::chronopia {
namespace {

/// Less a forum's tags, such as [b], [*] and [size=120]. A [quote] stays, to be asked about.
std::string withoutTags(std::string_view line) {
    constexpr std::array<std::string_view, 14> tags{"b",     "i",    "u",   "*",    "list",
                                                    "size",  "code", "tr",  "td",   "table",
                                                    "plain", "th",   "url", "color"};
    std::string plain;
    for (std::size_t open = line.find('['); open != line.npos; open = line.find('[')) {
        const std::size_t close = std::min(line.find_first_of("[]", open + 1), line.size());
        const std::string_view inside = line.substr(open + 1, close - open - 1);
        const std::string name = folded(inside.substr(0, inside.find('=')));
        const bool isTag = line.substr(close).starts_with(']') &&
                           std::ranges::count(tags, name.substr(name.starts_with('/') ? 1 : 0)) > 0;
        plain += line.substr(0, isTag ? open : close);
        line.remove_prefix(isTag ? close + 1 : close);
    }
    return plain.append(line);
}

std::string tidiedReply(std::string_view whole) {
    constexpr std::size_t mostLines = 20'000;
    if (whole.size() > limits::textBytes ||
        std::cmp_greater(std::ranges::count(whole, '\n'), mostLines)) {
        throw Refusal("The text is far longer than an order sheet can be. Keep only the orders.");
    }
    std::string text = replaced(withoutTags(whole), zeroWidthSpace, "");
    for (const auto& [from, to] : {std::pair("\xC2\xA0", " "),
                                   {"\xE2\x80\xAF", " "},
                                   {"\r", ""},
                                   {"\\", ""},
                                   {"**", ""},
                                   {" :", ":"}}) {
        text = replaced(std::move(text), from, to);
    }
    return text;
}

ReplyText::Form formOpenedBy(const Scenario& scenario, std::string_view line) {
    const std::optional<Halves> cut =
        cutAt(withoutFirstWord("of", trimmed(line.substr(formOpening.size()))), "for");
    try {
        return cut ? ReplyText::Form{scenario.playerNamed(cut->before),
                                     wholeNumber(withoutFirstWord("turn", cut->after))}
                   : ReplyText::Form{};
    } catch (const Refusal&) {
        return {}; // the referee names the player instead
    }
}

/// Takes "PS:" off a line, and returns whether it was there.
bool takePostscriptMark(std::string_view& line) {
    const std::size_t end = std::min(line.find_first_of(" :"), line.size());
    const bool isThere = folded(replaced(std::string(line.substr(0, end)), ".", "")) == "ps";
    line = isThere ? withoutBullet(line.substr(end)) : line;
    return isThere;
}

bool namesAHex(std::string_view text) {
    const std::string spaced =
        replaced(replaced(replaced(std::string(text), ",", " "), ".", " "), ":", " ");
    for (FirstWord cut = firstWord(spaced); !cut.word.empty(); cut = firstWord(cut.rest)) {
        const std::size_t digits = cut.word.find_first_of("0123456789");
        if (digits >= 1 && digits <= 2 && cut.word.size() <= digits + 2 &&
            wholeNumber(cut.word.substr(digits)) &&
            std::isalpha(static_cast<unsigned char>(cut.word.front())) != 0) {
            return true;
        }
    }
    return false;
}

bool isBlankLine(std::string_view text) {
    std::string shape;
    for (const char letter : text) {
        shape += letter >= '0' && letter <= '9' ? (shape.ends_with('#') ? "" : "#")
                                                : std::string(1, letter);
    }
    return std::ranges::count(blankLines(), shape) > 0;
}

/// A hex or a count, on a line that has no date, time or address.
bool hasFigureOfOrder(std::string_view line) {
    bool hasCount = false;
    for (FirstWord cut = firstWord(line); !cut.word.empty(); cut = firstWord(cut.rest)) {
        const std::string_view word = cut.word.substr(0, cut.word.find_last_not_of(",.") + 1);
        const std::size_t colon = word.find(':');
        if (word.find('@') != word.npos || wholeNumber(word) > 1900 ||
            (colon != word.npos && wholeNumber(word.substr(colon + 1, 2)))) {
            return namesAHex(line);
        }
        hasCount = hasCount || wholeNumber(replaced(std::string(word), "x", ""));
    }
    return hasCount || namesAHex(line);
}

} // namespace

const std::vector<std::string>& blankLines() {
    static const std::vector<std::string> lines{"spy in ?",
                                                "choose ?",
                                                "split #: ?",
                                                "move # to ?",
                                                "join ? and ?",
                                                "if attacking: ?",
                                                "if attacked: ?",
                                                "claim ?",
                                                "explore ?",
                                                "keep ?",
                                                "build ? in ?",
                                                "recruit #: ?, ? models, cost ?",
                                                "replace ?, ? models",
                                                "temple ?, standard",
                                                "train ?, ?",
                                                "study ?, ?",
                                                "give ?, ?",
                                                "hire spy in ?"};
    return lines;
}

std::optional<PlayerId> ReplyText::sender() const {
    const auto named =
        std::ranges::find_if(forms, [](const Form& it) { return it.sender.has_value(); });
    return named != forms.end() ? named->sender : std::nullopt;
}

ReplyText readReplyText(const Scenario& scenario, std::string_view text) {
    ReplyText read;
    ReplyText::Line next;
    const std::string tidied = tidiedReply(text);
    for (const std::string_view written : split(tidied, '\n')) {
        std::string_view line = withoutBullet(written);
        next.isPostscript = takePostscriptMark(line) || next.isPostscript;
        if (line.starts_with(formOpening)) {
            next.form = read.forms.size();
            read.forms.push_back(formOpenedBy(scenario, line));
        } else if (line.starts_with(formClosing)) {
            next.form.reset();
            next.under.clear();
        } else if (isBlankLine(line)) {
            next.under = next.form && std::ranges::count(line, '?') == 1 ? line : "";
        } else if (!line.empty()) {
            next.text = trimmed(line.substr(0, line.find_last_not_of(".!") + 1));
            next.hasQuoteMark = written.starts_with('>');
            read.lines.push_back(next);
            next.under.clear();
        }
    }
    return read;
}

bool isBareName(std::string_view line) {
    const auto isName = [](std::string_view word) {
        return word.find_first_of("0123456789:;?,") == word.npos &&
               (word.front() < 'a' || word.front() > 'z') &&
               std::ranges::count(sheetVerbs(), folded(word)) == 0 && folded(word) != "no";
    };
    const auto [first, second] = firstWord(line);
    return !first.empty() && isName(first) &&
           (second.empty() || (isName(second) && firstWord(second).rest.empty()));
}

bool isGreeting(std::string_view line) {
    // A longer one stands before any that it begins with.
    constexpr std::array<std::string_view, 24> greetings{
        "hi all",       "hi there",     "hello all",           "hi",           "hello",
        "hey",          "dear",         "greetings",           "good morning", "good evening",
        "cheers",       "thanks",       "many thanks",         "thank you",    "regards",
        "best regards", "kind regards", "best wishes",         "all the best", "best",
        "bye",          "yours",        "sent from my iphone", "sent from my"};
    const std::string words = replaced(replaced(std::string(line), ",", " "), "!", " ");
    return std::ranges::any_of(greetings, [&](std::string_view greeting) {
        std::string_view rest = trimmed(words);
        for (const std::string_view word : split(greeting, ' ')) {
            if (folded(firstWord(rest).word) != word) {
                return false;
            }
            rest = firstWord(rest).rest;
        }
        return rest.empty() || isBareName(rest);
    });
}

bool looksLikeOrder(std::string_view line) {
    const std::string verb = folded(line.substr(0, line.find_first_of(" \t:")));
    const bool isVerb = std::ranges::count(sheetVerbs(), verb) > 0 ||
                        (verb.size() > 3 && nearestName(verb, sheetVerbs()));
    const bool endsInChoice = std::ranges::count(meetingVerbs, folded(cutLastWord(line).after)) > 0;
    return hasFigureOfOrder(line) || isChoiceWithCondition(line) || endsInChoice ||
           (isVerb &&
            (verb.size() == line.size() || line.find_first_of("0123456789:,") != line.npos));
}

std::string lettersOf(std::string_view text) {
    std::string letters;
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text);
        letters += isLetterOrDigit(codePointOf(character)) ? character : "";
    }
    return letters;
}

} // namespace thorns::chronopia
