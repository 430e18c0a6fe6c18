#include "rules/field_of_glory/sentences/phrases.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/sentences/claim.hpp"
#include "rules/field_of_glory/sentences/numbers.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>
#include <array>

namespace thorns::field_of_glory {
namespace {

using Phrases = std::vector<Phrase>;
using PhraseSpan = std::span<const Phrase>;

constexpr std::string_view pronouns = "i me we us you he him she her they them myself opponent";
constexpr std::string_view armyWords = "army forces troops men host side";
/// They say how, and never whether.
constexpr std::string_view manner =
    "then finally again just now easily narrowly decisively soundly utterly heavily badly "
    "eventually completely comfortably convincingly slightly barely still very really narrow "
    "decisive crushing close great big hard clear heavy easy comfortable convincing resounding "
    "stunning glorious famous fine good nice fun tough tight long bloody bitter fierce brutal epic "
    "quick swift pyrrhic honourable honorable exciting well only total";

/// They say when, where or by what, and are left out wherever they stand.
constexpr auto asides = std::to_array<std::string_view>({
    "on|in|at|after|by|of? COUNT",
    "in our|their? GAME of|for|at PLACE",
    "in our|their? GAME",
    "at|near|outside PLACE",
    "yesterday|today|tonight",
    "last night|week|weekend",
    "this morning|afternoon|evening|week|weekend",
    "on DAY",
    "in end",
    "at|on turn|time limit",
    "at nightfall|dusk",
    "on points|time",
    "by ruling|forfeit|default|walkover|concession|resignation",
    "by|with? final? score|scoreline of",
    "managed|manages to",
    "went|goes on to",
});

Phrase phraseOf(const NumberRun& run, const Tokens& tokens) {
    Phrase phrase{Phrase::Kind::Count, run.first, run.end};
    phrase.percent = run.percent;
    if (run.kind == NumberRun::Kind::Pair) {
        phrase.kind = Phrase::Kind::Score;
        phrase.pair = {run.one, run.other, tokens[run.first - 1].is("( ["), run.loose};
    } else if (run.kind == NumberRun::Kind::Single) {
        phrase.kind = Phrase::Kind::Number;
        phrase.figure = {run.one, std::nullopt, Tally::Unsaid};
    }
    return phrase;
}

/// Gives each token, or run of numbers, a phrase of its own.
class Splitter {
public:
    Splitter(const Board& board, const Tokens& tokens) : board_(board), tokens_(tokens) {
        for (int at = 0; at < tokens.size(); ++at) {
            if (const std::optional<Faction> faction = capitalAt(at)) {
                capitalNamed_[*faction] = true;
            }
        }
    }

    Phrases read() {
        int at = 0;
        for (const NumberRun& run : numbersIn(tokens_)) {
            addWords(at, run.first);
            addNumbers(phraseOf(run, tokens_));
            at = run.end;
        }
        addWords(at, tokens_.size());
        return phrases_;
    }

private:
    [[nodiscard]] std::optional<Faction> capitalAt(int at) const {
        for (const Faction faction : bothSides) {
            if (tokens_.has(at, Token::Kind::Stronghold) &&
                tokens_[at].stronghold == board_[faction].capital &&
                !tokens_[at - 1].is("at for of from near") && !tokens_[at - 1].is(word::gains) &&
                !tokens_[at - 1].is(word::attacks)) {
                return faction;
            }
        }
        return std::nullopt;
    }

    void addNumbers(Phrase phrase) {
        if (phrase.figure && !phrases_.empty() && phrases_.back().figure) {
            // "45 12".
            phrase.kind = Phrase::Kind::Score;
            phrase.first = phrases_.back().first;
            phrase.pair = {phrases_.back().figure->percent, phrase.figure->percent, false, true};
            phrase.figure.reset();
            phrases_.pop_back();
        }
        phrases_.push_back(std::move(phrase));
    }

