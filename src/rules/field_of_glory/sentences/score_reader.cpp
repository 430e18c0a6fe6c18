#include "rules/field_of_glory/sentences/score_reader.hpp"

#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/field_of_glory/sentences/claim.hpp"
#include "rules/field_of_glory/sentences/clauses.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

using Pair = Figures::Pair;

constexpr const char* moreThanOneScore = "It gives more than one score.";

/// Small enough to be games won, or a day and a month.
bool isRecord(Pair pair) {
    return std::max(pair.first, pair.second) <= 31;
}

Score withHigher(Faction faction, int one, int other) {
    return Score::of(faction, std::max(one, other), std::min(one, other));
}

class ScoreReader {
public:
    ScoreReader(const Board& board, const Tokens& sentence, Faction attacker)
        : board_(board), tokens_(sentence), attacker_(attacker),
          duel_(board, {bothSides}, attacker), clauses_(clausesOf(board, sentence)) {
        forgetEarlierLeads();
        claim_ = claimIn(board, sentence, clauses_);
        victor_ = claim_ ? claim_->victor : std::nullopt;
        figures_ = figuresIn(sentence, clauses_);
    }

    Reading read() {
        const Score score = singlesAreTheScore() ? scoreOfSingles() : scoreOfPair(chosenPair());
        const Verdict verdict = judged(score);
        if (!victor_) {
            refuseUnknownClauses(verdict);
        }
        if (claim_ && victor_ != verdict.victor) {
            refuseContradiction(score, verdict);
        }
        return {score,
                "Read as " + outcome(verdict) + ": " +
                    scoreText(duel_, score, verdict.victor.value_or(attacker_)) + note_,
                figures_.margin};
    }

private:
    [[nodiscard]] Verdict judged(Score score) const { return judge(board_.scenario().rout, score); }
    [[nodiscard]] std::string outcome(Verdict verdict) const {
        return verdict.victor ? "a victory for " + board_[*verdict.victor].name : "a draw";
    }
    [[nodiscard]] const Clause* find(Meaning meaning) const {
        const auto found = std::ranges::find(clauses_, meaning, &Clause::meaning);
        return found == clauses_.end() ? nullptr : &*found;
    }
    [[noreturn]] void refuseClause(const Clause& clause) const {
        throw Refusal(whyNotUnderstood(board_, tokens_, clause));
    }

    /// Who leads matters only once a draw has been reported. Before that, the battle goes on.
    void forgetEarlierLeads() {
        const bool ended = find(Meaning::Won) != nullptr || find(Meaning::Lost) != nullptr ||
                           find(Meaning::Drew) != nullptr;
        const Clause* draw = find(Meaning::Drew);
        for (Clause& clause : clauses_) {
            if (clause.meaning != Meaning::Ahead && clause.meaning != Meaning::Behind) {
                continue;
            }
            if (!ended && !clause.has("was were led trailed")) {
                throw UnfinishedBattle(inQuotes(clause.typedText(tokens_)) +
                                       " tells of a battle that is not over.");
            }
            if (draw == nullptr || draw > &clause) {
                clause.meaning = Meaning::Unknown;
            }
        }
    }

    /// Where no victor is named, nothing checks the reading, so the rest must be understood too.
    void refuseUnknownClauses(Verdict verdict) const {
        std::vector<int> sentences;
        for (const Clause& clause : clauses_) {
            if (clause.meaning != Meaning::Unknown && clause.meaning != Meaning::Nothing &&
                clause.meaning != Meaning::Deed) {
                sentences.push_back(clause.sentence);
                if (clause.closer.is("?")) {
                    throw Refusal("It is a question, not a result.");
                }
            }
        }
        for (const Clause& clause : clauses_) {
            const bool matters =
                std::ranges::count(sentences, clause.sentence) > 0 || clause.has(word::toll) ||
                clause.has(word::doubt) ||
                (!verdict.victor && (!claim_ || clause.find(Phrase::Kind::Side) != nullptr));
            if (clause.meaning == Meaning::Unknown && matters) {
                refuseClause(clause);
            }
        }
        if (!claim_ && !verdict.victor && tokens_.find("turn turns update") < tokens_.size() &&
            tokens_.find("final result ended ends finished limit") == tokens_.size()) {
            throw Refusal("Neither army is routed, and it does not say that the battle is over.");
        }
    }

    [[nodiscard]] bool singlesAreTheScore() const {
        const std::vector<Figures::Single>& singles = figures_.singles;
        if (singles.size() != 2) {
            return false;
        }
        const bool said = singles[0].tally != Tally::Unsaid || singles[1].tally != Tally::Unsaid;
        const bool large = !isRecord({singles[0].percent, singles[1].percent});
        if (!figures_.pairs.empty() && !said && !large) {
            return false; // "Alice (2) beat Bob (5) 45-12" gives their places in a table.
        }
        if (std::ranges::any_of(figures_.pairs, [&](Pair pair) {
                return (!isRecord(pair) || !large) &&
                       std::minmax(pair.first, pair.second) !=
                           std::minmax(singles[0].percent, singles[1].percent);
            })) {
            throw Refusal(moreThanOneScore);
        }
        return true;
    }

