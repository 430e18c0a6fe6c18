#include "rules/crown/import/report_reader.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "rules/crown/import/logged_battle.hpp"
#include "rules/crown/import/thread_text.hpp"
#include "rules/crown/play/referee.hpp"

namespace thorns::crown {
namespace {

/// The part of a pasted text that gives the result. `glue` stands between its lines.
Tokens reportedSentence(const State& state, std::string_view text, std::string_view glue) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    Vocabulary vocabulary(board);
    for (const Faction faction : factions) {
        vocabulary.addPlayer(faction, state.players[faction]);
        vocabulary.addPlayer(faction, faction == battle.attacker ? "the attacker" : "the defender");
    }
    std::string plain;
    for (const ThreadLine& line : threadLines(text)) {
        plain.append(plain.empty() ? "" : glue).append(line.text);
    }
    Tokens sentence = vocabulary.read(plain);
    const std::optional<LoggedRoute> route = findRoute(sentence);
    if (!route || sentence.find("=>") == sentence.size()) {
        return sentence;
    }
    if (route->target != battle.attack.target) {
        throw Refusal("It is about an attack on " + board[route->target].name +
                      ", but the battle for " + board[battle.attack.target].name +
                      " is the one that awaits its result.");
    }
    return vocabulary.read(resultPart(sentence, route->end));
}

/// A member of a team who does not fight this battle, and whom a text names.
Objection whyNotAFighter(const State& state, std::string_view text) {
    for (const Faction faction : factions) {
        for (const std::string& name : state.arranged().teams[faction]) {
            Vocabulary vocabulary(*state.board);
            vocabulary.addPlayer(faction, name);
            const Tokens tokens = vocabulary.read(text);
            for (int at = 0; at < tokens.size() && name != state.players[faction]; ++at) {
                if (tokens[at].side && folded(tokens.typedText(at, at + 1)) == folded(name)) {
                    return joined({"It names ", name, ", but ", state.players[faction],
                                   " fights this battle for ", (*state.board)[faction].name,
                                   ". If ", name, " fought it, field ", name, " first."},
                                  "");
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

Reading readReport(const State& state, std::string_view text) {
    constexpr std::size_t longestReport = 2000;
    refuseIfAny(whyNoResult(state));
    if (characterCount(text) > longestReport) {
        throw Refusal("That is too long for a result. Paste only the sentence that gives it.");
    }
    const auto readWith = [&](std::string_view glue) {
        return readResult(*state.board, reportedSentence(state, text, glue),
                          state.battle->attacker);
    };
    Reading reading;
    try {
        reading = readWith(" ");
    } catch (const UnclearResult&) {
        // A line may end in the middle of a clause, or end one without a stop.
        try {
            reading = readWith(", ");
        } catch (const UnclearResult& unclear) {
            throw UnclearResult(whyNotAFighter(state, text).value_or(unclear.what()),
                                unclear.possible);
        }
    }
    const int lead = std::abs(reading.score.leadOf(Faction::First));
    if (reading.margin.value_or(lead) != lead) {
        throw Refusal("Its score gives a difference of " + std::to_string(lead) +
                      ", but it says +" + std::to_string(*reading.margin) +
                      ". One of them is mistyped.");
    }
    return reading;
}

} // namespace thorns::crown
