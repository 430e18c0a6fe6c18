#include "rules/crown/import/figures.hpp"

#include "rules/crown/import/claim.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

constexpr std::string_view percentSigns = "% percent pct pc";
constexpr std::string_view inflictedWords =
    "inflicted inflicts inflicting caused causes causing dealt deals dealing "
    "scored scores scoring kills killed";
constexpr std::string_view sufferedWords =
    "incurred incurs incurring suffered suffers suffering sustained sustains "
    "lost loses losing loss losses took takes taking taken received";
/// After a number, and where no verb says otherwise.
constexpr std::string_view sufferedNouns = "routed broken";
constexpr std::string_view countedBefore =
    "turn turns round game battle match year # no number version v page";
constexpr std::string_view countedAfter =
    "ad bc ce bce am pm utc gmt cet turn turns shield shields point points pts fp st nd rd th "
    "unit units day days week weeks hour hours minutes generals january february march april may "
    "june july august september october november december jan feb mar apr jun jul aug sep sept "
    "oct nov dec";

class FigureReader {
public:
    FigureReader(const Board& board, const Tokens& tokens) : board_(board), tokens_(tokens) {}

    Figures read() {
        for (int at = 0; at < tokens_.size(); ++at) {
            figures_.suffered =
                figures_.suffered || tokens_[at].is("incurred suffered sustained losses") ||
                (tokens_[at].is("casualties") && tokens_.find(inflictedWords) == tokens_.size());
            readLead(at);
            if (isNumber(at)) {
                at = readRun(at) - 1;
            }
        }
        figures_.singles = marked_.size() >= 2 ? marked_ : all_;
        if (!std::ranges::all_of(figures_.pairs, &Figures::Pair::loose)) {
            std::erase_if(figures_.pairs, [](const Figures::Pair& pair) { return pair.loose; });
        }
        return figures_;
    }

private:
    [[nodiscard]] bool isNumber(int at) const { return tokens_.has(at, Token::Kind::Number); }
    [[nodiscard]] int afterPercent(int number) const {
        return number + (tokens_[number + 1].is(percentSigns) ? 2 : 1);
    }

    void readLead(int at) {
        const std::optional<Faction> side = sideAt(board_, tokens_, at);
        const Token& next = tokens_[tokens_[at + 1].is("was is") ? at + 2 : at + 1];
        if (side && next.is("trailing trails trailed behind down")) {
            figures_.ahead = enemyOf(*side);
        } else if (side &&
                   (next.is("ahead leading leads led up") || tokens_[at - 2].is("favour favor") ||
                    (tokens_[at - 1].is("to") && tokens_[at - 3].is("-")))) {
            figures_.ahead = side;
        }
    }

    /// The number that a dash or the like joins to this one, if any.
    [[nodiscard]] std::optional<int> joinedTo(int number) const {
        int at = afterPercent(number);
        const bool fraction =
            tokens_[at].is(". ,") && tokens_.touchesNext(at - 1) && tokens_.touchesNext(at);
        if (!fraction && !tokens_[at].is("- to : / v vs versus x × against")) {
            return std::nullopt;
        }
        at += !fraction && tokens_[at + 1].is("- .") ? 2 : 1;
        return isNumber(at) ? std::optional(at) : std::nullopt;
    }