    /// Emoji, quotation marks, the stop in "vs." and the hyphen in "hard-fought".
    [[nodiscard]] bool isOrnament(int at) const {
        const Token& token = tokens_[at];
        const bool symbol =
            token.kind == Token::Kind::Mark && token.text.size() > 1 && !token.is("=> … • ·");
        const bool hyphen = token.is("-") && tokens_.has(at - 1, Token::Kind::Word) &&
                            tokens_.has(at + 1, Token::Kind::Word) && tokens_.touchesNext(at - 1) &&
                            tokens_.touchesNext(at);
        return symbol || hyphen || token.is("@ \" #") ||
               (token.kind == Token::Kind::Word && token.text.empty()) ||
               (token.is(".") && tokens_[at - 1].is("vs v def bt d div"));
    }

    void addWords(int first, int end) {
        for (int at = first; at < end; ++at) {
            Phrase phrase{Phrase::Kind::Word, at, at + 1, tokens_[at], sideAt(board_, tokens_, at)};
            if (!phrase.side && capitalNamed_[Faction::First] && capitalNamed_[Faction::Second]) {
                phrase.side = capitalAt(at);
            }
            if (phrase.side || phrase.is(pronouns) ||
                (phrase.is(armyWords) && tokens_[at - 1].is("my our his their"))) {
                phrase.kind = Phrase::Kind::Side;
                phrase.army = phrase.is(armyWords);
                if (!phrases_.empty() && phrases_.back().is("my our his their")) {
                    phrase.first = phrases_.back().first;
                    phrases_.pop_back();
                }
            } else if (phrase.token.kind == Token::Kind::Stronghold) {
                phrase.kind = Phrase::Kind::Place;
            }
            if (!isOrnament(at)) {
                phrases_.push_back(std::move(phrase));
            }
        }
    }

    const Board& board_;
    const Tokens& tokens_;
    PerSide<bool> capitalNamed_{};
    Phrases phrases_;
};

Tally tallyIn(PhraseSpan words) {
    const auto any = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](const Phrase& word) { return word.is(list); });
    };
    if (any(word::inflicts)) {
        return Tally::Inflicted;
    }
    return any(word::suffers) || any(word::toll) ? Tally::Suffered : Tally::Unsaid;
}

/// Makes one phrase of a side and what follows it: another of its names, its army, its number.
/// Each function gives the number of phrases at the start of `rest` that it took.
class SideJoiner {
public:
    SideJoiner(const Tokens& tokens, Phrase& side) : tokens_(tokens), side_(side) {}

    std::size_t join(PhraseSpan rest) {
        for (const auto part : {&SideJoiner::bracket, &SideJoiner::otherName, &SideJoiner::armyList,
                                &SideJoiner::allies, &SideJoiner::army, &SideJoiner::figure}) {
            if (const std::size_t taken = (this->*part)(rest); taken > 0) {
                side_.end = rest[taken - 1].end;
                return taken + join(rest.subspan(taken));
            }
        }
        return 0;
    }

private:
    [[nodiscard]] bool changesSense(const Phrase& phrase) const {
        return phrase.kind == Phrase::Kind::Score || isVerdictWord(tokens_, phrase.first) ||
               phrase.is(word::doubt) || phrase.is(word::denial);
    }

    /// A word with a capital letter, as in the name of an army list.
    [[nodiscard]] bool isProperName(const Phrase& phrase) const {
        return phrase.kind == Phrase::Kind::Place ||
               (phrase.token.kind == Token::Kind::Word && phrase.kind == Phrase::Kind::Word &&
                tokens_.typedText(phrase.first, phrase.end) != phrase.token.text &&
                !changesSense(phrase));
    }

    void take(const Phrase& number, PhraseSpan words) {
        side_.figure = {number.figure->percent, std::nullopt, tallyIn(words)};
        side_.percent = number.percent;
    }

