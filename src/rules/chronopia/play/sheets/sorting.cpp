#include "rules/chronopia/play/sheets/sorting.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <set>

namespace thorns::chronopia {
namespace {

bool saysNoOrders(const std::string& text) {
    return folded(text) == "no orders" || folded(text) == "pass";
}

class ReplySorter {
public:
    ReplySorter(const State& state, PlayerId player, const ReplyText& text,
                std::string_view ownWords)
        : state_(state), player_(player), text_(text), ownWords_(ownWords) {
        for (const ReplyText::Line& line : text.lines) {
            if (line.form) {
                (isOfThisTurn(*line.form) ? filledForms_ : oldForms_).insert(*line.form);
            }
        }
    }

    SortedReply sort() && {
        for (std::size_t place = 0; place < text_.lines.size(); ++place) {
            ReplyText::Line line = text_.lines[place];
            // A mail program may have wrapped a long order.
            if (place + 1 < text_.lines.size() && !parsed(line.text) &&
                !parsed(text_.lines[place + 1].text) &&
                parsed(line.text + " " + text_.lines[place + 1].text)) {
                line.text += " " + text_.lines[++place].text;
            }
            const bool isReportsTitle =
                place + 1 < text_.lines.size() && !parsed(line.text) &&
                text_.lines[place + 1].text == "For " + state_.the(player_) + " only";
            if (!isReportsTitle) {
                take(line);
            }
        }
        conclude();
        return std::move(result_);
    }

private:
    using Verdict = Reply::Line::Verdict;

    [[nodiscard]] bool isOfThisTurn(std::size_t form) const {
        return text_.forms[form].turn.value_or(state_.turn) == state_.turn;
    }
    [[nodiscard]] std::optional<SheetLine> parsed(const std::string& text) const {
        try {
            return parseSheetLine(*state_.scenario, player_, text);
        } catch (const Refusal&) {
            return std::nullopt;
        }
    }
    [[nodiscard]] std::string whyNoOrder(const std::string& text) const {
        try {
            (void)parseSheetLine(*state_.scenario, player_, text);
            return {};
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
    }
    void add(Verdict verdict, const std::string& text, std::string reason) {
        result_.lines.push_back({{verdict, text, std::move(reason)}});
    }

    void take(const ReplyText::Line& line) {
        const bool followsGreeting = std::exchange(lastWasGreeting_, false);
        const std::optional<SheetLine> order = parsed(line.text);
        // "withdraw" is an order by itself, and yet may answer "if attacked: ?".
        const bool mayAnswer = order ? line.under.starts_with("if") : !line.under.empty();
        const std::optional<SheetLine> answer =
            mayAnswer ? parsed(replaced(line.under, "?", line.text)) : std::nullopt;
        if (line.form && !isOfThisTurn(*line.form)) {
            add(Verdict::Unreadable, line.text,
                "It is in the form for turn " + std::to_string(*text_.forms[*line.form].turn) +
                    ".");
        } else if (saysNoOrders(line.text)) {
            passes_ = true;
        } else if (answer) {
            addOrder(line, *answer, "It is taken as the answer to the line above it.");
        } else if (order) {
            addOrder(line, *order, doubtAboutPlace(line));
        } else if (!line.form && (isGreeting(line.text) || line.text == state_[player_].name ||
                                  (followsGreeting && hasOrders_ && isBareName(line.text)))) {
            lastWasGreeting_ = !followsGreeting || isGreeting(line.text);
            add(Verdict::LeftOut, line.text, "It is a greeting or a sign-off.");
        } else if (!line.form && ownWords_.find(lettersOf(line.text)) != std::string_view::npos) {
            quotesReport_ = true;
        } else if (line.form || looksLikeOrder(line.text)) {
            add(Verdict::Unreadable, line.text, whyNoOrder(line.text));
        } else if (filledForms_.empty()) {
            add(Verdict::Unreadable, line.text,
                "It is no order, and may change what the others mean.");
        } else {
            add(Verdict::Unread, line.text, "It stands outside the form, and is no order.");
        }
    }

    [[nodiscard]] std::string doubtAboutPlace(const ReplyText::Line& line) const {
        if (line.form) {
            return filledForms_.size() > 1 ? "The text has more than one filled form." : "";
        }
        if (!filledForms_.empty()) {
            return "It stands outside the form.";
        }
        return line.hasQuoteMark || quotesReport_ ? "It may be quoted from an earlier message."
                                                  : "";
    }

    void addOrder(const ReplyText::Line& line, const SheetLine& order, std::string doubt) {
        result_.isPostscript = line.isPostscript && (!hasOrders_ || result_.isPostscript);
        hasOrders_ = true;
        add(doubt.empty() ? Verdict::Held : Verdict::Doubtful, line.text, std::move(doubt));
        result_.lines.back().order = order;
    }

    void conclude() {
        if (!oldForms_.empty() && !hasOrders_ && !passes_) {
            throw Refusal("This is the form for turn " +
                          std::to_string(*text_.forms[*oldForms_.begin()].turn) +
                          ", and the campaign is in turn " + std::to_string(state_.turn) +
                          ". If the orders are meant for this turn, correct that number.");
        }
        if (!hasOrders_ && !passes_ &&
            std::ranges::none_of(result_.lines, [](const SortedReply::Line& it) {
                return it.shown.verdict == Verdict::Unreadable;
            })) {
            throw Refusal("No order was found in the text. If the player gives none in this turn, "
                          "write: no orders");
        }
        for (SortedReply::Line& line : result_.lines) {
            if (passes_ && line.order) {
                line = {{Verdict::Unreadable, line.shown.text,
                         "The text also says \"no orders\". Delete that, if this line is meant."}};
            }
        }
        if (filledForms_.empty() && (quotesReport_ || !text_.forms.empty())) {
            result_.doubt = "The text quotes a report, and its form is not filled in. Check that "
                            "the orders are this turn's.";
        }
    }

    const State& state_;
    PlayerId player_;
    const ReplyText& text_;
    std::string_view ownWords_;
    /// Those that have any line filled in, of this turn and of others.
    std::set<std::size_t> filledForms_;
    std::set<std::size_t> oldForms_;
    bool passes_ = false;
    bool hasOrders_ = false;
    bool quotesReport_ = false;
    bool lastWasGreeting_ = false;
    SortedReply result_;
};

} // namespace

SortedReply sortReply(const State& state, PlayerId player, const ReplyText& text,
                      std::string_view ownWords) {
    return ReplySorter(state, player, text, ownWords).sort();
}

} // namespace thorns::chronopia
