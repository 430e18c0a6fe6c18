#include "rules/crown/record/codec_arrangements.hpp"

#include "rules/field_of_glory/record/shared_codec.hpp"

#include <nlohmann/json.hpp>

namespace thorns::crown {

void addArrangements(Json& record, const State& state, bool withPassword) {
    const Board& board = *state.board;
    const CrownArrangements& arrangements = state.arranged();
    addDeadlineDetails(record, state.deadline, state.deadlineFor);
    addSharedArrangements(record, board, arrangements, withPassword);
    for (const Faction faction : bothSides) {
        if (!arrangements.fielded[faction].empty()) {
            record["fielded"][board[faction].id] = arrangements.fielded[faction];
        }
        if (arrangements.playedByProgram[faction]) {
            record["program_plays"].push_back(board[faction].id);
        }
    }
}

CrownArrangements readArrangements(const Board& board, const JsonReader& record) {
    CrownArrangements arrangements{readSharedArrangements(board, record)};
    for (const Faction faction : bothSides) {
        const auto fielded = record.find("fielded");
        if (const auto name = fielded ? fielded->find(board[faction].id) : std::nullopt) {
            arrangements.fielded[faction] = name->line(limits::playerName);
        }
    }
    for (const JsonReader& id : record.itemsOf("program_plays", bothSides.size())) {
        arrangements.playedByProgram[readFaction(board, id)] = true;
    }
    return arrangements;
}

} // namespace thorns::crown
