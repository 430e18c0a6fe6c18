#include "rules/crown/correction/correction_changes.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/record/chronicle.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

using Sentences = std::vector<std::string>;

void compareOutcome(Sentences& changes, const Board& board, const Battle& was, const Battle& now) {
    if (was.field != now.field) {
        changes.push_back("Map type: " + fieldText(now.field).plain() + ", instead of " +
                          fieldText(was.field).plain() + ".");
    }
    for (const Faction faction : bothSides) {
        if (was.players[faction] != now.players[faction]) {
            changes.push_back(isolated(now.players[faction]) + " fought for " +
                              board[faction].name +
                              (was.players[faction].empty() ? "" : ", instead of ") +
                              isolated(was.players[faction]) + ".");
        }
    }
    if (was.result != now.result) {
        changes.push_back("Was: " + outcomeText(board, was).plain());
        changes.push_back("Now: " + outcomeText(board, now).plain());
        if (const std::optional<PrizeOfBattle>& prize = now.result->prize; prize && prize->isKept) {
            changes.push_back("The Prize " + keptPrizeText(*prize));
        }
    }
}

void compareLater(Sentences& changes, const Board& board, const Battle& was, const Battle& now) {
    const std::string name = nameOf(now.key()) + ": ";
    const Allies fought = alliesOf(board, was);
    const Allies allies = alliesOf(board, now);
    for (const Faction faction : bothSides) {
        if (fought[faction] != allies[faction]) {
            changes.push_back(name + board[faction].name + " is " +
                              alliesPhrase(board, allies[faction]).plain() + ", instead of " +
                              alliesPhrase(board, fought[faction]).plain() + ".");
        }
    }
    if (now.keptAllies && !was.keptAllies) {
        changes.push_back(name + "it keeps the allies that it was fought with.");
    }
    if (was.result && now.result && now.result->prize &&
        was.result->prize->total() != now.result->prize->total()) {
        changes.push_back(name + "the Prize is " + inShields(now.result->prize->total()) +
                          ", instead of " + std::to_string(was.result->prize->total().count) + ".");
    }
}

void compareTies(Sentences& changes, const Board& board, const Chronicle& was,
                 const Chronicle& now) {
    for (std::size_t index = 0; index < std::min(was.years.size(), now.years.size()); ++index) {
        if (const YearRecord& year = now.years[index]; year.tie && !was.years[index].tie) {
            changes.push_back(std::to_string(year.year) + " opens with Shields level. " +
                              board[year.tie->first].name + " still goes first, as named by you.");
        }
    }
}

void comparePresent(Sentences& changes, const State& was, const State& now) {
    const Board& board = *now.board;
    for (const Faction faction : bothSides) {
        const StrongholdSet gained = now.position.held[faction] - was.position.held[faction];
        if (!gained.empty()) {
            changes.push_back("On today's map, " + inWords(board.names(gained)) +
                              (gained.size() == 1 ? " goes to " : " go to ") + board[faction].name +
                              ", who then has " +
                              inShields(board.shields(now.position.held[faction])) + ".");
        }
    }
    if (was.position.held == now.position.held) {
        changes.emplace_back("On today's map, no Stronghold changes hands.");
    }
    const auto next = [](const State& state) {
        return momentOf(state) + ". " + whatComesNext(state).plain();
    };
    if (next(was) != next(now)) {
        changes.push_back("The campaign then stands at " + next(now));
    }
}

} // namespace

std::vector<std::string> changesBetween(const CrownGame& was, const CrownGame& now,
                                        BattleKey corrected) {
    const Board& board = *now.state().board;
    const Chronicle oldYears = chronicleOf(was);
    const Chronicle newYears = chronicleOf(now);
    const std::vector<const CrownGame*> oldBattles = battlesOf(oldYears);
    const std::vector<const CrownGame*> newBattles = battlesOf(newYears);
    Sentences changes;
    // A replay drops battles only from the end, so the two lists run side by side.
    for (std::size_t index = 0; index < newBattles.size(); ++index) {
        const Battle& battle = *newBattles[index]->state().battle;
        (battle.key() == corrected ? compareOutcome : compareLater)(
            changes, board, *oldBattles[index]->state().battle, battle);
        const auto unspent = [](const CrownGame* moment) {
            return isOneOf<DoneOrder>(moment->lastMove()->order);
        };
        if (unspent(newBattles[index]) && !unspent(oldBattles[index])) {
            changes.push_back(nameOf(battle.key()) +
                              ": the Prize closes, though more could be taken.");
        }
    }
    compareTies(changes, board, oldYears, newYears);
    comparePresent(changes, was.state(), now.state());
    return changes;
}

} // namespace thorns::crown