    std::size_t bracket(PhraseSpan rest) {
        constexpr std::size_t longest = 24;
        if (rest.empty() || !rest[0].is("( [")) {
            return 0;
        }
        rest = rest.first(std::min(rest.size(), longest));
        const auto close =
            std::ranges::find_if(rest, [](const Phrase& it) { return it.is(") ]"); });
        const PhraseSpan inside(rest.begin() + 1, close);
        const auto any = [&](const auto& test) { return std::ranges::any_of(inside, test); };
        if (close == rest.end() || any([&](const Phrase& it) { return changesSense(it); })) {
            return 0;
        }
        const bool pairing = any([](const Phrase& it) { return it.is(word::versus); });
        if (!pairing && !inside.empty() && inside[0].side && !side_.side) {
            side_.side = inside[0].side;
        }
        if (!pairing && any([&](const Phrase& it) { return it.side && it.side != side_.side; })) {
            refuseIfCrossed(inside);
            return 0;
        }
        const auto number = std::ranges::find(inside, Phrase::Kind::Number, &Phrase::kind);
        const bool understood = std::ranges::all_of(inside, [&](const Phrase& it) {
            return it.kind != Phrase::Kind::Word ||
                   it.is(", ; : - = of the with allies attacker defender") || it.is(word::versus) ||
                   tallyIn({&it, 1}) != Tally::Unsaid || isProperName(it);
        });
        if (number == inside.end()) {
            // Before its verb or score, a bracket can only describe the side.
            const bool describes =
                understood || lengthInForm("BEATS|WINS|LOSES|DRAW|SCORE", {close + 1, rest.end()});
            return describes && tallyIn(inside) == Tally::Unsaid ? inside.size() + 2 : 0;
        }
        if (!understood || pairing || side_.figure ||
            std::ranges::count(inside, Phrase::Kind::Number, &Phrase::kind) > 1) {
            return 0;
        }
        take(*number, inside);
        return inside.size() + 2;
    }

    /// "PlayerA (Antioch)", where PlayerA plays the other side, belongs to another game.
    void refuseIfCrossed(PhraseSpan inside) const {
        if (side_.side && inside[0].side == enemyOf(*side_.side) &&
            !lengthInForm("SIDE '", inside)) {
            throw Refusal(inQuotes(tokens_.typedText(side_.first, side_.first + 1)) + " and " +
                          inQuotes(tokens_.typedText(inside[0].first, inside[0].end)) +
                          " are on opposite sides in this campaign.");
        }
    }

    std::size_t otherName(PhraseSpan rest) {
        const std::size_t length = lengthInForm("playing|/|-? as? SIDE", rest).value_or(0);
        // "Alice vs Bob - Bob won" has two clauses.
        if (length > 0 && side_.side && rest[length - 1].side == side_.side &&
            !(rest[0].is("-") && isVerdictWord(tokens_, rest[length - 1].end))) {
            return length;
        }
        return lengthInForm("ii|iii|iv", rest).value_or(0);
    }

    /// "Kingdom of Jerusalem 1155-1291 AD": the game's army lists end in their years.
    std::size_t armyList(PhraseSpan rest) {
        const auto years = std::ranges::find_if_not(rest, [&](const Phrase& it) {
            return isProperName(it) || it.is("of and - ( )") ||
                   (it.token.kind == Token::Kind::Stronghold && it.side == side_.side);
        });
        const bool found = years != rest.end() && years->kind == Phrase::Kind::Count &&
                           isSpanOfYears(tokens_, years->first);
        return found ? static_cast<std::size_t>(years - rest.begin()) + 1 : 0;
    }

    /// "with Byzantine 1155-1204 AD allies".
    std::size_t allies(PhraseSpan rest) {
        const std::size_t list = lengthInForm("with", rest) ? armyList(rest.subspan(1)) : 0;
        return list > 0 && lengthInForm("allies|ally", rest.subspan(list + 1)) ? list + 2 : 0;
    }