    [[nodiscard]] bool hasPercentSign() const {
        return tokens_.find("% percent pct pc") < tokens_.size();
    }

    /// What numbers beside names are, by a heading or for want of a percent sign.
    [[nodiscard]] Tally tallyBesideNames() const {
        if (figures_.suffered) {
            return Tally::Suffered;
        }
        if (hasPercentSign() && find(Meaning::Inflicted) == nullptr) {
            throw Refusal("A percentage beside a name may be what that side inflicted, or what it "
                          "lost.");
        }
        return Tally::Inflicted;
    }

    Score scoreOfSingles() {
        auto [one, other] = std::pair(figures_.singles[0], figures_.singles[1]);
        if (one.tally == Tally::Unsaid) {
            std::swap(one, other);
        }
        if (one.tally == Tally::Unsaid && victor_ && !figures_.suffered) {
            return withHigher(*victor_, one.percent, other.percent);
        }
        one.tally = one.tally == Tally::Unsaid ? tallyBesideNames() : one.tally;
        other.tally = other.tally == Tally::Unsaid ? one.tally : other.tally;
        if (one.tally == Tally::Suffered && other.tally == Tally::Suffered) {
            note_ = " The sentence gives each army's own losses.";
        }
        const auto inflicter = [](Figures::Single it) -> std::optional<Faction> {
            return it.owner && it.tally == Tally::Suffered ? enemyOf(*it.owner) : it.owner;
        };
        const std::optional<Faction> first = inflicter(one);
        const std::optional<Faction> second = inflicter(other);
        if (!first && !second) {
            throw Refusal("It does not name the faction or player that each number belongs to.");
        }
        if (first == second) {
            throw Refusal("By its words, " + board_[*first].name + " inflicted both " +
                          std::to_string(one.percent) + "% and " + std::to_string(other.percent) +
                          "%.");
        }
        return Score::of(first ? *first : enemyOf(*second), one.percent, other.percent);
    }

    Pair chosenPair() {
        std::vector<Pair> pairs;
        for (const Pair pair : figures_.pairs) {
            if (std::ranges::find(pairs, pair.text(), &Pair::text) == pairs.end()) {
                pairs.push_back(pair);
            }
        }
        if (pairs.empty()) {
            refuseWithoutScore();
        }
        std::vector<Pair> likely = pairs;
        std::erase_if(likely, [&](Pair pair) {
            return pairs.size() > 1 && isRecord(pair) && (victor_ || pair.bracketed) &&
                   !judged(Score::of(attacker_, pair.first, pair.second)).victor;
        });
        if (likely.size() != 1) {
            throw Refusal("It has more than one pair of numbers, " + pairs[0].text() + " and " +
                          pairs[1].text() + ".");
        }
        if (pairs.size() > 1) {
            note_ = " Its other numbers are not taken as the score.";
        }
        return likely.front();
    }

    [[noreturn]] void refuseWithoutScore() const {
        if (figures_.impossible) {
            throw Refusal(inQuotes(*figures_.impossible) +
                          " is no score: casualties are whole numbers from 0 to 100.");
        }
        for (const Clause& clause : clauses_) {
            if (clause.meaning == Meaning::Unknown &&
                std::ranges::any_of(clause.phrases,
                                    [](const Phrase& it) { return it.figure.has_value(); })) {
                refuseClause(clause);
            }
        }
        throw Refusal("It gives no score, or not one that can be told from its other numbers. "
                      "For a battle without a score, make a ruling.");
    }

    /// The clause that gives a pair. It is understood, as are all between it and the verdict.
    [[nodiscard]] const Clause& clauseWith(Pair pair) const {
        const Clause& scored = *std::ranges::find_if(clauses_, [&](const Clause& clause) {
            return std::ranges::any_of(clause.phrases, [&](const Phrase& it) {
                return it.kind == Phrase::Kind::Score && it.pair.text() == pair.text();
            });
        });
        const Clause* verdict = &scored;
        for (const Meaning meaning : {Meaning::Drew, Meaning::Lost, Meaning::Won}) {
            verdict =
                scored.meaning == meaning || find(meaning) == nullptr ? verdict : find(meaning);
        }
        for (const Clause& clause :
             std::span(std::min(verdict, &scored), std::max(verdict, &scored) + 1)) {
            if (clause.meaning == Meaning::Unknown) {
                refuseClause(clause);
            }
        }
        return scored;
    }

