#include "rules/rounds/model/standings.hpp"

namespace thorns::rounds {

std::vector<Standing> standingsOf(const State& state) {
    const Board& board = *state.board;
    std::vector<Standing> all;
    for (const Faction faction : board.factions()) {
        const Shields shields = board.shields(state.held[faction]);
        all.push_back({faction, shields, shields.count, {}});
    }
    for (std::size_t index = 0; index < board.scenario().regions.size(); ++index) {
        const StrongholdSet members = board.inRegion(index);
        for (Standing& standing : all) {
            if (!members.empty() && (members - state.held[standing.faction]).empty()) {
                standing.points += board.scenario().regions[index].bonus;
                standing.regions.push_back(board.scenario().regions[index].name);
            }
        }
    }
    return all;
}

std::vector<Standing> rankingOf(const State& state) {
    std::vector<Standing> all = standingsOf(state);
    std::ranges::stable_sort(all, std::greater{}, &Standing::points);
    return all;
}

std::vector<Faction> leadersOf(const State& state) {
    const std::vector<Standing> ranking = rankingOf(state);
    std::vector<Faction> leaders;
    for (const Standing& standing : ranking) {
        if (standing.points == ranking.front().points) {
            leaders.push_back(standing.faction);
        }
    }
    return leaders;
}

std::vector<Faction> factionsIn(const State& state) {
    std::vector<Faction> factions = state.board->factions();
    std::erase_if(factions, [&](Faction it) { return state.held[it].empty(); });
    return factions;
}

} // namespace thorns::rounds
