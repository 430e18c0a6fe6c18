#include "rules/field_of_glory/sentences/result_reader.hpp"

#include "rules/field_of_glory/sentences/numbers.hpp"
#include "rules/field_of_glory/sentences/score_reader.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

/// Each pair of numbers, both ways round. A sentence with many has none worth offering.
std::vector<Score> possibleScores(const Tokens& sentence) {
    constexpr std::size_t mostScores = 6;
    std::vector<Score> scores;
    const auto add = [&](int one, int other) {
        for (const Faction faction : bothSides) {
            const Score score = Score::of(faction, std::max(one, other), std::min(one, other));
            if (std::ranges::find(scores, score) == scores.end()) {
                scores.push_back(score);
            }
        }
    };
    std::vector<int> singles;
    for (const NumberRun& run : numbersIn(sentence)) {
        if (run.kind == NumberRun::Kind::Pair) {
            add(run.one, run.other);
        } else if (run.kind == NumberRun::Kind::Single) {
            singles.push_back(run.one);
        }
    }
    if (singles.size() == 2 || (singles.size() == 3 && scores.empty())) {
        for (std::size_t at = 0; at < singles.size(); ++at) {
            add(singles[at], singles[(at + 1) % singles.size()]);
        }
    }
    return scores.size() <= mostScores ? scores : std::vector<Score>{};
}

} // namespace

Reading readResult(const Board& board, const Tokens& sentence, Faction attacker) {
    try {
        return readScore(board, sentence, attacker);
    } catch (const UnfinishedBattle&) {
        throw;
    } catch (const Refusal& refusal) {
        throw UnclearResult(refusal.what(), possibleScores(sentence));
    }
}

} // namespace thorns::field_of_glory
