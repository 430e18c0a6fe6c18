#include "rules/crown/import/claim.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/import/words.hpp"

namespace thorns::crown {
namespace {

class ClaimReader {
public:
    ClaimReader(const Board& board, const Tokens& tokens) : board_(board), tokens_(tokens) {}

    std::optional<Claim> read() {
        refuseCrossedSides();
        std::optional<Claim> agreed;
        std::optional<int> unread;
        for (int at = 0; at < tokens_.size(); ++at) {
            if (!isVerdictWord(tokens_, at)) {
                continue;
            }
            const std::optional<Claim> claim = claimAt(at);
            if (!claim) {
                unread = unread.value_or(at);
                continue;
            }
            refuseDoubt(at);
            if (agreed && claim != agreed) {
                throw Refusal("It says both that " + wording(*agreed) + " and that " +
                              wording(*claim) + ".");
            }
            agreed = claim;
        }
        if (!agreed && !unread) {
            return inFavourOf();
        }
        if (!agreed) {
            refuseDoubt(*unread);
            refuseUnnamed(*unread);
        }
        return agreed;
    }

private:
    [[nodiscard]] std::optional<Faction> side(int at) const { return sideAt(board_, tokens_, at); }
    [[nodiscard]] std::string wording(Claim claim) const {
        return claim.victor ? board_[*claim.victor].name + " won" : "it was a draw";
    }

    [[nodiscard]] bool endsSentence(int at) const {
        // Not the stop in "vs." or "def.", or in a number.
        return tokens_.has(at, Token::Kind::End) ||
               (tokens_[at].is(word::sentenceEnd) && !tokens_[at - 1].is("vs v def") &&
                !(tokens_[at].is(".") && tokens_.touchesNext(at)));
    }

    [[nodiscard]] int sentenceStart(int at) const {
        while (!endsSentence(at - 1)) {
            --at;
        }
        return at;
    }

    /// "PlayerA (Antioch)", where PlayerA plays the other side, belongs to another game.
    void refuseCrossedSides() const {
        for (int at = 0; at < tokens_.size(); ++at) {
            const std::optional<Faction> inside =
                tokens_[at + 1].is("( [") ? side(at + 2) : std::nullopt;
            if (inside && side(at) == enemyOf(*inside)) {
                throw Refusal(inQuotes(tokens_.typedText(at, at + 1)) + " and " +
                              inQuotes(tokens_.typedText(at + 2, at + 3)) +
                              " are on opposite sides in this campaign.");
            }
        }
    }

    void refuseDoubt(int verb) const {
        int end = verb;
        while (!endsSentence(end)) {
            ++end;
        }
        // "Amalric wins 50-5, who is next?" asks about something else.
        int comma = verb + 2;
        while (comma < end &&
               !(tokens_[comma].is(", ;") && tokens_.has(comma - 1, Token::Kind::Number))) {
            ++comma;
        }
        if (tokens_[end].is("?") && comma + 2 >= end) {
            throw Refusal("It is a question, not a result.");
        }
        for (int at = sentenceStart(verb); at < verb; ++at) {
            const bool month = tokens_[at].is("may") && (tokens_.has(at - 1, Token::Kind::Number) ||
                                                         tokens_.has(at + 1, Token::Kind::Number));
            const bool denies = tokens_[at].is(word::denial) && tokens_.find(", ;", at) > verb;
            if ((tokens_[at].is(word::doubt) && !month) || denies ||
                (tokens_[at].is("no") && at + 1 == verb)) {
                const int start = tokens_[at].is("t ll") ? std::max(at - 2, 0) : at;
                throw Refusal(inQuotes(tokens_.typedText(start, verb + 1)) +
                              " does not say how the battle ended.");
            }
        }
    }

