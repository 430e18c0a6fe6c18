#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// From two armies in a hex to the battle that they fight, if any. Each order's function throws
// Refusal.
namespace thorns::chronopia {

/// Opens one in each hex that has enemies and none yet. Three players meet two at a time.
void openMeetings(State& state, Log& log);

/// Refuses where there is none. The log turns to its chapter.
[[nodiscard]] Meeting& meetingFor(State& state, HexId hex, Log& log);
/// Refuses, and says what the meeting does wait for.
void checkStage(const State& state, const Meeting& meeting, EnumSet<Meeting::Stage> stages);
/// Nobody while it waits for dice or for the table.
[[nodiscard]] std::optional<PlayerId> chooserIn(const Meeting& meeting);

/// Each player in the hex has a die, and the two highest meet.
void drawLots(const State& state, Meeting& meeting, const std::vector<int>& faces, Log& log);
void rollForAttacker(const State& state, Meeting& meeting, const std::vector<int>& faces, Log& log);
void choose(State& state, const MeetingOrder& order, Log& log);
void declareRaid(State& state, Improvement target, HexId hex, Log& log);
/// While the garrison stays inside.
void destroyAndWithdraw(State& state, Improvement target, HexId hex, Log& log);

/// To those who won a battle while a third army was there, and are now alone.
void awardHexes(State& state, Log& log);
/// A hex is contested for as long as a besieger stays in it.
void liftSieges(State& state, Log& log);

} // namespace thorns::chronopia
