#include "rules/proxy/play/phases/score.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::proxy {

ScoreItem worthOf(const State& state, AreaId area, Side side) {
    int points = state.info(area).points;
    std::vector<std::string> terms;
    const auto count = [&](int change, const std::string& cause) {
        points += change;
        terms.push_back(withSign(change) + " " + cause);
    };
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (state.info(id).area == area && state[id].strength > 0 && points > 0) {
            count(-1, "for the " + state.name(id));
        }
    }
    for (const Bonus& bonus : state.scenario->bonuses) {
        if (bonus.area == area && bonus.onlyFor != enemyOf(side) &&
            std::ranges::all_of(bonus.with,
                                [&](AreaId other) { return state[other].control == side; })) {
            count(bonus.points, "with " + inWords(state.names(bonus.with)));
        }
    }
    if (state.scenario->sides[enemyOf(side)].capital == area) {
        count(1, "as the enemy's heartland");
    }
    return {side,
            state.name(area) + (terms.empty() ? ""
                                              : " (" + std::to_string(state.info(area).points) +
                                                    ", " + joined(terms, ", ") + ")"),
            points};
}

std::vector<ScoreItem> scoreItems(const State& state) {
    std::vector<ScoreItem> items;
    for (const Side side : sides) {
        for (const AreaId area : state.areasOf(side)) {
            items.push_back(worthOf(state, area, side));
        }
        const SideInfo& info = state.scenario->sides[side];
        if (info.pointsForKingInCapital > 0 && state.isKingInCapital(side)) {
            items.push_back(
                {side, "The king in " + state.name(info.capital), info.pointsForKingInCapital});
        }
        for (const LeaderId prisoner : state.leadersOf(enemyOf(side), Fate::Captive)) {
            items.push_back(
                {side, state.name(prisoner) + " held prisoner", state.info(prisoner).rank});
        }
    }
    items.insert(items.end(), state.earned.begin(), state.earned.end());
    return items;
}

std::string causeInSentence(const ScoreItem& item) {
    return item.cause.starts_with("The ") ? uncapitalised(item.cause) : item.cause;
}

int totalOf(const std::vector<ScoreItem>& items, Side side) {
    int total = 0;
    for (const ScoreItem& item : items) {
        total += item.side == side ? item.points : 0;
    }
    return total;
}

int leadOf(const State& state, Side side) {
    return state.points[side] - state.points[enemyOf(side)];
}

std::optional<Side> sideAhead(const State& state) {
    const int lead = leadOf(state, Side::English);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::English : Side::French);
}

std::string leadText(const State& state) {
    const std::optional<Side> ahead = sideAhead(state);
    return ahead ? "The " + adjective(*ahead) + " lead by " +
                       std::to_string(leadOf(state, *ahead)) + "."
                 : "The score is level.";
}

std::string outcomeText(const State& state) {
    const std::optional<Side> winner = sideAhead(state);
    return (winner ? "The " + adjective(*winner) + " win with a lead of " +
                         std::to_string(leadOf(state, *winner))
                   : "The war ends in a draw") +
           " after turn " + std::to_string(state.turn) + ".";
}

bool isDecided(const State& state) {
    return state.turn >= state.scenario->turns ||
           std::abs(leadOf(state, Side::English)) >= state.scenario->winningLead;
}

void score(State& state, Log& log) {
    const std::vector<ScoreItem> items = scoreItems(state);
    for (const Side side : sides) {
        std::vector<std::string> parts;
        for (const ScoreItem& item : items) {
            if (item.side == side) {
                parts.push_back(std::to_string(item.points) + " for " + causeInSentence(item));
            }
        }
        state.points[side] += totalOf(items, side);
        log.add("The " + adjective(side) + " score " + std::to_string(totalOf(items, side)) +
                (parts.empty() ? " VP." : " VP in all: " + joined(parts, "; ") + "."));
    }
    state.phase = isDecided(state) ? Phase::Over : Phase::TurnEnd;
    log.addHeadline(state.phase == Phase::Over ? outcomeText(state) : leadText(state));
}

} // namespace thorns::proxy
