#include "rules/field_of_glory/sentences/tokens.hpp"

#include "core/limits.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>
#include <limits>

namespace thorns::field_of_glory {
namespace {

bool isDigit(char32_t point) {
    return point >= U'0' && point <= U'9';
}

bool isPartOfWord(char32_t point) {
    const bool symbol = point == U'×' || (point >= 0x2000 && point <= 0x2BFF) || point >= 0x1F000;
    return isDigit(point) || (point >= U'a' && point <= U'z') || (point >= U'A' && point <= U'Z') ||
           (point >= 0xC0 && !symbol && point != 0xFEFF);
}

/// Empty for a space.
std::string markFor(std::string_view character, char32_t point) {
    if (point == U'-' || point == U'−' || (point >= 0x2010 && point <= 0x2015)) {
        return "-";
    }
    if (point == U'’' || point == U'‘' || point == U'`') {
        return "'";
    }
    if (point == U'→' || point == U'⇒' || point == U'➔' || point == U'➜') {
        return "=>";
    }
    const bool blank = point <= U' ' || point == U'_' || point == U'*' || point == 0xA0 ||
                       (point >= 0x2000 && point <= 0x200D) || point == 0x202F || point == 0xFEFF;
    return blank ? "" : std::string(character);
}

/// Words and marks. A word may have digits, as a player's name may.
std::vector<Token> piecesOf(std::string_view line) {
    std::vector<Token> pieces;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t from = line.size() - rest.size();
        const std::string_view character = takeCharacter(rest);
        const char32_t point = codePoints(character).front();
        const std::size_t to = from + character.size();
        const bool touches = !pieces.empty() && pieces.back().to == from;
        const bool inWord = touches && pieces.back().kind == Token::Kind::Word;
        if (inWord && (isPartOfWord(point) || character == zeroWidthSpace)) {
            pieces.back().text += folded(character);
            pieces.back().to = to;
        } else if (isPartOfWord(point)) {
            pieces.push_back({Token::Kind::Word, folded(character), from, to, 0, {}, {}});
        } else if (point == U'>' && touches && pieces.back().is("= -")) {
            pieces.back().text = "=>";
            pieces.back().to = to;
        } else if (std::string mark = markFor(character, point); !mark.empty()) {
            pieces.push_back({Token::Kind::Mark, std::move(mark), from, to, 0, {}, {}});
        }
    }
    return pieces;
}

/// How many pieces from `start` on spell a name, or 0. Hyphens inside it count for nothing.
std::size_t lengthOfMatch(const std::vector<Token>& pieces, std::size_t start,
                          const std::vector<std::string>& words) {
    std::size_t at = start;
    for (const std::string& word : words) {
        while (at > start && at < pieces.size() && pieces[at].text == "-") {
            ++at;
        }
        if (at == pieces.size() || pieces[at].text != word) {
            return 0;
        }
        ++at;
    }
    return at - start;
}

/// "62", and "62to47" as three tokens. A word that starts with a letter stays whole.
void addWithNumbers(std::vector<Token>& tokens, const Token& piece) {
    if (piece.kind != Token::Kind::Word || piece.text.find_first_of("0123456789") != 0) {
        tokens.push_back(piece);
        return;
    }
    for (std::size_t at = 0; at < piece.text.size();) {
        const bool digits = isDigit(static_cast<unsigned char>(piece.text[at]));
        const std::size_t end =
            std::min(piece.text.size(), digits ? piece.text.find_first_not_of("0123456789", at)
                                               : piece.text.find_first_of("0123456789", at));
        // Folding changes lengths, so only the first part's place in the line is exact.
        Token& part = tokens.emplace_back(piece);
        part.kind = digits ? Token::Kind::Number : Token::Kind::Word;
        part.text = piece.text.substr(at, end - at);
        part.number = wholeNumber(part.text).value_or(std::numeric_limits<int>::max());
        at = end;
    }
}

/// Whether York is the town here, and not the faction. `next` is the piece after the name.
bool callsForPlace(const std::vector<Token>& before, const std::vector<Token>& pieces,
                   std::size_t next) {
    const Token none;
    const Token& last = before.empty() ? none : before.back();
    const Token& earlier = before.size() < 2 ? none : before[before.size() - 2];
    const Token& after = next < pieces.size() ? pieces[next] : none;
    return last.is(word::attacks) || last.is(word::gains) ||
           last.is("from at near between holds held after") ||
           (last.is("for of") && earlier.is("battle")) || (last.is("on") && earlier.is("attack")) ||
           (last.is(", and or") && earlier.kind == Token::Kind::Stronghold &&
            !after.is("( wins won inflicted lost")) ||
           (last.is(":") && after.is("to"));
}

} // namespace

