#include "rules/crown/import/report_reader.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "rules/crown/import/logged_battle.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/field_of_glory/sentences/posted_result.hpp"

namespace thorns::crown {
namespace {

/// A line of a log has the attack before its result.
Tokens withoutAttack(const State& state, const Vocabulary& vocabulary, Tokens sentence) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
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
    for (const Faction faction : bothSides) {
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
    refuseIfAny(whyNoResult(state));
    try {
        return readPosted(*state.board, duelOf(*state.board, *state.battle), text,
                          std::bind_front(withoutAttack, std::cref(state)));
    } catch (const UnclearResult& unclear) {
        throw UnclearResult(whyNotAFighter(state, text).value_or(unclear.what()), unclear.possible);
    }
}

} // namespace thorns::crown
