#include "rules/crown/referee.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

void checkInvariants(const crown::State& state) {
    using namespace crown;
    const Board& board = *state.board;
    const Position& position = state.position;
    REQUIRE((position.held[Faction::First] & position.held[Faction::Second]).empty());
    REQUIRE((position.held[Faction::First] | position.held[Faction::Second]).size() == 23);
    REQUIRE((position.year >= 1163 && position.year <= 1167));
    if (const auto* attack = position.in<AttackPhase>()) {
        REQUIRE(position.mayAttack[attack->attacker]);
    }
    if (state.battle && state.battle->result && state.battle->result->prize) {
        const Faction victor = *state.battle->result->verdict.victor;
        const StrongholdSet gained = position.held[victor] - state.battle->before[victor];
        REQUIRE(gained.size() == std::ssize(state.battle->result->gains));
        REQUIRE(board.shields(gained).count <= state.battle->result->prize->total().count);
    }
}

/// Tries every attack and every choice, legal or not.
Ids acceptedMoves(const Table& table) {
    const crown::Board& board = *table.state().board;
    Ids accepted;
    for (const crown::StrongholdId first : board.all()) {
        if (!whyNotTake(table.state(), first)) {
            accepted.insert({"take " + board[first].id, "done"});
        }
        for (const crown::StrongholdId second : board.all()) {
            if (!whyNotAttack(table.state(), {first, second})) {
                accepted.insert("attack " + board[first].id + " from " + board[second].id);
            }
        }
    }
    return accepted;
}

} // namespace

TEST_CASE("Random campaigns keep the invariants and end") {
    Ids winners;
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Table table({}, Seed{seed});
        playAtRandom(table.campaign, seed, [&] { checkInvariants(table.state()); });
        REQUIRE(table.at("phase") == "over");
        winners.insert(table.at("winner").get<std::string>());
    }
    CHECK(winners == Ids{"amalric", "bohemond", "draw"});
}

TEST_CASE("The listed attacks and choices are exactly those that are accepted") {
    for (unsigned seed = 0; seed < 10; ++seed) {
        Table table({}, Seed{seed});
        playAtRandom(table.campaign, seed, [&] {
            if (table.at("phase") == "attack" || table.at("phase") == "prize") {
                REQUIRE(acceptedMoves(table) == table.orders());
            }
        });
    }
}

TEST_CASE("Undo restores the whole state and survives saving and loading at any step",
          "[pitfall]") {
    for (unsigned seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        Table table({}, Seed{seed});
        std::vector<crown::State> states{table.state()};
        playAtRandom(table.campaign, seed, [&] { states.push_back(table.state()); });
        const std::string finalPost = table.post("text");
        while (table.campaign.canUndo()) {
            table.campaign.undo();
            REQUIRE((table.state() == states[table.campaign.cursor()]));

            const QByteArray file = storage::campaignFile(table.campaign);
            Table loaded(storage::parseFile(file, Seed{}).campaign);
            REQUIRE((storage::campaignFile(loaded.campaign) == file));
            REQUIRE(loaded.status() == table.status());
            while (loaded.campaign.canRedo()) {
                loaded.campaign.redo();
            }
            REQUIRE(loaded.post("text") == finalPost);
        }
    }
}

} // namespace thorns::test
