#include "rules/crown/import/result_reader.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/import/claim.hpp"
#include "rules/crown/import/figures.hpp"
#include "rules/crown/import/logged_battle.hpp"
#include "rules/crown/import/thread_text.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/explain.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

using Pair = Figures::Pair;

class ScoreReader {
public:
    ScoreReader(const Board& board, const Tokens& sentence, Faction attacker)
        : board_(board), claim_(claimOf(board, sentence)), figures_(figuresOf(board, sentence)),
          first_(attacker) {
        for (int at = sentence.size() - 1; at >= 0; --at) {
            first_ = sideAt(board, sentence, at).value_or(first_);
        }
    }

    Reading read() {
        const std::optional<Score> stated = statedScore();
        if (!claim_ && !stated) {
            throw Refusal("It does not say who won. Write it as in \"" +
                          board_[Faction::First].name + R"( wins 62-47" or "Draw 31-38".)");
        }
        const Score score = stated ? *stated : scoreOf(chosenPair());
        if (stated && std::ranges::any_of(figures_.pairs, [&](Pair pair) {
                return !isRecord(pair) &&
                       std::minmax(pair.first, pair.second) !=
                           std::minmax(score.inflicted.values[0], score.inflicted.values[1]);
            })) {
            throw Refusal("It gives more than one score. Leave in only this battle's.");
        }
        const Verdict verdict = judge(board_.scenario().rout, score);
        if (claim_ && claim_->victor != verdict.victor) {
            refuseContradiction(score, verdict);
        }
        return {score,
                "Read as " +
                    (verdict.victor ? "a victory for " + board_[*verdict.victor].name : "a draw") +
                    ": " + scoreText(board_, score, verdict.victor.value_or(first_)) + note_,
                figures_.margin};
    }

private:
    /// Small enough to be games won, or a day and a month.
    static bool isRecord(Pair pair) { return std::max(pair.first, pair.second) <= 31; }

    /// Where the sentence itself says whose each number is, and of what.
    std::optional<Score> statedScore() {
        if (figures_.singles.size() != 2) {
            return std::nullopt;
        }
        auto [one, other] = std::pair(figures_.singles[0], figures_.singles[1]);
        if (one.tally == Tally::Unsaid) {
            std::swap(one, other);
        }
        if (one.tally == Tally::Unsaid || !one.owner || !other.owner) {
            return std::nullopt;
        }
        const Faction inflicter = one.tally == Tally::Inflicted ? *one.owner : enemyOf(*one.owner);
        if (other.tally != Tally::Unsaid &&
            inflicter == (other.tally == Tally::Inflicted ? *other.owner : enemyOf(*other.owner))) {
            throw Refusal("By its words, " + board_[inflicter].name + " inflicted both " +
                          std::to_string(one.percent) + "% and " + std::to_string(other.percent) +
                          "%.");
        }
        if (one.tally == Tally::Suffered && other.tally != Tally::Inflicted) {
            note_ = " The sentence gives each army's own losses.";
        }
        return Score::of(inflicter, one.percent, other.percent);
    }

    Score scoreOf(Pair pair) {
        if (const std::optional<Faction> ahead = claim_->victor ? claim_->victor : figures_.ahead) {
            return Score::of(*ahead, std::max(pair.first, pair.second),
                             std::min(pair.first, pair.second));
        }
        return Score::of(figures_.suffered ? enemyOf(first_) : first_, pair.first, pair.second);
    }

    Pair chosenPair() {
        std::vector<Pair> pairs;
        for (const Pair pair : figures_.pairs) {
            if (std::ranges::find(pairs, pair.text(), &Pair::text) == pairs.end()) {
                pairs.push_back(pair);
            }
        }
        const std::vector<Figures::Single>& singles = figures_.singles;
        if (singles.size() == 2 && std::ranges::all_of(pairs, isRecord) &&
            (pairs.empty() || std::max(singles[0].percent, singles[1].percent) > 31)) {
            pairs.push_back({singles[0].percent, singles[1].percent, false, false});
            first_ = singles[0].owner.value_or(first_);
        }
        if (pairs.empty()) {
            throw Refusal(
                figures_.impossible
                    ? inQuotes(*figures_.impossible) +
                          " is no score: casualties are whole numbers from 0 to 100."
                    : "It gives no score, or not one that can be told from its other numbers. "
                      "For a battle without a score, make a ruling.");
        }
        std::vector<Pair> likely = pairs;
        std::erase_if(likely, [&](Pair pair) {
            const bool rout = judge(board_.scenario().rout, scoreOf(pair)).victor.has_value();
            return pairs.size() > 1 && !rout && isRecord(pair) &&
                   (claim_->victor || pair.bracketed);
        });
        if (likely.size() != 1) {
            throw Refusal("It has more than one pair of numbers, " + pairs[0].text() + " and " +
                          pairs[1].text() + ". Leave in only this battle's score.");
        }
        if (pairs.size() > 1) {
            note_ = " Its other numbers are not taken as the score.";
        }
        return likely.front();
    }

    [[noreturn]] void refuseContradiction(Score score, Verdict verdict) const {
        const BattleResult result{score, verdict, std::nullopt, {}, {}};
        const std::string said = claim_->victor
                                     ? "It says that " + board_[*claim_->victor].name + " won"
                                     : "It says that the battle was drawn";
        const Faction first = verdict.victor.value_or(claim_->victor.value_or(first_));
        throw Refusal(
            said + ", but " + scoreText(board_, score, first) + " " +
            verdictGround(board_, result) + " By the rules that is " +
            (verdict.victor ? "a victory for " + board_[*verdict.victor].name : "a draw") + "." +
            (verdict.victor ? "" : " If it should count as a victory, make a ruling."));
    }

    const Board& board_;
    std::optional<Claim> claim_;
    Figures figures_;
    /// The side that is named first.
    Faction first_;
    std::string note_;
};

} // namespace

Reading readResult(const Board& board, const Tokens& sentence, Faction attacker) {
    return ScoreReader(board, sentence, attacker).read();
}

Reading readReport(const State& state, std::string_view text) {
    constexpr std::size_t longestReport = 2000;
    if (const std::optional<std::string> objection = whyNoResult(state)) {
        throw Refusal(*objection);
    }
    if (text.size() > longestReport) {
        throw Refusal("That is too long for a result. Paste only the sentence that gives it.");
    }
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    Vocabulary vocabulary(board);
    for (const Faction faction : factions) {
        vocabulary.addPlayer(faction, state.players[faction]);
        vocabulary.addPlayer(faction, faction == battle.attacker ? "the attacker" : "the defender");
    }
    std::string plain;
    for (const ThreadLine& line : threadLines(text)) {
        plain += line.text + " ";
    }
    Tokens sentence = vocabulary.read(plain);
    if (const std::optional<LoggedRoute> route = findRoute(sentence);
        route && sentence.find("=>") < sentence.size()) {
        if (route->target != battle.attack.target) {
            throw Refusal("It is about an attack on " + board[route->target].name +
                          ", but the battle for " + board[battle.attack.target].name +
                          " is the one that awaits its result.");
        }
        sentence = vocabulary.read(resultPart(sentence, route->end));
    }
    Reading reading = readResult(board, sentence, battle.attacker);
    const int lead = std::abs(reading.score.leadOf(Faction::First));
    if (reading.margin.value_or(lead) != lead) {
        throw Refusal("Its score gives a difference of " + std::to_string(lead) +
                      ", but it says +" + std::to_string(*reading.margin) +
                      ". One of them is mistyped.");
    }
    return reading;
}

} // namespace thorns::crown