    [[nodiscard]] Score scoreOfPair(Pair pair) const {
        const Clause& clause = clauseWith(pair);
        if (std::ranges::count(clauses_, Meaning::ScoreLine, &Clause::meaning) > 1) {
            throw Refusal(moreThanOneScore);
        }
        if (victor_) {
            std::optional<Faction> ahead = figures_.ahead;
            if ((clause.meaning == Meaning::ScoreLine || clause.meaning == Meaning::NameAndScore) &&
                clause.subject && !figures_.suffered) {
                ahead = pair.first > pair.second ? *clause.subject : enemyOf(*clause.subject);
            }
            if (ahead == enemyOf(*victor_)) {
                throw Refusal("It says that " + board_[*victor_].name +
                              " won, but gives the higher number to " + board_[*ahead].name + ".");
            }
            return withHigher(*victor_, pair.first, pair.second);
        }
        const std::string unowned = "It does not say whose number is whose.";
        if (!claim_ && std::max(pair.first, pair.second) < 10) {
            throw Refusal(inQuotes(pair.text()) + " may count games, not casualties.");
        }
        if (figures_.ahead) {
            // "20-45 for Alice" may give her own number first.
            if (figures_.suffered ||
                (clause.meaning == Meaning::Favoured && pair.first < pair.second)) {
                throw Refusal(unowned);
            }
            return withHigher(*figures_.ahead, pair.first, pair.second);
        }
        const std::optional<Faction> first = ownerOfFirst(clause, pair);
        if (!first) {
            if (const Clause* unknown = find(Meaning::Unknown)) {
                refuseClause(*unknown);
            }
            throw Refusal(claim_ ? unowned : "It does not say who won.");
        }
        const bool losses = clause.meaning == Meaning::ScoreLine
                                ? tallyBesideNames() == Tally::Suffered
                                : figures_.suffered;
        return Score::of(losses ? enemyOf(*first) : *first, pair.first, pair.second);
    }

    /// Whose the first number of a pair is, where neither a victor nor a leader is named.
    [[nodiscard]] std::optional<Faction> ownerOfFirst(const Clause& scored, Pair pair) const {
        if (scored.meaning == Meaning::ScoreLine) {
            return scored.subject;
        }
        const auto namesOthers = [&](const Clause& clause) {
            return &clause != &scored && clause.find(Phrase::Kind::Side) != nullptr &&
                   clause.meaning != Meaning::Deed && clause.meaning != Meaning::Unknown;
        };
        if (!claim_) {
            const Score score = Score::of(Faction::First, pair.first, pair.second);
            const bool plainRout =
                judged(score).victor == Faction::First && !hasPercentSign() && !figures_.suffered;
            return scored.meaning == Meaning::NameAndScore && plainRout &&
                           scored.find(Phrase::Kind::Side)->token.kind == Token::Kind::Side &&
                           std::ranges::none_of(clauses_, namesOthers)
                       ? scored.subject
                       : std::nullopt;
        }
        // A name on its own, as in "Draw 38-25 (Bob)", may be that of the side ahead.
        const bool loneName = std::ranges::any_of(clauses_, [&](const Clause& clause) {
            return clause.meaning == Meaning::Nothing && namesOthers(clause) &&
                   !clause.has(word::courtesy);
        });
        if (find(Meaning::Favoured) != nullptr || find(Meaning::Ahead) != nullptr ||
            find(Meaning::Behind) != nullptr || scored.meaning == Meaning::NameAndScore ||
            loneName) {
            return std::nullopt;
        }
        // In a draw, the side that is named first has the first number.
        for (const Clause* clause : {find(Meaning::Drew), find(Meaning::Pairing)}) {
            if (clause != nullptr && clause->find(Phrase::Kind::Side) != nullptr) {
                return clause->subject;
            }
        }
        const std::span before(clauses_.data(), &scored);
        return std::ranges::any_of(before, namesOthers) ? std::nullopt : std::optional(attacker_);
    }

    [[noreturn]] void refuseContradiction(Score score, Verdict verdict) const {
        const std::string said = victor_ ? "It says that " + board_[*victor_].name + " won"
                                         : "It says that the battle was drawn";
        const Faction first = verdict.victor.value_or(victor_.value_or(attacker_));
        throw Refusal(said + ", but " + scoreText(duel_, score, first) + " " +
                      verdictGround(duel_, {score, verdict}) + " By the rules that is " +
                      outcome(verdict) + "." +
                      (verdict.victor ? "" : " If it should count as a victory, make a ruling."));
    }

    const Board& board_;
    const Tokens& tokens_;
    Faction attacker_;
    Duel duel_;
    std::vector<Clause> clauses_;
    std::optional<Claim> claim_;
    std::optional<Faction> victor_;
    Figures figures_;
    std::string note_;
};

} // namespace

Reading readScore(const Board& board, const Tokens& sentence, Faction attacker) {
    return ScoreReader(board, sentence, attacker).read();
}

} // namespace thorns::field_of_glory
