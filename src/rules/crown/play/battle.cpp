#include "rules/crown/play/battle.hpp"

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

} // namespace thorns::crown
