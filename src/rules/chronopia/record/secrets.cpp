#include "rules/chronopia/record/secrets.hpp"

#include "rules/chronopia/play/spies.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

Hex hexAsSeen(const State& state, HexId id, PlayerId reader) {
    Hex hex = state[id];
    if (!hex.knownTo.contains(reader)) {
        return {};
    }
    if (!state.watchersOf(id).contains(reader)) {
        const auto last = state[reader].sightings.find(id);
        const Sighting then = last != state[reader].sightings.end() ? last->second : Sighting{};
        hex.explored = then.explored;
        hex.entrance = then.entrance;
        hex.built = then.built;
    }
    if (hex.knownTo != everybody) {
        hex.knownTo = {reader};
    }
    hex.newTo = hex.newTo.contains(reader) ? Audience{reader} : Audience{};
    hex.bonus = hex.holder == reader ? hex.bonus : std::int16_t{0};
    return hex;
}

std::vector<Army> armiesAsSeen(const State& state, PlayerId reader) {
    std::vector<Army> seen;
    for (const Army& army : state.armies) {
        // Armies move at the same time, so nobody sees a move until all have been made.
        const HexId hex = state.phase == Phase::Movement ? army.start : army.hex;
        if (army.id.player == reader) {
            seen.push_back(army);
        } else if (state.watchersOf(hex).contains(reader)) {
            seen.push_back({{army.id.player, 0}, hex, {}, hex});
        }
    }
    const auto key = [](const Army& it) { return std::pair{it.id, it.hex}; };
    std::ranges::sort(seen, {}, key);
    const auto alike = [&](const Army& one, const Army& other) { return key(one) == key(other); };
    seen.erase(std::unique(seen.begin(), seen.end(), alike), seen.end());
    return seen;
}

Meeting meetingAsSeen(Meeting meeting, PlayerId reader) {
    if (meeting.aggressor != reader) {
        meeting.target.reset();
        if (meeting.stage != Meeting::Stage::Siege && meeting.stage != Meeting::Stage::Table) {
            meeting.kind = Meeting::Kind::Main;
            meeting.aggressor.reset();
        }
    }
    std::erase_if(meeting.routed, [reader](const UnitId& it) { return it.player != reader; });
    return meeting;
}

} // namespace

std::optional<PlayerId> readerFor(const Scenario& scenario, const Viewer& viewer) {
    if (viewer.role == Viewer::Role::Referee) {
        return std::nullopt;
    }
    // Before a player entered the campaign, that player knew what the public did.
    const bool isSeated = std::ranges::count(scenario.players, viewer.seat, &PlayerInfo::id) > 0;
    return viewer.role == Viewer::Role::Public || !isSeated ? thePublic
                                                            : scenario.playerNamed(viewer.seat);
}

State seenBy(const State& state, const Viewer& viewer) {
    const std::optional<PlayerId> reader = readerFor(*state.scenario, viewer);
    if (!reader) {
        return state;
    }
    // Built up from nothing, so that whatever is added to State later stays secret.
    State seen{state.scenario, state.options, state.turn, state.phase};
    seen.reader = reader;
    seen.deadline = state.deadline;
    for (std::size_t index = 0; index < state.hexes->size(); ++index) {
        seen.hexes.edit().push_back(hexAsSeen(state, static_cast<HexId>(index), *reader));
    }
    for (const PlayerId player : state.scenario->allPlayers()) {
        seen.players.emplace_back(player == reader ? state[player] : Player{state[player].name});
    }
    seen.armies = armiesAsSeen(state, *reader);
    std::ranges::copy_if(state.agents, std::back_inserter(seen.agents),
                         [&](const Agents& it) { return it.owner == reader; });
    for (const Meeting& meeting : state.meetings) {
        if (state.watchersOf(meeting.hex).contains(*reader)) {
            seen.meetings.push_back(meetingAsSeen(meeting, *reader));
        }
    }
    if (state.errand && state.errand->player == reader) {
        seen.errand = state.errand;
    }
    if (seen.phase == Phase::Spying && !seen.errand && possibleMissions(seen).empty()) {
        seen.phase = Phase::Splitting;
    }
    return seen;
}

} // namespace thorns::chronopia
