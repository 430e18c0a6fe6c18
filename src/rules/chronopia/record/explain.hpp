#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"

// The rules' words, once for the window, the posts and the refusals. Each says only what the state
// that it is given holds, so a reader's copy keeps the secrets.
namespace thorns::chronopia {

[[nodiscard]] std::string nameOf(Terrain terrain);
[[nodiscard]] std::string nameOf(Improvement improvement);
[[nodiscard]] std::string nameOf(Option option);
[[nodiscard]] std::string nameOf(Phase phase);
/// "a temple", "roads".
[[nodiscard]] std::string withArticle(Improvement improvement);
[[nodiscard]] std::string hexCount(std::size_t count);
/// "Everybody is told."
[[nodiscard]] std::string audienceText(const State& state, Audience audience);
/// "Elves (Alice)".
[[nodiscard]] std::string withPlayer(const State& state, PlayerId player);

/// "woods, with a river".
[[nodiscard]] std::string groundText(const State& state, HexId hex);
/// "village, simple walls and temple", or nothing.
[[nodiscard]] std::string builtText(const Hex& hex);
/// What it does for its holder, as a sentence.
[[nodiscard]] std::string benefitText(const Scenario& scenario, Improvement improvement);
[[nodiscard]] std::string optionText(Option option);
/// "Last seen in turn 2, with no forces", or nothing where the reader sees the hex as it is.
[[nodiscard]] std::string sightingText(const State& seen, HexId hex);
/// All that is known of a hex, a line each.
[[nodiscard]] std::vector<std::string> hexLines(const State& state, HexId hex);

[[nodiscard]] std::string namesOf(const Roster& units);
/// "6 of 8 models, standard, elite: +2 MW".
[[nodiscard]] std::string unitText(const Scenario& scenario, const Unit& unit);
/// Temple bearers and magic items that no unit has.
[[nodiscard]] std::vector<std::string> waitingText(const State& state, PlayerId player);
/// "320 to spend, 35 of it cut off".
[[nodiscard]] std::string spendingText(const State& state, PlayerId player);
/// A warning, or nothing, for an army of so many points.
[[nodiscard]] std::string shortfallText(const State& state, int points);
/// "Individuals 2 (limit 3), ...".
[[nodiscard]] std::string limitsText(const State& state, PlayerId player);

/// "C4: Elves against Dwarves".
[[nodiscard]] std::string meetingTitle(const State& state, const Meeting& meeting);
/// "the Dwarves": any other players with armies in the meeting's hex.
[[nodiscard]] std::string onlookersOf(const State& state, const Meeting& meeting);
[[nodiscard]] std::string waitText(const State& state, const Meeting& meeting);
/// What spies have prepared for it, a sentence each.
[[nodiscard]] std::vector<std::string> insightLines(const State& state, const Meeting& meeting);
/// What kind of battle it is to be.
[[nodiscard]] std::string battleText(const State& state, const Meeting& meeting);

[[nodiscard]] std::string momentOf(const State& state);
[[nodiscard]] std::string whatComesNext(const State& state);
/// Who leads or, at the end, who has won.
[[nodiscard]] std::string leadText(const State& state);
[[nodiscard]] std::string titleOf(const Grid& grid, Chapter chapter);

} // namespace thorns::chronopia
