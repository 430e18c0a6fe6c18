#include "rules/field_of_glory/sentences/posted_result.hpp"

#include "core/text/unicode.hpp"
#include "rules/field_of_glory/sentences/thread_text.hpp"

namespace thorns::field_of_glory {

std::string postedWords(std::string_view text, std::string_view glue) {
    constexpr std::size_t longestReport = 2000;
    if (characterCount(text) > longestReport) {
        throw Refusal("That is too long for a result. Paste only the sentence that gives it.");
    }
    std::string plain;
    for (const ThreadLine& line : threadLines(text)) {
        plain.append(plain.empty() ? "" : glue).append(line.text);
    }
    return plain;
}

Reading readPosted(const Board& board, const Duel& duel, std::string_view text,
                   const ResultPart& resultPart) {
    Vocabulary vocabulary(board);
    for (const Faction side : bothSides) {
        vocabulary.addPlayer(side, duel.players[side]);
        vocabulary.addPlayer(side, side == duel.attacker ? "the attacker" : "the defender");
    }
    const auto readWith = [&](std::string_view glue) {
        return readResult(board, resultPart(vocabulary, vocabulary.read(postedWords(text, glue))),
                          duel.attacker);
    };
    Reading reading;
    try {
        reading = readWith(" ");
    } catch (const UnclearResult&) {
        // A line may end in the middle of a clause, or end one without a stop.
        reading = readWith(", ");
    }
    const int lead = std::abs(reading.score.leadOf(Faction::First));
    if (reading.margin.value_or(lead) != lead) {
        throw Refusal("Its score gives a difference of " + std::to_string(lead) +
                      ", but it says +" + std::to_string(*reading.margin) +
                      ". One of them is mistyped.");
    }
    return reading;
}

} // namespace thorns::field_of_glory
