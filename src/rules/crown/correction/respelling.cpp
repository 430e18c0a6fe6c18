#include "core/campaign/renaming.hpp"
#include "core/overloaded.hpp"
#include "rules/crown/correction/correction.hpp"

#include <algorithm>

// Every place in a moment that holds a player's name.
namespace thorns::crown {
namespace {

class Respeller {
public:
    Respeller(const Board& board, Respelling& respelling)
        : board_(board), respelling_(respelling) {}

    void respell(PerSide<std::string>& players) const {
        for (const Faction faction : bothSides) {
            respell(faction, players[faction]);
        }
    }

    void respell(CrownArrangements& arrangements) const {
        respell(arrangements.fielded);
        for (const Faction faction : bothSides) {
            respell(faction, arrangements.teams[faction]);
        }
        for (PlayerRecord& record : arrangements.earlierRecords) {
            respell(record.faction, record.name);
        }
    }

    void respell(Order& order) const {
        std::visit(Overloaded{[this](TeamOrder& it) { respell(it.faction, it.names); },
                              [this](PlayerOrder& it) { respell(it.faction, it.name); },
                              [this](FieldOrder& it) { respell(it.faction, it.name); },
                              [this](FoughtOrder& it) { respell(it.faction, it.name); },
                              [this](CorrectOrder& it) { respell(it.fought); },
                              [](auto& /*other*/) {}},
                   order);
    }

private:
    void respell(Faction faction, std::string& name) const {
        respelling_.inName(board_[faction].id, name);
    }

    /// Two spellings of one player become one member.
    void respell(Faction faction, std::vector<std::string>& team) const {
        std::vector<std::string> members;
        for (std::string& name : team) {
            respell(faction, name);
            if (std::ranges::count(members, name) == 0) {
                members.push_back(name);
            }
        }
        team = std::move(members);
    }

    const Board& board_;
    Respelling& respelling_;
};

} // namespace

CrownGame::Pointer CrownGame::respeltAfter(const Pointer& earlier, Respelling& respelling) const {
    const Respeller names(*state_.board, respelling);
    State state = state_;
    names.respell(state.players);
    if (state.battle) {
        names.respell(state.battle->players);
    }
    if (earlier && state.arrangements == before()->state_.arrangements) {
        state.arrangements = earlier->state_.arrangements;
    } else if (state.arrangements) {
        const auto arrangements = std::make_shared<CrownArrangements>(*state.arrangements);
        names.respell(*arrangements);
        state.arrangements = arrangements;
    }
    std::optional<Move> move = move_;
    if (move) {
        move->from = earlier.get();
        names.respell(move->order);
    }
    if (move && move->correction) {
        const auto correction = std::make_shared<Correction>(*move->correction);
        names.respell(correction->was.players);
        names.respell(correction->now.players);
        move->correction = correction;
    }
    return std::make_shared<const CrownGame>(std::move(state), std::move(move));
}

} // namespace thorns::crown
