#include "rules/field_of_glory/record/honours.hpp"

#include "core/text/direction.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <map>

namespace thorns::field_of_glory {
namespace {

/// A forfeit's score only sizes what it wins. Nobody fought for it.
Score casualtiesOf(const Duel& duel, const Decision& result) {
    const auto [won, lost] = duel.forfeitScore;
    const bool isForfeit = !result.ruling.empty() && result.verdict.victor &&
                           result.score == Score::of(*result.verdict.victor, won, lost);
    return isForfeit ? Score{} : result.score.value_or(Score{});
}

Line battleInHonours(const Board& board, const FoughtBattle& battle) {
    const Duel& duel = battle.duel;
    const Faction first = battle.result.verdict.victor.value_or(duel.attacker);
    return withPlayer(duel.sides[first], duel.players[first]) +
           (battle.result.verdict.victor ? " beat " : " drew with ") +
           withPlayer(duel.sides[enemyOf(first)], duel.players[enemyOf(first)]) + " " +
           pairText(*battle.result.score, first) + " at " + typed(board[battle.target].name) +
           " in " + battle.period + ".";
}

} // namespace

RecordBook::RecordBook(const std::vector<PlayerRecord>& earlier) {
    for (const PlayerRecord& old : earlier) {
        PlayerRecord& record = recordOf(old.faction, old.name);
        for (const auto count : {&PlayerRecord::won, &PlayerRecord::drawn, &PlayerRecord::lost,
                                 &PlayerRecord::inflicted, &PlayerRecord::suffered}) {
            constexpr int most = 100'000'000; // a file could hold anything
            record.*count = std::min(record.*count + old.*count, most);
        }
    }
}

PlayerRecord& RecordBook::recordOf(Faction faction, const std::string& name) {
    const auto found = std::ranges::find_if(records_, [&](const PlayerRecord& it) {
        return it.faction == faction &&
               (it.name == name || foldedLatin(it.name) == foldedLatin(name));
    });
    return found != records_.end() ? *found : records_.emplace_back(PlayerRecord{faction, name});
}

void RecordBook::count(const Duel& duel, PerSide<Faction> playFor, const Decision& result) {
    for (const Faction side : bothSides) {
        if (!duel.players[side].empty()) {
            PlayerRecord& record = recordOf(playFor[side], duel.players[side]);
            const std::optional<Faction> victor = result.verdict.victor;
            ++(victor ? (victor == side ? record.won : record.lost) : record.drawn);
            const Score score = casualtiesOf(duel, result);
            record.inflicted += score.inflicted[side];
            record.suffered += score.inflicted[enemyOf(side)];
        }
    }
}

std::vector<PlayerRecord> RecordBook::withTeams(const Arrangements& arranged) {
    for (const Faction faction : enumerators<Faction, mostFactions>()) {
        for (const std::string& name : arranged.teams[faction]) {
            recordOf(faction, name);
        }
    }
    std::ranges::stable_sort(records_, {}, &PlayerRecord::faction);
    return records_;
}

Post::Table recordsTable(const Board& board, const std::vector<PlayerRecord>& records) {
    Post::Table table{{{"Player"}, {"Side"}}, {}};
    for (const char* heading : {"Played", "Won", "Drawn", "Lost", "Inflicted", "Suffered"}) {
        table.columns.push_back({heading, true});
    }
    for (const PlayerRecord& record : records) {
        std::vector<Line>& row = table.rows.emplace_back();
        row = {typed(record.name), typed(board[record.faction].name)};
        for (const int count : {record.played(), record.won, record.drawn, record.lost,
                                record.inflicted, record.suffered}) {
            row.emplace_back(std::to_string(count));
        }
    }
    return table;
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

Post::List honoursOf(const Board& board, const std::vector<FoughtBattle>& battles,
                     const std::vector<PlayerRecord>& records) {
    const FoughtBattle* greatest = nullptr;
    const FoughtBattle* closest = nullptr;
    const auto margin = [](const FoughtBattle* it) {
        return std::abs(it->result.score->leadOf(Faction::First));
    };
    std::map<StrongholdId, std::pair<int, int>> battlesAndCaptures;
    for (const FoughtBattle& battle : battles) {
        ++battlesAndCaptures[battle.target].first;
        for (const StrongholdId gain : battle.captured) {
            ++battlesAndCaptures[gain].second;
        }
        if (battle.result.score && battle.result.ruling.empty()) {
            greatest = battle.result.verdict.victor &&
                               (greatest == nullptr || margin(&battle) > margin(greatest))
                           ? &battle
                           : greatest;
            closest = closest == nullptr || margin(&battle) < margin(closest) ? &battle : closest;
        }
    }
    Post::List list;
    if (greatest != nullptr) {
        list.items.emplace_back(bold("Greatest victory:") + " " +
                                battleInHonours(board, *greatest));
    }
    if (closest != nullptr) {
        list.items.emplace_back(bold("Closest battle:") + " " + battleInHonours(board, *closest));
    }
    if (!battlesAndCaptures.empty()) {
        const auto [id, counts] = *std::ranges::max_element(
            battlesAndCaptures, {}, [](const auto& it) { return it.second; });
        list.items.emplace_back(bold("Most fought over:") + " " + typed(board[id].name) +
                                ", with " + counted(counts.first, "battle") + " and " +
                                counted(counts.second, "capture") + ".");
    }
    if (const Line best = bestPlayerText(records); !best.empty()) {
        list.items.emplace_back(best);
    }
    return list;
}

Line conquestsText(const Board& board, Faction faction, StrongholdSet gained) {
    constexpr std::size_t mostNamed = 3;
    std::vector<StrongholdId> greatestFirst(gained.begin(), StrongholdSet::end());
    std::ranges::stable_sort(greatestFirst, std::greater{},
                             [&](StrongholdId it) { return board.shields(it); });
    std::vector<std::string> names = board.names(greatestFirst);
    if (names.size() > mostNamed + 1) {
        names[mostNamed] = std::to_string(names.size() - mostNamed) + " more";
        names.resize(mostNamed + 1);
    }
    return names.empty() ? Line()
                         : " " + inColourOf(board, faction, typed(board[faction].name)) +
                               " takes " + typed(inWords(names)) + ".";
}

} // namespace thorns::field_of_glory
