#include "rules/crown/record/player_records.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// A forfeit's score only sizes its Prize. Nobody fought for it.
Score casualtiesOf(const Board& board, const BattleResult& result) {
    const auto [won, lost] = board.scenario().options.forfeitScore;
    const bool isForfeit = !result.ruling.empty() && result.verdict.victor &&
                           result.score == Score::of(*result.verdict.victor, won, lost);
    return isForfeit ? Score{} : result.score.value_or(Score{});
}

} // namespace

std::vector<PlayerRecord> recordsOf(const Chronicle& chronicle, const YearRecord& year,
                                    const State& then) {
    std::vector<PlayerRecord> records;
    const auto recordOf = [&](Faction faction, const std::string& name) -> PlayerRecord& {
        const auto found = std::ranges::find_if(records, [&](const PlayerRecord& it) {
            return it.faction == faction &&
                   (it.name == name || foldedLatin(it.name) == foldedLatin(name));
        });
        return found != records.end() ? *found : records.emplace_back(PlayerRecord{faction, name});
    };
    // Two of them are one player's, if that player has been renamed.
    for (const PlayerRecord& earlier : then.arranged().earlierRecords) {
        PlayerRecord& record = recordOf(earlier.faction, earlier.name);
        for (const auto count : {&PlayerRecord::won, &PlayerRecord::drawn, &PlayerRecord::lost,
                                 &PlayerRecord::inflicted, &PlayerRecord::suffered}) {
            constexpr int most = 100'000'000; // a file could hold anything
            record.*count = std::min(record.*count + earlier.*count, most);
        }
    }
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
                const Score score = casualtiesOf(*then.board, *battle.result);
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

Line bestPlayerText(const std::vector<PlayerRecord>& records) {
    const auto best = std::ranges::max_element(records, {}, [](const PlayerRecord& it) {
        return std::pair(it.won, it.inflicted - it.suffered);
    });
    if (best == records.end() || best->won == 0) {
        return {};
    }
    return bold("Best player:") + " " + typed(isolated(best->name)) + ", who won " +
           std::to_string(best->won) + " of " + counted(best->played(), "battle") + ".";
}

} // namespace thorns::crown
