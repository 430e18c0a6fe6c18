#include "core/campaign/game.hpp"

#include "core/campaign/renaming.hpp"
#include "core/refusal.hpp"

#include <algorithm>

namespace thorns {

Game::Played Game::play(std::string_view order, Dice& dice, const Calendar& calendar) const {
    return isRenaming(order) ? playRenaming(*this, order)
                             : playOwn(withZoneResolved(order, calendar), dice, calendar);
}

std::vector<int> finishedPeriods(const Game& game) {
    std::vector<int> periods;
    for (const HistoryEntry& entry : game.history()) {
        if (entry.kind == HistoryEntry::Kind::PeriodEnd) {
            periods.push_back(entry.period);
        }
    }
    return periods;
}

HistoryEntry lastEntryOf(const Game& game, int period, PeriodKind periodKind) {
    const std::vector<HistoryEntry> history = game.history();
    const auto last = std::find_if(history.rbegin(), history.rend(),
                                   [period](const auto& entry) { return entry.period == period; });
    if (last == history.rend()) {
        const int first = history.front().period;
        const int latest = history.back().period;
        throw Refusal("Nothing was played in " + nameOf(periodKind, period) +
                      ". The record covers " + nameOf(periodKind, first) +
                      (latest == first ? "" : " to " + std::to_string(latest)) + ".");
    }
    return *last;
}

} // namespace thorns
