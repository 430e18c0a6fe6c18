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
    return isNumber || word == "-" || word == "*" || word == "•" || word == "·" ? rest : text;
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
            std::ranges::copy(older->second.orders, std::back_inserter(result.quotedOrders));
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
        if (verb == "if" || verb == "when") {
            return folded(text).find("attack") < text.find_first_of(":,") &&
                   firstWord(text).rest.find(' ') >= text.find_first_of(":,") - verb.size() - 1;
        }
        if (std::ranges::count(sheetVerbs(), verb) > 0) {
            return form_ || hasFigures || parses(text);
        }
        return namesAHex(text) && (form_ || (verb.size() > 3 && nearestName(verb, sheetVerbs())));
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
        if (inReport_ || signature_ || text.empty() || isBlankLine(text)) {
            return;
        }
        const int depth = form_.value_or(line.depth);
        ReplyText& part = byDepth_[depth];
        const std::string order(
            trimmed(std::string_view(text).substr(0, text.find_last_not_of(".!") + 1)));
        if (open == depth && continues(part.orders.back(), order)) {
            part.orders.back() += " " + order;
        } else if (folded(order) == "no orders" || folded(order) == "pass") {
            part.passes = true;
            return;
        } else if (isMeantAsOrder(order)) {
            part.orders.push_back(order);
        } else {
            if (namesAHex(text)) {
                part.remarks.push_back(text);
            }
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
