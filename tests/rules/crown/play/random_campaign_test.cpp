#include "rules/crown/play/referee.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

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

} // namespace thorns::test
