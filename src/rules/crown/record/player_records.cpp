#include "rules/crown/record/player_records.hpp"

#include "core/text/matching.hpp"

#include <algorithm>

namespace thorns::crown {

std::vector<PlayerRecord> recordsOf(const Chronicle& chronicle, const YearRecord& year,
                                    const State& then) {
    std::vector<PlayerRecord> records = then.arranged().earlierRecords;
    const auto recordOf = [&](Faction faction, const std::string& name) -> PlayerRecord& {
        const auto found = std::ranges::find_if(records, [&](const PlayerRecord& it) {
            return it.faction == faction &&
                   (it.name == name || foldedLatin(it.name) == foldedLatin(name));
        });
        return found != records.end() ? *found : records.emplace_back(PlayerRecord{faction, name});
    };
    for (const YearRecord& each : std::span(chronicle.years.data(), &year + 1)) {
        for (const CrownGame* moment : each.battles) {
            const Battle& battle = *moment->state().battle;
            for (const Faction faction : factions) {
                if (!battle.result || battle.players[faction].empty()) {
                    continue;
                }
                PlayerRecord& record = recordOf(faction, battle.players[faction]);
                const std::optional<Faction> victor = battle.result->verdict.victor;
                ++(victor ? (victor == faction ? record.won : record.lost) : record.drawn);
                const Score score = battle.result->score.value_or(Score{});
                record.inflicted += score.inflicted[faction];
                record.suffered += score.inflicted[enemyOf(faction)];
            }
        }
    }
    for (const Faction faction : factions) {
        for (const std::string& name : then.arranged().teams[faction]) {
            recordOf(faction, name);
        }
    }
    std::ranges::stable_sort(records, {}, &PlayerRecord::faction);
    return records;
}

} // namespace thorns::crown
