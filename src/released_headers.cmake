# Keeps code compiling that was written against a release. Each row is a released header, then the
# headers that now give what it gave, and then aliases for whatever was renamed. Our own libraries
# cannot see these.
set(released_headers ${CMAKE_CURRENT_BINARY_DIR}/released)

function(released header)
  cmake_parse_arguments(PARSE_ARGV 1 row "" ALIASES "")
  set(includes "")
  foreach(now IN LISTS row_UNPARSED_ARGUMENTS)
    if(now STREQUAL header)
      set(now ${CMAKE_CURRENT_SOURCE_DIR}/${now}) # it has not moved, and must not find itself
    endif()
    string(APPEND includes "#include \"${now}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT ${released_headers}/${header} @ONLY
    CONTENT "#pragma once\n@includes@@row_ALIASES@\n")
endfunction()

released(core/backup.hpp core/campaign/backup.hpp)
released(core/campaign.hpp core/campaign/campaign.hpp)
released(core/chained_game.hpp core/campaign/chained_game.hpp)
released(core/date.hpp core/campaign/date.hpp)
released(core/dice.hpp core/campaign/dice.hpp)
released(core/forecast.hpp core/forecast/forecast.hpp)
released(core/game.hpp core/campaign/game.hpp)
released(core/image_data.hpp core/json/image_data.hpp)
released(core/json.hpp core/json/json.hpp)
released(core/map_model.hpp core/drawing/map_model.hpp)
released(core/order_text.hpp core/campaign/order_text.hpp core/text.hpp
  ALIASES [[namespace thorns {
  inline auto placeNamed(std::string_view name, const std::string& what, const std::vector<KnownName>& known) {
    return indexOfName(name, what, known); }
  inline auto without(std::string_view word, std::string_view text) { return withoutFirstWord(word, text); } }]])
released(core/period.hpp core/campaign/period.hpp)
released(core/post/thread_text.hpp rules/crown/import/thread_text.hpp
  ALIASES [[namespace thorns { using crown::ThreadLine, crown::threadLines; }]])
released(core/refusal.hpp core/refusal.hpp
  ALIASES [[namespace thorns { inline void heed(const Objection& objection) { refuseIfAny(objection); } }]])
released(core/scenario_reading.hpp core/json/scenario_reading.hpp)
released(core/script.hpp core/campaign/script.hpp)
released(core/text.hpp core/text/matching.hpp core/text/strings.hpp core/text/unicode.hpp
  core/text/wording.hpp)
released(core/thread_import.hpp core/campaign/thread_import.hpp)
released(rules/chronopia/armies/movement.hpp rules/chronopia/play/armies/movement.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/armies/regrouping.hpp rules/chronopia/play/armies/regrouping.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/armies/roster.hpp rules/chronopia/model/roster.hpp)
released(rules/chronopia/armies/spreadsheet.hpp rules/chronopia/orders/spreadsheet.hpp)
released(rules/chronopia/armies/unit.hpp rules/chronopia/model/unit.hpp)
released(rules/chronopia/battles/meeting.hpp rules/chronopia/play/battle/meeting.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/battles/result.hpp rules/chronopia/play/battle/result.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/battles/retreat.hpp rules/chronopia/play/battle/retreat.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/checklist.hpp rules/chronopia/play/checklist.hpp)
released(rules/chronopia/chronopia_game.hpp rules/chronopia/chronopia_game.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/claims.hpp rules/chronopia/play/claims.hpp rules/chronopia/log.hpp)
released(rules/chronopia/economy/building.hpp rules/chronopia/play/economy/building.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/economy/schools.hpp rules/chronopia/play/economy/schools.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/economy/treasury.hpp rules/chronopia/play/economy/treasury.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/economy/troops.hpp rules/chronopia/play/economy/troops.hpp
  rules/chronopia/log.hpp)
released(rules/chronopia/explain.hpp rules/chronopia/record/explain.hpp rules/chronopia/log.hpp)
released(rules/chronopia/invariants.hpp rules/chronopia/model/invariants.hpp)
released(rules/chronopia/log.hpp rules/chronopia/model/log.hpp
  ALIASES [[namespace thorns::chronopia { using Told = LogLine; }]])