bool Token::is(std::string_view list) const {
    if (kind != Kind::Word && kind != Kind::Mark) {
        return false;
    }
    for (std::size_t at = list.find(text); at != std::string_view::npos;
         at = list.find(text, at + 1)) {
        const std::size_t end = at + text.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

const Token& Tokens::operator[](int place) const {
    static const Token end;
    return place < 0 || place >= size() ? end : tokens_[static_cast<std::size_t>(place)];
}

int Tokens::find(std::string_view list, int start) const {
    while (start < size() && !(*this)[start].is(list)) {
        ++start;
    }
    return std::min(start, size());
}

std::string Tokens::typedText(int first, int end) const {
    end = std::min(end, size());
    return first >= end
               ? ""
               : line_.substr((*this)[first].from, (*this)[end - 1].to - (*this)[first].from);
}

std::string Tokens::between(int before, int after) const {
    const std::size_t from = (*this)[before].to;
    const std::size_t to = after < size() ? (*this)[after].from : line_.size();
    return from >= to ? "" : std::string(trimmed(std::string_view(line_).substr(from, to - from)));
}

bool Tokens::touchesNext(int place) const {
    return place >= 0 && place + 1 < size() && (*this)[place].to >= (*this)[place + 1].from;
}

Vocabulary::Vocabulary(const Board& board) {
    for (const Faction faction : bothSides) {
        for (const std::string& name : {board[faction].id, board[faction].name}) {
            add(name, {Token::Kind::Side, {}, 0, 0, 0, faction, {}});
        }
    }
    for (const StrongholdId id : board.all()) {
        for (const std::string& name : spellingsOf(board[id])) {
            add(name, {Token::Kind::Stronghold, {}, 0, 0, 0, {}, id});
        }
    }
}

void Vocabulary::addPlayer(Faction faction, const std::string& name) {
    // A name without a letter would be found in scores and punctuation.
    const bool hasLetter = std::ranges::any_of(
        codePoints(name), [](char32_t point) { return isPartOfWord(point) && !isDigit(point); });
    if (hasLetter) {
        add(name, {Token::Kind::Side, {}, 0, 0, 0, faction, {}});
    }
    // Every word of every line is tried against every name.
    const auto sides = std::ranges::count(names_, Token::Kind::Side,
                                          [](const Name& it) { return it.meaning.kind; });
    if (static_cast<std::size_t>(sides) > limits::threadPlayers) {
        names_.pop_back(); // the thread is read on after a refusal
        throw Refusal("The thread has more than " + grouped(limits::threadPlayers) +
                      " names for the two sides.");
    }
}

void Vocabulary::add(std::string_view name, const Token& meaning) {
    std::vector<std::string> words;
    for (const Token& piece : piecesOf(name)) {
        if (piece.text != "-") {
            words.push_back(piece.text);
        }
    }
    const auto same = std::ranges::find(names_, words, &Name::words);
    if (same == names_.end()) {
        names_.push_back({std::move(words), meaning});
    } else if (same->meaning.kind != meaning.kind) {
        same->place = (meaning.side ? same->meaning : meaning).stronghold;
        same->meaning = meaning.side ? meaning : same->meaning;
    } else if (same->meaning.side != meaning.side) {
        same->meaning.side.reset();
    }
}

Tokens Vocabulary::read(std::string_view line) const {
    const std::vector<Token> pieces = piecesOf(line);
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < pieces.size();) {
        const Name* longest = nullptr;
        std::size_t length = 0;
        for (const Name& name : names_) {
            if (const std::size_t match = lengthOfMatch(pieces, at, name.words); match > length) {
                longest = &name;
                length = match;
            }
        }
        if (longest == nullptr) {
            addWithNumbers(tokens, pieces[at++]);
            continue;
        }
        const bool isPlace = longest->place && callsForPlace(tokens, pieces, at + length);
        Token& token = tokens.emplace_back(
            isPlace ? Token{Token::Kind::Stronghold, {}, 0, 0, 0, {}, *longest->place}
                    : longest->meaning);
        token.from = pieces[at].from;
        at += length;
        token.to = pieces[at - 1].to;
    }
    return {std::string(line), std::move(tokens)};
}

} // namespace thorns::field_of_glory