    [[noreturn]] void refuseUnnamed(int verb) const {
        const std::string names = board_[Faction::First].name + ", " + board_[Faction::Second].name;
        const bool subject = subjectOf(verb).has_value();
        int stranger = subject ? afterFillers(verb + 1) : verb - 1;
        while (!subject && tokens_[stranger].is(word::filler)) {
            --stranger;
        }
        const std::string typedName = tokens_.typedText(stranger, stranger + 1);
        const bool name = typedName != tokens_[stranger].text || (!subject && stranger == 0);
        if (tokens_.has(stranger, Token::Kind::Word) && name) {
            const std::vector known{board_[Faction::First].name, board_[Faction::Second].name};
            const std::optional<std::size_t> nearest = nearestName(typedName, known);
            throw Refusal(inQuotes(typedName) + " is not a faction or a player. " +
                          (nearest ? "Did you mean " + known[*nearest] + "?"
                                   : "Name " + names + " or one of their players."));
        }
        throw Refusal("It is not clear who won. Name " + names +
                      " or one of their players, as in \"" + board_[Faction::First].name +
                      " wins 62-47\".");
    }

    /// "62-47 to Amalric", "62-47 in favour of Amalric".
    [[nodiscard]] std::optional<Claim> inFavourOf() const {
        for (int at = 3; at < tokens_.size(); ++at) {
            const bool afterPair =
                tokens_[at - 2].is("-") && tokens_.has(at - 1, Token::Kind::Number);
            const bool favour = tokens_[at].is("favour favor") && tokens_[at - 1].is("in");
            if (((afterPair && tokens_[at].is("to")) || favour) && side(afterFillers(at + 1))) {
                refuseDoubt(at);
                return Claim{side(afterFillers(at + 1))};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] int afterFillers(int at) const {
        at += tokens_[at - 1].is("def") && tokens_[at].is(".") ? 1 : 0;
        while (tokens_[at].is(word::filler) || tokens_[at].is("of @ : = out off down")) {
            ++at;
        }
        return at;
    }

    /// The place of the side that does what the verb says.
    [[nodiscard]] std::optional<int> subjectOf(int verb) const {
        if (const int named = tokens_[verb - 2].is(",") ? verb - 3 : verb - 2;
            tokens_[verb - 1].is("who") && side(named)) {
            return named;
        }
        if (tokens_[verb].is(word::victory) || tokens_[verb].is(word::defeat)) {
            return ownerOf(verb);
        }
        if (tokens_[verb - 1].is("to") && !tokens_[verb - 2].is("managed manages on")) {
            return std::nullopt;
        }
        bool afterComma = false;
        bool inOwnClause = true;
        bool onlyFillers = true;
        int brackets = 0;
        for (int at = verb - 1; at >= sentenceStart(verb); --at) {
            const Token& token = tokens_[at];
            brackets += token.is(") ]") ? 1 : 0;
            brackets -= token.is("( [") && brackets > 0 ? 1 : 0;
            if (side(at)) {
                const Token& before = tokens_[tokens_[at - 1].is("the @") ? at - 2 : at - 1];
                const bool object = before.is(word::governs) || before.is(word::beats);
                if (!object && !before.is(word::versus)) {
                    // "Thanks Bob, won 48-20" is not Bob's victory.
                    const bool addressed =
                        afterComma && before.kind == Token::Kind::Word && !before.is(word::filler);
                    return inOwnClause || (!hasRivalBefore(at) && !addressed) ? std::optional(at)
                                                                              : std::nullopt;
                }
                // "Amalric vs Bohemond won" names no subject, and "against Bohemond won" may have
                // one.
                if (before.is(word::versus) && brackets == 0) {
                    return std::nullopt;
                }
            } else if (brackets > 0 || tokens_.has(at, Token::Kind::Number)) {
                continue;
            } else if (token.is(word::someoneElse) || token.is(word::versus)) {
                return std::nullopt;
            } else if (token.is(", ; : and but so")) {
                // "Well played Amalric, Carol wins": Carol is the subject.
                if (inOwnClause && !onlyFillers) {
                    return std::nullopt;
                }
                afterComma = inOwnClause ? token.is(", ; :") : afterComma;
                inOwnClause = false;
            } else if (!token.is(word::filler) && !token.is(word::leadIn)) {
                onlyFillers = false;
            }
        }
        return std::nullopt;
    }

    /// Whose victory or defeat. Any verb that we do not know could turn it round, as in "Bob
    /// avenged a defeat" or "Bob denied Alice victory", so only fillers may stand around the name.
    [[nodiscard]] std::optional<int> ownerOf(int noun) const {
        int at = noun - 1;
        while (!side(at) && (tokens_[at].is(word::filler) || tokens_[at].is(word::leadIn) ||
                             tokens_.has(at, Token::Kind::Number))) {
            --at;
        }
        const Token& before = tokens_[at - 1];
        const bool congratulated =
            before.is("to") && tokens_[at - 2].is("congrats congratulations");
        const bool plain = before.kind != Token::Kind::Word || before.is(word::filler);
        return side(at) && (plain || congratulated) ? std::optional(at) : std::nullopt;
    }

    [[nodiscard]] bool hasRivalBefore(int place) const {
        for (int at = sentenceStart(place); at < place; ++at) {
            if (side(at) == enemyOf(*side(place)) && !tokens_[at - 1].is(word::governs)) {
                return true;
            }
        }
        return false;
    }

    /// The side named after a word of a list, as in "victory for Amalric".
    [[nodiscard]] std::optional<Faction> sideAfter(int verb, std::string_view links) const {
        int at = verb + 1;
        while (tokens_.has(at, Token::Kind::Number) || tokens_[at].is("% goes went") ||
               (tokens_[at].is("- to") && tokens_.has(at + 1, Token::Kind::Number))) {
            ++at;
        }
        return tokens_[at].is(links) ? side(afterFillers(at + 1)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Claim> claimAt(int verb) const {
        const Token& token = tokens_[verb];
        if (token.is(word::draw)) {
            return Claim{};
        }
        const std::optional<int> place = subjectOf(verb);
        std::optional<Faction> named = place ? side(*place) : std::nullopt;
        bool won = !token.is(word::loses) && !token.is(word::defeat) && !token.is("down");
        const std::optional<Faction> object = side(afterFillers(verb + 1));
        if (token.is(word::beats) || (token.is("defeat") && side(verb + 1))) {
            return claimOfBeating(verb, named, object);
        }
        if (token.is(word::victory) || token.is(word::defeat)) {
            // A defeat is inflicted on the loser, and suffered to or by the victor.
            const bool blamed = !won && sideAfter(verb, "to by against");
            if (const std::optional<Faction> owner = sideAfter(
                    verb, won ? "for to by : is was = -" : "for on upon of : is was = -")) {
                named = owner;
            } else if (blamed && !named) {
                return std::nullopt;
            }
        } else if (const std::optional<Faction> agent = sideAfter(verb, "by")) {
            named = agent;
        } else if (named && named == sideAfter(verb, "over against to")) {
            throw Refusal("It names the same side as winner and loser.");
        }
        return named ? std::optional(Claim{won ? *named : enemyOf(*named)}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Claim> claimOfBeating(int verb, std::optional<Faction> subject,
                                                      std::optional<Faction> object) const {
        if (!subject) {
            return std::nullopt;
        }
        const std::optional<Faction> agent = sideAfter(verb, "by");
        if (subject == object || subject == agent) {
            throw Refusal("It names the same side as winner and loser.");
        }
        if (object || tokens_[verb + 1].is("him her them his their")) {
            return Claim{subject};
        }
        bool passive =
            agent || tokens_[verb].is("beaten broken") ||
            (tokens_[verb - 1].is("army") && tokens_[verb].is("routs routed breaks broke") &&
             (!tokens_.has(verb + 1, Token::Kind::Word) || tokens_[verb + 1].is("at first")));
        for (int at = verb - 1; tokens_[at].is(word::filler); --at) {
            passive = passive || tokens_[at].is(word::passive);
        }
        return passive ? std::optional(Claim{enemyOf(*subject)}) : std::nullopt;
    }

    const Board& board_;
    const Tokens& tokens_;
};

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
    // "Is winning" has not ended, and "sees" wins only with "off".
    const bool unfinished = (token.is("winning losing") && !tokens[place - 1].is(", and")) ||
                            (token.is("sees saw") && !tokens[place + 1].is("off"));
    if (token.is("down") && tokens[place - 1].is("goes went")) {
        return true;
    }
    if (token.is("takes took") && tokens[place + 1].is("it")) {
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
    for (const Faction faction : factions) {
        if (token.kind == Token::Kind::Stronghold && label &&
            token.stronghold == board[faction].capital) {
            return faction;
        }
    }
    return token.side;
}

std::optional<Claim> claimOf(const Board& board, const Tokens& tokens) {
    return ClaimReader(board, tokens).read();
}

} // namespace thorns::crown