released(rules/chronopia/orders.hpp rules/chronopia/orders/orders.hpp)
released(rules/chronopia/record/chronicle.hpp rules/chronopia/record/chronicle.hpp
  rules/chronopia/record/stored_record.hpp
  ALIASES [[namespace thorns::chronopia { inline auto recalled(const ChronopiaGame& start, const JsonReader& stored) {
  return resumedFromRecord(start, stored); } }]])
released(rules/chronopia/record/codec.hpp rules/chronopia/record/codec.hpp rules/chronopia/log.hpp)
released(rules/chronopia/referee.hpp rules/chronopia/play/referee.hpp rules/chronopia/log.hpp)
released(rules/chronopia/ruling.hpp rules/chronopia/play/ruling.hpp rules/chronopia/log.hpp)
released(rules/chronopia/scenario.hpp rules/chronopia/model/scenario.hpp)
released(rules/chronopia/secrets.hpp rules/chronopia/record/secrets.hpp rules/chronopia/log.hpp)
released(rules/chronopia/sequence.hpp rules/chronopia/play/sequence.hpp rules/chronopia/log.hpp)
released(rules/chronopia/spies.hpp rules/chronopia/play/spies.hpp rules/chronopia/log.hpp)
released(rules/chronopia/state.hpp rules/chronopia/model/state.hpp)
released(rules/chronopia/types.hpp rules/chronopia/model/types.hpp)
released(rules/chronopia/world/draft.hpp rules/chronopia/editing/draft.hpp)
released(rules/chronopia/world/generator.hpp rules/chronopia/editing/generator.hpp)
released(rules/chronopia/world/grid.hpp rules/chronopia/model/grid.hpp)
released(rules/chronopia/world/world.hpp rules/chronopia/model/world.hpp)
released(rules/crown/allies.hpp rules/crown/play/allies.hpp)
released(rules/crown/battle.hpp rules/crown/play/battle.hpp)
released(rules/crown/board.hpp rules/crown/model/board.hpp)
released(rules/crown/changes.hpp rules/crown/play/correction_changes.hpp)
released(rules/crown/chronicle.hpp rules/crown/record/chronicle.hpp)
released(rules/crown/codec.hpp rules/crown/record/codec.hpp)
released(rules/crown/correction.hpp rules/crown/play/correction.hpp)
released(rules/crown/crown_game.hpp rules/crown/crown_game.hpp core/date.hpp)
released(rules/crown/explain.hpp rules/crown/record/explain.hpp core/date.hpp)
released(rules/crown/forum/claim.hpp rules/crown/import/claim.hpp)
released(rules/crown/forum/figures.hpp rules/crown/import/figures.hpp)
released(rules/crown/forum/importer.hpp rules/crown/import/importer.hpp)
released(rules/crown/forum/line_player.hpp rules/crown/import/line_player.hpp core/date.hpp)
released(rules/crown/forum/log.hpp rules/crown/record/report_log.hpp)
released(rules/crown/forum/logged_battle.hpp rules/crown/import/logged_battle.hpp core/date.hpp)
released(rules/crown/forum/prose.hpp rules/crown/import/prose.hpp core/date.hpp)
released(rules/crown/forum/report.hpp rules/crown/record/report.hpp)
released(rules/crown/forum/result_reader.hpp rules/crown/import/result_reader.hpp core/date.hpp)
released(rules/crown/forum/tables.hpp rules/crown/record/report_tables.hpp)
released(rules/crown/forum/thread_reader.hpp rules/crown/import/thread_reader.hpp core/date.hpp)
released(rules/crown/forum/tokens.hpp rules/crown/import/tokens.hpp)
released(rules/crown/forum/words.hpp rules/crown/import/words.hpp
  ALIASES [=[namespace thorns::crown::word {
  inline constexpr std::string_view filler =
      "was is were are got gets been has have had the a an then finally again just now easily "
      "narrowly decisively soundly utterly heavily badly eventually completely emerges emerged army "
      "forces troops ' s % ) ] narrow decisive crushing close great big hard fought clear heavy "
      "another scores scored claims claimed takes took earns earned suffers suffered secures "
      "secured gains gained still admits admitted snatches snatched grabs grabbed";
  inline constexpr std::string_view leadIn =
      "managed manages went goes came comes out on to with - ( [";
  inline constexpr std::string_view governs =
      "against by over with to from on for at attacks attacked attacking fights fought meets met "
      "faces faced plays played";
  inline constexpr std::string_view someoneElse =
      "i we you he she they it who which whom somebody someone nobody neither either or opponent "
      "enemy rival foe says said reports reported thinks thought";
  }]=])
