#include "rules/crown/record/report_arrangements.hpp"

#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "rules/crown/play/arranging.hpp"

namespace thorns::crown {

void addArrangements(Post& post, const State& state) {
    const CrownArrangements& arranged = state.arranged();
    Post::List list;
    const auto add = [&](std::string_view words, const Line& rest) {
        list.items.emplace_back(std::string(words) + rest);
    };
    for (const Faction faction : bothSides) {
        const Line name = typed((*state.board)[faction].name);
        if (const std::vector<std::string>& team = arranged.teams[faction]; !team.empty()) {
            add(arrangementWords::team, name + ": " + typed(joined(namesToShow(team), ", ")));
            if (state.position.in<BattlePhase>() == nullptr &&
                state.position.in<OverPhase>() == nullptr) {
                add(arrangementWords::next,
                    name + ": " +
                        typed(state.battleUnderWay() ? nextToFight(state, faction)
                                                     : state.players[faction]));
            }
        }
        if (arranged.playedByProgram[faction]) {
            add(arrangementWords::program, name);
        }
    }
    addArrangementList(post, std::move(list), arranged);
}

} // namespace thorns::crown