    /// "'s army", "'s Crusaders", "- Kingdom 1155-1190 AD".
    std::size_t army(PhraseSpan rest) {
        if (!rest.empty() && rest[0].is(armyWords)) {
            side_.army = true;
            return 1;
        }
        const std::size_t owns = lengthInForm("' s|m|ve|re?", rest).value_or(0);
        const std::size_t start = owns > 0 ? owns : *lengthInForm("-?", rest);
        std::size_t end = start;
        while (end < rest.size() && isProperName(rest[end])) {
            ++end;
        }
        if (end > start && lengthInForm("COUNT", rest.subspan(end))) {
            return end + 1;
        }
        // In a headline every word has a capital, and so none is known to be a name.
        const bool headline =
            end < rest.size() && rest[end].token.kind == Token::Kind::Word &&
            tokens_.typedText(rest[end].first, rest[end].end) != rest[end].token.text;
        return owns > 0 && !headline ? end : owns;
    }

    std::size_t figure(PhraseSpan rest) {
        const std::size_t number = lengthInForm(":|=|-? NUMBER", rest).value_or(0);
        if (number == 0 || side_.figure) {
            return 0;
        }
        rest = rest.subspan(number - 1);
        const PhraseSpan words =
            rest.subspan(1, *lengthInForm("TOLL? INFLICTS|SUFFERS?", rest.subspan(1)));
        // In "Alice 20% lost to Bruno 45%" the word may be the verb.
        if (!words.empty() && !words.back().is("casualties losses inflicted incurred suffered") &&
            lengthInForm("to|by|against|SIDE|SCORE", rest.subspan(1 + words.size()))) {
            return 0;
        }
        take(rest[0], words);
        return number + words.size();
    }

    const Tokens& tokens_;
    Phrase& side_;
};

Phrases withSidesJoined(const Tokens& tokens, PhraseSpan rest) {
    Phrases joined;
    while (!rest.empty()) {
        Phrase phrase = rest.front();
        rest = rest.subspan(1);
        if (phrase.kind == Phrase::Kind::Side) {
            rest = rest.subspan(SideJoiner(tokens, phrase).join(rest));
            while (phrase.side && !phrase.figure && !joined.empty() &&
                   joined.back().is("as playing")) {
                phrase.kind = Phrase::Kind::Role;
                phrase.first = joined.back().first;
                joined.pop_back();
            }
        } else if (phrase.kind == Phrase::Kind::Place) {
            rest = rest.subspan(lengthInForm("( NUMBER|COUNT )", rest).value_or(0));
        } else if (phrase.is("( [") && lengthInForm("SCORE|NUMBER )|]", rest)) {
            phrase = rest.front();
            phrase.end = rest[1].end;
            rest = rest.subspan(2);
        }
        joined.push_back(std::move(phrase));
    }
    return joined;
}

bool isIdle(PhraseSpan phrases, std::size_t at) {
    const Phrase& phrase = phrases[at];
    const PhraseSpan rest = phrases.subspan(at + 1);
    const auto follows = [&](std::string_view list) { return at > 0 && phrases[at - 1].is(list); };
    return phrase.is(manner) || phrase.is("a an the another king prince") ||
           (phrase.is("fought earned deserved") && follows("hard well close closely")) ||
           (phrase.is("and ,") && follows(manner) && !rest.empty() && rest[0].is(manner)) ||
           (phrase.is("has have") && !lengthInForm("SIDE", rest)) ||
           (phrase.is("by with at") && lengthInForm("SCORE", rest));
}

Phrases withoutIdleWords(PhraseSpan phrases) {
    Phrases kept;
    for (std::size_t at = 0; at < phrases.size(); ++at) {
        if (!isIdle(phrases, at)) {
            kept.push_back(phrases[at]);
        }
    }
    return kept;
}

Phrases withoutAsides(PhraseSpan rest) {
    Phrases kept;
    while (!rest.empty()) {
        std::size_t length = 0;
        for (const std::string_view aside : asides) {
            length = std::max(length, lengthInForm(aside, rest).value_or(0));
        }
        if (length == 0) {
            kept.push_back(rest.front());
        }
        rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
    return kept;
}

} // namespace

std::vector<Phrase> phrasesOf(const Board& board, const Tokens& tokens) {
    return withoutAsides(withoutIdleWords(withSidesJoined(tokens, Splitter(board, tokens).read())));
}

} // namespace thorns::field_of_glory
