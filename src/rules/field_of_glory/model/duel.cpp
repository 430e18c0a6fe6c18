#include "rules/field_of_glory/model/duel.hpp"

#include "core/refusal.hpp"

namespace thorns::field_of_glory {
namespace {

Score checkedScore(Score score) {
    for (const int percent : score.inflicted.values) {
        if (percent < 0 || percent > Score::most) {
            throw Refusal("Casualties run from 0 to 100%, so " + std::to_string(percent) +
                          " cannot be right.");
        }
    }
    return score;
}

} // namespace

Verdict judge(const RoutRule& rule, Score score) {
    const Faction ahead = score.leadOf(Faction::First) >= 0 ? Faction::First : Faction::Second;
    const int inflicted = score.inflicted[ahead];
    const int lead = score.leadOf(ahead);
    if (score.inflicted[enemyOf(ahead)] >= rule.outright) {
        return {Verdict::Ground::BothBroken, lead > 0 ? std::optional(ahead) : std::nullopt};
    }
    if (inflicted >= rule.outright) {
        return {Verdict::Ground::Outright, ahead};
    }
    if (inflicted >= rule.withLead && lead >= rule.lead) {
        return {Verdict::Ground::Lead, ahead};
    }
    return {Verdict::Ground::NoRout, std::nullopt};
}

Duel::Duel(const Board& board, PerSide<Faction> fighting, Faction attackingSide,
           PerSide<std::string> fighters)
    : sides{{board[fighting[Faction::First]], board[fighting[Faction::Second]]}},
      players(std::move(fighters)), attacker(attackingSide), rout(board.scenario().rout),
      forfeitScore(board.scenario().options.forfeitScore) {}

Board boardOf(const Duel& duel, const Board& whole) {
    Scenario scenario = whole.scenario();
    scenario.factions.values.assign(duel.sides.values.begin(), duel.sides.values.end());
    return Board(std::move(scenario));
}

Decision decisionByScore(const Duel& duel, Score score) {
    return {checkedScore(score), judge(duel.rout, score)};
}

Decision decisionByRuling(const Duel& duel, std::optional<Faction> victor,
                          std::optional<std::array<int, 2>> numbers, std::string reason) {
    Decision decision{std::nullopt, {Verdict::Ground::Ruled, victor}, std::move(reason)};
    if (numbers || victor) {
        const auto [first, second] = numbers.value_or(duel.forfeitScore);
        decision.score = checkedScore(Score::of(victor.value_or(duel.attacker), first, second));
    }
    return decision;
}

std::optional<std::array<int, 2>> numbersOf(const Decision& decision, Faction attacker) {
    const Faction first = decision.verdict.victor.value_or(attacker);
    return decision.score ? std::optional(std::array{decision.score->inflicted[first],
                                                     decision.score->inflicted[enemyOf(first)]})
                          : std::nullopt;
}

} // namespace thorns::field_of_glory
