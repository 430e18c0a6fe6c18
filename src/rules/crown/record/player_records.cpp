#include "rules/crown/record/player_records.hpp"

namespace thorns::crown {

std::vector<PlayerRecord> recordsOf(const Chronicle& chronicle, const YearRecord& year,
                                    const State& then) {
    RecordBook book(then.arranged().earlierRecords);
    for (const YearRecord& each : std::span(chronicle.years.data(), &year + 1)) {
        for (const CrownGame* moment : each.battles) {
            if (const Battle& battle = *moment->state().battle; battle.result) {
                book.count(duelOf(*then.board, battle), {bothSides}, *battle.result);
            }
        }
    }
    return book.withTeams(then.arranged());
}

} // namespace thorns::crown
