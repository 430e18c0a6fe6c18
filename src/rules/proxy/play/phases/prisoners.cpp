#include "rules/proxy/play/phases/prisoners.hpp"

#include "core/text/wording.hpp"

#include <algorithm>
#include <map>

namespace thorns::proxy {
namespace {

struct Total {
    Leaders oneWay;
    bool hasOtherWays = false;
};

/// Every total of stars that some of a side's prisoners make.
std::map<int, Total> totalsOf(const State& state, Side side) {
    std::map<int, Total> totals{{0, {}}};
    for (const LeaderId leader : state.leadersOf(side, Fate::Captive)) {
        for (auto [stars, total] : std::map(totals)) {
            total.oneWay.push_back(leader);
            if (const auto [known, isNew] = totals.emplace(stars + state.info(leader).rank, total);
                !isNew) {
                known->second.hasOtherWays = true;
            }
        }
    }
    totals.erase(0);
    return totals;
}

Leaders thoseOf(const State& state, Leaders leaders, Side side) {
    std::erase_if(leaders, [&](LeaderId leader) { return state[leader].side != side; });
    return leaders;
}

} // namespace

int starsOf(const State& state, const Leaders& leaders) {
    int stars = 0;
    for (const LeaderId leader : leaders) {
        stars += state.info(leader).rank;
    }
    return stars;
}

std::vector<ExchangeOrder> exchangeChoices(const State& state) {
    const std::map<int, Total> french = totalsOf(state, Side::French);
    std::vector<ExchangeOrder> choices;
    for (const auto& [stars, english] : totalsOf(state, Side::English)) {
        if (const auto match = french.find(stars); match != french.end()) {
            Leaders& both = choices.insert(choices.begin(), {english.oneWay})->leaders;
            both.insert(both.end(), match->second.oneWay.begin(), match->second.oneWay.end());
        }
    }
    return choices;
}

bool isExchangeForced(const State& state) {
    const std::vector<ExchangeOrder> choices = exchangeChoices(state);
    const auto held = [&](Side side) {
        return starsOf(state, state.leadersOf(side, Fate::Captive));
    };
    return !choices.empty() &&
           (held(Side::English) == held(Side::French) ||
            (choices.size() == 1 && std::ranges::none_of(sides, [&](Side side) {
                 return totalsOf(state, side)[starsOf(state, choices.front().leaders) / 2]
                     .hasOtherWays;
             })));
}

Objection whyNotExchange(const State& state, const ExchangeOrder& order) {
    for (const LeaderId leader : order.leaders) {
        if (state[leader].fate != Fate::Captive) {
            return state.name(leader) + " is not a prisoner.";
        }
    }
    if (order.leaders.empty() || hasRepeats(order.leaders)) {
        return "Name the prisoners of both sides who are exchanged, each once.";
    }
    const int english = starsOf(state, thoseOf(state, order.leaders, Side::English));
    const int french = starsOf(state, thoseOf(state, order.leaders, Side::French));
    if (english != french) {
        return "The stars must be equal. These are " + std::to_string(english) +
               " English against " + std::to_string(french) + " French.";
    }
    return std::nullopt;
}

void exchange(State& state, const ExchangeOrder& order, Log& log) {
    refuseIfAny(whyNotExchange(state, order));
    for (const LeaderId leader : order.leaders) {
        state[leader].fate = Fate::Routed;
    }
    log.addHeadline(
        "Exchanged: " + inWords(state.names(thoseOf(state, order.leaders, Side::English))) +
        " for " + inWords(state.names(thoseOf(state, order.leaders, Side::French))) + ".");
}

std::vector<RansomOrder> ransomChoices(const State& state) {
    std::vector<RansomOrder> choices;
    for (const LeaderId leader : state.leadersOf(state.actor, Fate::Captive)) {
        Areas areas = state.areasOf(state.actor);
        RansomOrder order{leader};
        for (int owed = state.info(leader).rank; owed > 0 && !areas.empty();) {
            // The area that is nearest to what is owed.
            const AreaId area = std::ranges::min(areas, {}, [&](AreaId it) {
                return std::pair(std::abs(state.info(it).value - owed), state.info(it).points);
            });
            order.areas.push_back(area);
            std::erase(areas, area);
            owed -= state.info(area).value;
        }
        if (!whyNotRansom(state, order)) {
            choices.push_back(std::move(order));
        }
    }
    return choices;
}

Objection whyNotRansom(const State& state, const RansomOrder& order) {
    if (state[order.leader].fate != Fate::Captive || state[order.leader].side != state.actor) {
        return state.name(order.leader) + " is not a captive leader of the " +
               adjective(state.actor) + ".";
    }
    int worth = 0;
    for (const AreaId area : order.areas) {
        if (state[area].control != state.actor) {
            return "The " + adjective(state.actor) + " do not control " + state.name(area) + ".";
        }
        worth += state.info(area).value;
    }
    if (hasRepeats(order.areas)) {
        return "An area can be given up only once.";
    }
    if (const int rank = state.info(order.leader).rank; worth < rank) {
        return state.name(order.leader) + " has " + counted(rank, "star") +
               ", and so costs areas worth " + std::to_string(rank) + ". These are worth " +
               std::to_string(worth) + ".";
    }
    return std::nullopt;
}

void ransom(State& state, const RansomOrder& order, Log& log) {
    refuseIfAny(whyNotRansom(state, order));
    for (const AreaId area : order.areas) {
        state[area].control.reset();
    }
    state[order.leader].fate = Fate::Routed;
    log.addHeadline("The " + adjective(state.actor) + " give up " +
                    inWords(state.names(order.areas)) + " to ransom " + state.name(order.leader) +
                    ".");
}

} // namespace thorns::proxy
