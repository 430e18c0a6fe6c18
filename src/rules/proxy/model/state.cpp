#include "rules/proxy/model/state.hpp"

#include <algorithm>

namespace thorns::proxy {

Leaders State::leadersOf(Side side, Fate fate) const {
    Leaders found;
    for (int rank = highestRank; rank > 0; --rank) {
        for (std::size_t index = 0; index < leaders.size(); ++index) {
            if (leaders[index].fate == fate && leaders[index].side == side &&
                scenario->leaders[index].rank == rank) {
                found.push_back(static_cast<LeaderId>(index));
            }
        }
    }
    return found;
}

Leaders State::leadersOfBoth(Fate fate) const {
    Leaders all = leadersOf(Side::English, fate);
    const Leaders french = leadersOf(Side::French, fate);
    all.insert(all.end(), french.begin(), french.end());
    return all;
}

Leaders State::leadersIn(AreaId area, Side side) const {
    Leaders found = leadersOf(side);
    std::erase_if(found, [&](LeaderId leader) { return (*this)[leader].at != area; });
    return found;
}

Areas State::areasOf(Side side) const {
    Areas found = scenario->allAreas();
    std::erase_if(found, [&](AreaId area) { return (*this)[area].control != side; });
    return found;
}

bool State::isContested(AreaId area) const {
    return std::ranges::all_of(sides, [&](Side side) {
        return std::ranges::any_of(leaders, [&](const Leader& leader) {
            return leader.fate == Fate::InPlay && leader.at == area && leader.side == side;
        });
    });
}

bool State::isKing(LeaderId leader) const {
    return king[Side::English] == leader || king[Side::French] == leader;
}

bool State::isKingInCapital(Side side) const {
    return king[side] && (*this)[*king[side]].fate == Fate::InPlay &&
           (*this)[*king[side]].at == scenario->sides[side].capital;
}

void State::enter(Phase next) {
    phase = next;
    actor = enemyOf(initiative);
}

void State::finishPart() {
    if (actor == initiative) {
        enter(static_cast<Phase>(indexOf(phase) + 1));
    } else {
        actor = initiative;
    }
}

} // namespace thorns::proxy
