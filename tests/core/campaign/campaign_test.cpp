#include "core/campaign/dice.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <array>

namespace thorns::test {

TEST_CASE("Undo and redo move a cursor and a new order drops what was undone") {
    Table table("attack tripoli from beirut\nresult amalric 61-53");
    table.campaign.undo();
    CHECK(table.at("phase") == "battle");
    table.campaign.redo();
    CHECK(table.at("factions/amalric/shields") == 26);
    CHECK(refusalOf([&] { table.campaign.redo(); }) == "There is nothing to redo.");

    table.campaign.undo();
    table.campaign.undo();
    CHECK(refusalOf([&] { table.campaign.undo(); }) == "There is nothing to undo.");
    table.play("attack tripoli from beirut");
    CHECK_FALSE(table.campaign.canRedo());
}

TEST_CASE("Undoing an attack and declaring it again keeps the roll") {
    std::set<std::vector<int>> rolls;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Table table("attack tripoli from beirut", Seed{seed});
        const std::vector<int> first = table.campaign.steps().back().dice;
        table.campaign.undo();
        table.play("player amalric Alice\nattack tripoli from beirut");
        CHECK(table.campaign.steps().back().dice == first);
        rolls.insert(first);
    }
    CHECK(rolls.size() > 5);
}

TEST_CASE("A die is fair") {
    std::array<int, 10> counts{};
    for (std::uint64_t place = 0; place < 100'000; ++place) {
        ++counts.at(static_cast<std::size_t>(dieAt(Seed{7}, place, 10) - 1));
    }
    // Five standard deviations either side of 10,000.
    for (const int count : counts) {
        CHECK(std::abs(count - 10'000) < 475);
    }
}

TEST_CASE("A script is all or nothing and names the line at fault") {
    Table table;
    CHECK_THAT(refusalOf([&] { table.play("# opening\nattack tripoli from beirut\n\ndone"); }),
               has("line 4: No Prize of Battle is open."));
    CHECK(table.campaign.steps().empty());
}

TEST_CASE("Players named at the start are not undone") {
    Table table;
    table.campaign.setUp("player amalric Alice");
    CHECK_FALSE(table.campaign.canUndo());
    CHECK(table.at("players/amalric") == "Alice");
}

TEST_CASE("A very long campaign is taken apart without overflowing the stack") {
    auto table = std::make_unique<Table>();
    for (std::size_t step = 0; step < limits::steps; ++step) {
        table->campaign.replay({"player amalric Alice", {}});
    }
    const std::weak_ptr<const Game> first = table->campaign.steps().front().game;
    table.reset();
    CHECK(first.expired());
}

} // namespace thorns::test