released(rules/crown/greedy.hpp rules/crown/advice/greedy.hpp)
released(rules/crown/map.hpp rules/crown/art/map.hpp core/date.hpp)
released(rules/crown/map_type.hpp rules/crown/model/map_type.hpp)
released(rules/crown/names.hpp rules/crown/orders/names.hpp)
released(rules/crown/orders.hpp rules/crown/orders/orders.hpp core/date.hpp)
released(rules/crown/position.hpp rules/crown/model/position.hpp)
released(rules/crown/prize_planner.hpp rules/crown/advice/prize_planner.hpp)
released(rules/crown/referee.hpp rules/crown/play/referee.hpp core/date.hpp)
released(rules/crown/rulings.hpp rules/crown/record/rulings.hpp)
released(rules/crown/scenario.hpp rules/crown/model/scenario.hpp)
released(rules/crown/sequence.hpp rules/crown/play/sequence.hpp)
released(rules/crown/simulation.hpp rules/crown/advice/simulation.hpp core/date.hpp)
released(rules/crown/stakes.hpp rules/crown/advice/stakes.hpp)
released(rules/crown/state.hpp rules/crown/model/state.hpp core/date.hpp)
released(rules/crown/stored_record.hpp rules/crown/record/stored_record.hpp
  ALIASES [[namespace thorns::crown { inline auto recalled(const CrownGame& start, const JsonReader& stored) {
  return resumedFromRecord(start, stored); } }]])
released(rules/crown/types.hpp rules/crown/model/types.hpp)
released(rules/crown/victory.hpp rules/crown/play/victory.hpp)
released(rules/proxy/battle.hpp rules/proxy/play/battle/battle.hpp)
released(rules/proxy/battle_dice.hpp rules/proxy/play/battle/battle_dice.hpp)
released(rules/proxy/chronicle.hpp rules/proxy/record/chronicle.hpp
  rules/proxy/record/stored_record.hpp
  ALIASES [[namespace thorns::proxy { inline auto recalled(const ProxyGame& start, const JsonReader& stored) {
  return resumedFromRecord(start, stored); } }]])
released(rules/proxy/codec.hpp rules/proxy/record/codec.hpp)
released(rules/proxy/combat.hpp rules/proxy/play/battle/combat.hpp)
released(rules/proxy/control.hpp rules/proxy/play/phases/control.hpp)
released(rules/proxy/deployment.hpp rules/proxy/play/phases/deployment.hpp)
released(rules/proxy/explain.hpp rules/proxy/record/explain.hpp)
released(rules/proxy/initiative.hpp rules/proxy/play/phases/initiative.hpp)
released(rules/proxy/invariants.hpp rules/proxy/model/invariants.hpp)
released(rules/proxy/leaders.hpp rules/proxy/play/phases/leaders.hpp)
released(rules/proxy/losses.hpp rules/proxy/play/battle/losses.hpp)
released(rules/proxy/map.hpp rules/proxy/art/map.hpp)
released(rules/proxy/movement.hpp rules/proxy/play/phases/movement.hpp)
released(rules/proxy/names.hpp rules/proxy/orders/names.hpp)
released(rules/proxy/orders.hpp rules/proxy/orders/orders.hpp)
released(rules/proxy/prisoners.hpp rules/proxy/play/phases/prisoners.hpp)
released(rules/proxy/raising.hpp rules/proxy/play/phases/raising.hpp)
released(rules/proxy/referee.hpp rules/proxy/play/referee.hpp)
released(rules/proxy/report.hpp rules/proxy/record/report.hpp)
released(rules/proxy/retreat.hpp rules/proxy/play/battle/retreat.hpp)
released(rules/proxy/ruling.hpp rules/proxy/play/ruling.hpp)
released(rules/proxy/scenario.hpp rules/proxy/model/scenario.hpp)
released(rules/proxy/score.hpp rules/proxy/play/phases/score.hpp)
released(rules/proxy/sequence.hpp rules/proxy/play/sequence.hpp)
released(rules/proxy/state.hpp rules/proxy/model/state.hpp)
released(rules/proxy/troops.hpp rules/proxy/model/troops.hpp)
released(rules/proxy/types.hpp rules/proxy/model/types.hpp)
