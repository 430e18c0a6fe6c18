#include "rules/crown/battle.hpp"

namespace thorns::crown {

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

PrizeOfBattle prizeOfBattle(const Board& board, const Holdings& before, Attack attack,
                            Faction victor, int lead) {
    const StrongholdSet losers = before[enemyOf(victor)];
    const StrongholdId first = losers.contains(attack.target) ? attack.target : attack.source;
    return {lead, board.shields(losers), first, board.shields(first)};
}

} // namespace thorns::crown