    /// Reads numbers that are joined to each other, and returns the place after them.
    int readRun(int first) {
        std::vector<int> run{first};
        while (const std::optional<int> next = joinedTo(run.back())) {
            // "62-47 - 25 turns" is a score and a remark, where "2026-12-25" is one date.
            if (run.size() == 2 && tokens_[*next - 1].is("- to : /") &&
                tokens_.touchesNext(run.back() - 1) && !tokens_.touchesNext(*next - 1)) {
                break;
            }
            run.push_back(*next);
        }
        const int end = afterPercent(run.back());
        const int before = tokens_[first - 1].is(":") ? first - 2 : first - 1;
        // "Game 3: 62-47" and "turn 24 - 62-47" count something, and then give the score.
        if (run.size() == 3 && !tokens_.touchesNext(run[1] - 1) &&
            tokens_.touchesNext(run[2] - 1)) {
            return run[1];
        }
        const bool counts = tokens_[first - 1].is(countedBefore) || tokens_[end].is(countedAfter);
        if (counts || tokens_[before].is("record series league standings")) {
            return end;
        }
        const bool fraction = std::ranges::any_of(
            run, [&](int at) { return at != first && tokens_[at - 1].is(". ,"); });
        const bool tooMuch =
            std::ranges::any_of(run, [&](int at) { return tokens_[at].number > Score::most; });
        if (fraction || tooMuch) {
            if (!figures_.impossible && (run.size() > 1 || end > first + 1)) {
                figures_.impossible = tokens_.typedText(first, end);
            }
        } else if (run.size() == 2) {
            addPair(run.front(), run.back(), end);
        } else if (run.size() == 1) {
            addSingle(first, end);
        }
        return end;
    }

    void addPair(int first, int second, int end) {
        const bool percent = end > second + 1;
        const bool loose = tokens_[second - 1].is(": / x ×") && !percent;
        if (!loose || !tokens_[first - 1].is("at on")) {
            figures_.pairs.push_back({tokens_[first].number, tokens_[second].number,
                                      tokens_[first - 1].is("( ["), loose});
        }
    }

    void addSingle(int at, int end) {
        const bool listNumber = at == 0 && tokens_[end].is(". )");
        if (tokens_[at - 1].is("+")) {
            figures_.margin = tokens_[at].number;
        } else if (!listNumber && !tokens_[at - 1].is("by")) {
            all_.push_back({tokens_[at].number, ownerOf(at, end), tallyOf(at, end)});
            if (end > at + 1 || all_.back().tally != Tally::Unsaid) {
                marked_.push_back(all_.back());
            }
        }
    }

    [[nodiscard]] std::optional<Faction> ownerOf(int number, int end) const {
        end += tokens_[end].is(inflictedWords) || tokens_[end].is(sufferedWords) ? 1 : 0;
        if (tokens_[end].is("for by") && sideAt(board_, tokens_, end + 1)) {
            return sideAt(board_, tokens_, end + 1);
        }
        // "Amalric beat Bohemond, inflicting 62%": the subject goes on doing things.
        const bool subjectGoesOn =
            tokens_[number - 1].text.ends_with("ing") || tokens_[number - 2].is("and but");
        std::optional<Faction> owner;
        for (int at = number - 1;
             at >= 0 && !(owner && (!subjectGoesOn || tokens_[at].is(". ! ; =>"))); --at) {
            if (const std::optional<Faction> side = sideAt(board_, tokens_, at)) {
                owner = side;
                if (at + 1 == number) {
                    break;
                }
            }
        }
        return owner;
    }

    [[nodiscard]] Tally tallyOf(int number, int end) const {
        const auto said = [&](int at) {
            if (tokens_[at].is(inflictedWords)) {
                return Tally::Inflicted;
            }
            return tokens_[at].is(sufferedWords) ? Tally::Suffered : Tally::Unsaid;
        };
        for (int at = number - 1;
             tokens_[at].is("only just of : = casualties") || said(at) != Tally::Unsaid; --at) {
            if (said(at) != Tally::Unsaid) {
                return said(at);
            }
        }
        end += tokens_[end].is("casualties") ? 1 : 0;
        return tokens_[end].is(sufferedNouns) ? Tally::Suffered : said(end);
    }

    const Board& board_;
    const Tokens& tokens_;
    Figures figures_;
    std::vector<Figures::Single> all_;
    std::vector<Figures::Single> marked_;
};

} // namespace

Figures figuresOf(const Board& board, const Tokens& tokens) {
    return FigureReader(board, tokens).read();
}

} // namespace thorns::crown
