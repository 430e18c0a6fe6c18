#include "rules/field_of_glory/sentences/claim.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/sentences/clauses.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

std::string claimText(const Board& board, Claim claim) {
    return claim.victor ? board[*claim.victor].name + " won" : "it was a draw";
}

/// Whether words that we do not understand could undo a verdict: "if", "I hope", "Prediction:".
bool castsDoubt(const Tokens& tokens, const Clause& unknown, const Clause& verdict) {
    constexpr std::size_t shortClause = 4;
    const bool sameSentence = unknown.sentence == verdict.sentence;
    const bool isShort =
        unknown.phrases.size() <= shortClause && (sameSentence || !unknown.opener.is("and but ,"));
    if ((unknown.find(Phrase::Kind::Side) != nullptr && hasVerdictWord(tokens, unknown)) ||
        (isShort && (unknown.has(word::doubt) || unknown.has(word::denial)))) {
        return true;
    }
    if (!sameSentence || &unknown > &verdict) {
        return sameSentence && (unknown.phrases[0].is("if unless or provided") ||
                                (unknown.phrases.size() <= 2 && unknown.closer.is("?")));
    }
    const bool standsAlone = unknown.subordinate || verdict.opener.is("but") ||
                             (unknown.phrases[0].side && !unknown.closer.is(":"));
    return !standsAlone || unknown.has(word::doubt);
}

} // namespace

bool isVerdictWord(const Tokens& tokens, int place) {
    const Token& token = tokens[place];
    // "62% routed", "lost 38%" and "lost his general" count casualties.
    const bool afterFigure = tokens[place - 1].is("%") && token.is("routed lost loss broken");
    const bool beforeFigure =
        tokens.has(place + 1, Token::Kind::Number) && token.is("lost loses losing routed") &&
        !tokens[tokens[place + 2].is("%") ? place + 3 : place + 2].is("- to : /");
    const bool losesThing =
        token.is(word::loses) && tokens[place + 1].is("his her their a an only just some "
                                                      "many all most half back");
    // "Is winning" has not ended.
    const bool unfinished = token.text.ends_with("ing") && !tokens[place - 1].is(", and");
    if ((token.is("down") && tokens[place - 1].is("goes went")) ||
        (token.is("takes took") && tokens[place + 1].is("it")) ||
        (token.is("sees saw") && tokens[place + 1].is("off"))) {
        return true;
    }
    return !unfinished && !afterFigure && !beforeFigure && !losesThing &&
           (token.is(word::beats) || token.is(word::wins) || token.is(word::loses) ||
            token.is(word::victory) || token.is(word::defeat) || token.is(word::draw));
}

std::optional<Faction> sideAt(const Board& board, const Tokens& tokens, int place) {
    const Token& token = tokens[place];
    if (token.kind == Token::Kind::Side && !token.side) {
        throw Refusal(inQuotes(tokens.typedText(place, place + 1)) +
                      " fits both sides, so it does not say which is meant.");
    }
    // A capital is also a place: "gains Antioch" and "the battle for Antioch" name no side.
    const bool label =
        tokens[place - 1].is("( [") || tokens[place - 1].is(word::beats) ||
        (place == 0 && (tokens[place + 1].is(word::beats) || tokens[place + 1].is(word::wins)));
    for (const Faction faction : bothSides) {
        if (token.kind == Token::Kind::Stronghold && label &&
            token.stronghold == board[faction].capital) {
            return faction;
        }
    }
    return token.side;
}

bool hasVerdictWord(const Tokens& tokens, const Clause& clause) {
    return std::ranges::any_of(
        clause.phrases, [&](const Phrase& phrase) { return isVerdictWord(tokens, phrase.first); });
}

std::string whyNotUnderstood(const Board& board, const Tokens& tokens, const Clause& clause) {
    if (const Phrase* stranger = strangerIn(clause)) {
        const std::string name = tokens.typedText(stranger->first, stranger->end);
        const std::vector known{board[Faction::First].name, board[Faction::Second].name};
        const std::optional<std::size_t> nearest = nearestName(name, known);
        if (nearest || name != stranger->token.text) {
            return inQuotes(name) + " is not a faction or a player." +
                   (nearest ? " Did you mean " + known[*nearest] + "?" : "");
        }
    }
    return "The program does not understand " + inQuotes(clause.typedText(tokens)) +
           ", and does not guess.";
}

std::optional<Claim> claimIn(const Board& board, const Tokens& tokens,
                             const std::vector<Clause>& clauses) {
    std::optional<Claim> agreed;
    for (const Clause& clause : clauses) {
        const bool decides = clause.meaning == Meaning::Won || clause.meaning == Meaning::Lost;
        if (!decides && clause.meaning != Meaning::Drew) {
            continue;
        }
        if (clause.closer.is("?")) {
            throw Refusal("It is a question, not a result.");
        }
        if (decides && !clause.subject) {
            throw Refusal(inQuotes(clause.typedText(tokens)) + " names no faction or player.");
        }
        for (const Clause& other : clauses) {
            if (other.meaning == Meaning::Unknown && castsDoubt(tokens, other, clause)) {
                throw Refusal(whyNotUnderstood(board, tokens, other));
            }
        }
        Claim claim;
        if (decides) {
            claim.victor =
                clause.meaning == Meaning::Won ? *clause.subject : enemyOf(*clause.subject);
        }
        if (agreed && claim != agreed) {
            throw Refusal("It says both that " + claimText(board, *agreed) + " and that " +
                          claimText(board, claim) + ".");
        }
        agreed = claim;
    }
    for (const Clause& clause : clauses) {
        if (!agreed && clause.meaning == Meaning::Unknown && hasVerdictWord(tokens, clause)) {
            throw Refusal(whyNotUnderstood(board, tokens, clause));
        }
    }
    return agreed;
}

std::optional<Claim> claimOf(const Board& board, const Tokens& tokens) {
    const std::vector<Clause> clauses = clausesOf(board, tokens);
    const std::optional<Claim> claim = claimIn(board, tokens, clauses);
    const auto favoured = std::ranges::find(clauses, Meaning::Favoured, &Clause::meaning);
    return !claim && favoured != clauses.end() && favoured->subject ? Claim{favoured->subject}
                                                                    : claim;
}

} // namespace thorns::field_of_glory
