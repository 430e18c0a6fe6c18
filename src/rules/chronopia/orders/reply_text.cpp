#include "rules/chronopia/orders/reply_text.hpp"

#include "core/campaign/order_text.hpp"
#include "core/limits.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"

#include <map>

namespace thorns::chronopia {
namespace {

struct MailLine {
    /// How often it has been quoted.
    int depth = 0;
    std::string text;
};

std::string_view withoutBullet(std::string_view text) {
    const auto [word, rest] = firstWord(text);
    const bool isNumber = (word.ends_with('.') || word.ends_with(')')) &&
                          wholeNumber(word.substr(0, word.size() - 1));
    constexpr std::array<std::string_view, 8> marks{"-",  "*",   "•",    "·",
                                                    "PS", "PS:", "P.S.", "P.S.:"};
    return isNumber || std::ranges::count(marks, word) > 0 ? rest : text;
}

std::vector<MailLine> mailLinesOf(std::string_view whole) {
    constexpr std::size_t mostLines = 20'000;
    if (whole.size() > limits::textBytes ||
        std::cmp_greater(std::ranges::count(whole, '\n'), mostLines)) {
        throw Refusal("The text is far longer than an order sheet can be. Keep only the orders.");
    }
    std::string text = replaced(replaced(std::string(whole), zeroWidthSpace, ""), "\xC2\xA0", " ");
    for (const char* markup : {"\r", "\\", "**", "[b]", "[/b]", "[*]", "[list]", "[/list]"}) {
        text = replaced(text, markup, "");
    }
    std::vector<MailLine> lines;
    int base = 0;
    for (std::string_view line : split(text, '\n')) {
        // Some programs and forums quote without marks.
        const std::string plain = folded(line);
        base +=
            plain == "original message" || plain.starts_with("from:") || plain.starts_with("[quote")
                ? 1
                : 0;
        int depth = base;
        for (; line.starts_with('>'); ++depth) {
            line = trimmed(line.substr(1));
        }
        line = line.starts_with("[quote")
                   ? line.substr(std::min(line.find(']'), line.size() - 1) + 1)
                   : line;
        const std::size_t end = line.find("[/quote]");
        base -= end != std::string_view::npos && base > 0 ? 1 : 0;
        lines.push_back({depth, std::string(withoutFirstWord(
                                    "please", withoutBullet(trimmed(line.substr(0, end)))))});
    }
    return lines;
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

bool isMailHeading(std::string_view text) {
    const std::string plain = folded(text);
    return plain.ends_with("wrote:") || plain == "original message" ||
           std::ranges::any_of(std::array{"from:", "to:", "sent:", "date:", "subject:"},
                               [&](const char* it) { return plain.starts_with(it); });
}

class ReplyReader {
public:
    ReplyReader(const Scenario& scenario, std::optional<PlayerId> player)
        : scenario_(scenario), player_(player) {}

    ReplyText read(std::string_view text) {
        for (const MailLine& line : mailLinesOf(text)) {
            take(line);
        }
        const auto newest = std::ranges::find_if(
            byDepth_, [](const auto& it) { return it.second.passes || !it.second.orders.empty(); });
        // An answer that stands above a blank form is for that form.
        const auto form =
            std::find_if(newest != byDepth_.end() ? newest : byDepth_.begin(), byDepth_.end(),
                         [](const auto& it) { return it.second.sender.has_value(); });
        ReplyText result = newest != byDepth_.end() ? newest->second : ReplyText{};
        if (form != byDepth_.end()) {
            result.sender = form->second.sender;
            // A player may answer any old message, so only a form that was filled in has a turn.
            result.turn = form == newest ? form->second.turn : std::nullopt;
        }
        for (auto older = newest; older != byDepth_.end() && ++older != byDepth_.end();) {
            if (older == form && result.quotedOrders.empty() && !older->second.orders.empty()) {
                result.quotedOrders = older->second.orders;
                result.quotedFormTurn = older->second.turn;
                break;
            }
            std::ranges::copy(older->second.orders, std::back_inserter(result.quotedOrders));
        }
        for (auto newer = byDepth_.begin(); newest != byDepth_.end() && newer != newest; ++newer) {
            for (const std::string& line : newer->second.remarks) {
                (namesAHex(line) ? result.afterthoughts : result.remarks).push_back(line);
            }
        }
        return result;
    }

private:
    [[nodiscard]] bool parses(const std::string& text) const {
        try {
            (void)parseSheetLine(scenario_, player_.value_or(PlayerId{}), text);
            return true;
        } catch (const Refusal&) {
            return false;
        }
    }

    /// "Give my regards to Bob" is no attempt at an order, but "mvoe 1 to C4" is.
    [[nodiscard]] bool isMeantAsOrder(const std::string& text) const {
        const std::string verb = folded(text.substr(0, text.find_first_of(" \t:")));
        const bool hasFigures = text.find_first_of("0123456789:") != std::string::npos;
        if (form_ || isChoiceWithCondition(text)) {
            return true;
        }
        if (verb == "if" || verb == "when") {
            const auto [condition, choice] = firstWord(firstWord(text).rest);
            if (std::ranges::count(meetingVerbs, folded(cutLastWord(text).after)) > 0) {
                return true;
            }
            return (condition.ends_with(':') || condition.ends_with(',') || parses(text)) &&
                   (folded(condition).starts_with("attack") ||
                    nearestName(firstWord(choice).word, sheetVerbs()) ||
                    std::ranges::count(sheetVerbs(), folded(firstWord(choice).word)) > 0);
        }
        if (std::ranges::count(sheetVerbs(), verb) > 0) {
            return hasFigures || parses(text);
        }
        constexpr std::size_t longWord = 6;
        return verb.size() > 3 && nearestName(verb, sheetVerbs()) &&
               (namesAHex(text) ||
                (verb.size() > longWord && (hasFigures || verb.size() == text.size())));
    }

    /// An answer may stand under its line of the form, and not in it.
    [[nodiscard]] std::string completed(const std::string& answer, const std::string& blank) const {
        const std::string filled = replaced(blank, "?", answer);
        return std::ranges::count(blank, '?') == 1 && parses(filled) ? filled : answer;
    }

    void openForm(const MailLine& line) {
        form_ = line.depth;
        inReport_ = false;
        signature_.reset();
        const std::optional<Halves> cut = cutAt(
            withoutFirstWord("of", trimmed(std::string_view(line.text).substr(formOpening.size()))),
            "for");
        ReplyText& part = byDepth_[line.depth];
        try {
            if (cut && !part.sender) {
                part.sender = scenario_.playerNamed(cut->before);
                part.turn = wholeNumber(withoutFirstWord("turn", cut->after));
            }
        } catch (const Refusal&) {
            // The referee names the player instead.
        }
    }

    /// Whether the line is the rest of an order that a mail program has wrapped.
    [[nodiscard]] bool continues(const std::string& order, const std::string& line) const {
        constexpr std::size_t wrappedFrom = 55;
        constexpr std::size_t longestJoined = 8000;
        return order.size() < longestJoined && !parses(line) &&
               (std::string_view(",;:").find(order.back()) != std::string_view::npos ||
                ((order.size() >= wrappedFrom || !parses(order)) && parses(order + " " + line)) ||
                (lastLength_ >= wrappedFrom && !parses(order) &&
                 line.find_first_of("0123456789") != std::string::npos));
    }

    void take(const MailLine& line) {
        const std::string& text = line.text;
        const std::optional<int> open = std::exchange(openOrder_, std::nullopt);
        if (text.starts_with(formOpening)) {
            return openForm(line);
        }
        if (text.starts_with(formClosing)) {
            form_.reset();
            return;
        }
        inReport_ = inReport_ || (text.starts_with("For the ") && text.ends_with(" only."));
        signature_ = text == "--" ? std::optional(line.depth)
                                  : (signature_ == line.depth ? signature_ : std::nullopt);
        if (inReport_ || text.empty() || text == "--" || isMailHeading(text)) {
            return;
        }
        const std::string blank = std::exchange(lastBlank_, isBlankLine(text) ? text : "");
        if (!lastBlank_.empty()) {
            return;
        }
        const int depth = form_.value_or(line.depth);
        ReplyText& part = byDepth_[depth];
        const std::string order = completed(
            std::string(trimmed(std::string_view(text).substr(0, text.find_last_not_of(".!") + 1))),
            line.depth < depth ? blank : "");
        if (order.empty() || (signature_ && !parses(order))) {
            return;
        }
        if (open == depth && continues(part.orders.back(), order)) {
            part.orders.back() += " " + order;
        } else if (folded(order) == "no orders" || folded(order) == "pass") {
            part.passes = true;
            return;
        } else if (!signature_ && isMeantAsOrder(order)) {
            part.orders.push_back(order);
        } else {
            part.remarks.push_back(text);
            return;
        }
        openOrder_ = depth;
        lastLength_ = text.size();
    }

    const Scenario& scenario_;
    std::optional<PlayerId> player_;
    std::map<int, ReplyText> byDepth_;
    /// These three are depths.
    std::optional<int> form_;
    std::optional<int> signature_;
    std::optional<int> openOrder_;
    std::string lastBlank_;
    std::size_t lastLength_ = 0;
    bool inReport_ = false;
};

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

ReplyText readReplyText(const Scenario& scenario, std::string_view text,
                        std::optional<PlayerId> player) {
    return ReplyReader(scenario, player).read(text);
}

} // namespace thorns::chronopia
