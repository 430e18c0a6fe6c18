#include "rules/chronopia/orders/army_list_line.hpp"

#include "core/campaign/order_text.hpp"
#include "core/text/unicode.hpp"
#include "rules/chronopia/orders/pasted_line.hpp"

#include <utility>

namespace thorns::chronopia {
namespace {

/// Takes "with a standard and a musician" off the line's end, and returns a cell for each.
std::vector<std::string> takeBearers(std::string& line) {
    std::vector<std::string> cells(bearers.size());
    for (bool goesOn = true; goesOn;) {
        const auto [before, last] = cutLastWord(trimmed(line));
        const std::string word = folded(replaced(replaced(std::string(last), ",", ""), ".", ""));
        const bool isBearer = word == "standard" || word == "banner" || word == "musician";
        const bool links =
            cells != std::vector<std::string>(bearers.size()) &&
            (word == "with" || word == "and" || word == "a" || word == "+" || word == "&");
        if (isBearer) {
            cells[indexOf(word == "musician" ? Bearer::Musician : Bearer::Standard)] = "yes";
        }
        goesOn = isBearer || links;
        line = goesOn ? std::string(before) : line;
    }
    return cells;
}

/// Takes "(wizard)" out of the line.
std::string takeKind(std::string& line) {
    const std::size_t open = line.find('(');
    const std::size_t close = line.find(')', open);
    if (close == std::string::npos) {
        return {};
    }
    std::string kind = line.substr(open + 1, close - open - 1);
    if (kind.find(' ') != std::string::npos || !namesACaster(kind)) {
        return {};
    }
    line.erase(open, close - open + 1);
    return kind;
}

/// With spaces for its brackets and dot leaders, and around each mark that has a meaning.
std::string spacedOut(std::string line) {
    line = replaced(std::move(line), "×", " x ");
    for (const char* mark : {"@", "=", "+"}) {
        line = replaced(std::move(line), mark, joined({"", mark, ""}, " "));
    }
    for (const char* mark : {"(", ")", "[", "]", ":", "\t", "–", "—", "…", "..", "__", "--"}) {
        line = replaced(std::move(line), mark, " ");
    }
    return line;
}

class UnitLineReader {
public:
    /// Returns whether the word fits.
    bool take(std::string_view written, std::string_view rest) {
        // What is left of a leader or a comma clings to the word.
        const std::size_t first = written.find_first_not_of("._-");
        if (first == std::string_view::npos) {
            return true;
        }
        const std::string_view bare =
            written.substr(first, written.find_last_not_of(",_") + 1 - first);
        const std::string word = folded(bare.substr(0, bare.find_last_not_of('.') + 1));
        const bool counts = word.size() > 1 && (word.starts_with('x') || word.ends_with('x'));
        if (const std::optional<int> number = pointsIn(counts ? replaced(word, "x", "") : word)) {
            return takeNumber(*number, counts, rest, word);
        }
        if (word == "@" || word == "=" ||
            (!cells_[Models].empty() && words_ > 0 && (word == "at" || word == "x"))) {
            next_ = word == "=" ? Total : Cost;
        } else if (word == "each" && last_ == Points) {
            std::swap(cells_[Cost], cells_[Points]);
        } else if (std::ranges::count(fillers, word) == 0 &&
                   std::ranges::any_of(codePoints(word), isLetterOrDigit)) {
            cells_[Name] += (words_++ == 0 ? "" : " ") + std::string(bare);
            // A word after the points is an option or a remark, and no part of the name.
            return !hasPoints();
        } else if (word == "&") {
            cells_[Name] += " &";
        }
        return word != "+" || rest.find_first_not_of(" +") == std::string_view::npos;
    }

    [[nodiscard]] std::vector<std::string> cells() const {
        constexpr int mostWords = 5;
        return hasPoints() && words_ > 0 && words_ <= mostWords ? cells_
                                                                : std::vector<std::string>{};
    }

private:
    enum Place : std::uint8_t { Name, Models, Cost, Total, Points };
    static constexpr std::array<std::string_view, 7> fillers{"x",      "pts",    "pt",  "p",
                                                             "points", "models", "each"};

    [[nodiscard]] bool hasPoints() const {
        return !(cells_[Cost] + cells_[Total] + cells_[Points]).empty();
    }

    bool takeNumber(int number, bool counts, std::string_view rest, const std::string& word) {
        const bool saysPoints = word.find('p') != std::string::npos ||
                                folded(firstWord(rest).word).starts_with("pt") ||
                                folded(firstWord(rest).word).starts_with("point");
        const bool isLast =
            words_ > 0 && rest.find_first_of("0123456789") == std::string_view::npos;
        last_ = counts ? Models : (next_ == Models && (isLast || saysPoints) ? Points : next_);
        const bool isNew = std::exchange(cells_[last_], std::to_string(number)).empty();
        next_ = cells_[Cost].empty() && cells_[Points].empty() ? Points : Total;
        return isNew;
    }

    std::vector<std::string> cells_ = std::vector<std::string>(Points + 1);
    Place next_ = Models;
    Place last_ = Name;
    int words_ = 0;
};

} // namespace

bool namesACaster(std::string_view kind) {
    return std::ranges::any_of(
        std::array{"caster", "wizard", "mage", "sorcer"},
        [plain = folded(kind)](const char* it) { return plain.find(it) != std::string::npos; });
}

std::vector<std::string> cellsOfLine(std::string_view line) {
    std::string rest(line);
    const std::string kind = takeKind(rest);
    rest = spacedOut(std::move(rest));
    const std::vector<std::string> hasBearers = takeBearers(rest);
    UnitLineReader reader;
    for (FirstWord cut = firstWord(rest); !cut.word.empty(); cut = firstWord(cut.rest)) {
        if (!reader.take(cut.word, cut.rest)) {
            return {};
        }
    }
    std::vector<std::string> cells = reader.cells();
    if (cells.empty() || line.find_first_of("?!") != std::string_view::npos) {
        return {};
    }
    cells.insert(cells.end(), hasBearers.begin(), hasBearers.end());
    cells.push_back(kind);
    return cells;
}

} // namespace thorns::chronopia
