#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/advice/prize_planner.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

using test::has;
using test::playAtRandom;
using test::Table;
using Endings = std::set<std::uint64_t>;

/// Tries every order of taking through the referee, and keeps what the victor ends up with.
void enumerateNaively(const State& state, Faction victor, Endings& seen, Endings& complete) {
    if (!seen.insert(state.position.held[victor].bits()).second) {
        return;
    }
    if (state.position.in<PrizePhase>() == nullptr) {
        complete.insert(state.position.held[victor].bits());
        return;
    }
    for (const StrongholdId id : state.board->all()) {
        if (!whyNotTake(state, id)) {
            Dice none{std::vector<int>{}};
            enumerateNaively(crown::apply(state, TakeOrder{{id}}, none), victor, seen, complete);
        }
    }
}

/// "Tartus and Margat: Most Shields: ...", a line for each plan.
std::string plansOf(const Table& table) {
    const Board& board = *table.state().board;
    std::string text;
    for (const PrizePlan& plan : planPrize(board, table.state().position).best) {
        text += inWords(board.names(plan.picks)) + ": " + joined(plan.reasons, " ") + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("The planner finds the same complete choices as a naive enumerator") {
    int prizes = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Table table;
        playAtRandom(table.campaign, seed, [&] {
            const State& state = table.state();
            const auto* prize = state.position.in<PrizePhase>();
            if (prize == nullptr || prize->left.count > 9) {
                return;
            }
            ++prizes;
            Endings seen;
            Endings expected;
            enumerateNaively(state, prize->victor, seen, expected);
            std::multiset<std::uint64_t> found;
            REQUIRE(visitCompleteChoices(*state.board, state.position,
                                         [&](auto /*picks*/, const Holdings& after) {
                                             found.insert(after[prize->victor].bits());
                                         }));
            REQUIRE(std::ranges::equal(found, expected));
            for (const PrizePlan& plan : planPrize(*state.board, state.position).best) {
                Dice none{std::vector<int>{}};
                CHECK(expected.contains(crown::apply(state, TakeOrder{plan.picks}, none)
                                            .position.held[prize->victor]
                                            .bits()));
            }
        });
    }
    CHECK(prizes > 100);
}

TEST_CASE("On the Holy Land the search is exact however large the Prize") {
    const Table table;
    const Board& board = *table.state().board;
    // The loser holds all but the two Strongholds of the battle, which is as many choices as can
    // be.
    for (const Road& road : board.scenario().roads) {
        const StrongholdSet ends = StrongholdSet(road.from) | StrongholdSet(road.to);
        for (const int left : {16, 22, 32}) {
            const Position position{
                {{ends, board.all() - ends}},
                PrizePhase{Faction::First, Faction::First, {left}, board.neighbours(ends)},
                1163,
                {}};
            CHECK(visitCompleteChoices(board, position,
                                       [](auto /*picks*/, const Holdings& /*after*/) {}));
        }
    }
}

TEST_CASE("On a large map the search is bounded and says so") {
    Draft draft = blankDraft(Table().state().board->scenario());
    draft.addStronghold("Red Castle 3", Faction::First, {300, 200});
    draft.addStronghold("Blue Castle 3", Faction::Second, {500, 200});
    draft.toggleRoad(StrongholdId{0}, StrongholdId{1});
    while (draft.all().size() < 64) {
        const StrongholdId added = draft.addStronghold(
            "Fort " + std::to_string(draft.all().size() + 10), Faction::Second, {700, 200});
        draft.toggleRoad(added, StrongholdId{1});
    }
    Table table = Table::on(scenarioJson(draft.scenario));
    table.play("attack red castle from blue castle\nresult red 70-20");
    const PrizePlans plans = planPrize(*table.state().board, table.state().position);
    CHECK_FALSE(plans.exact);
    // 50% of 65 Shields, less the castle's 3.
    CHECK(plans.best.at(0).picks.size() == 29);
}

TEST_CASE("Each plan has its reason") {
    // 50% of 10 Shields, less Tripoli's 2.
    const std::string north = plansOf(Table("attack tripoli from beirut\nresult amalric 70-20"));
    CHECK_THAT(north, has("Tartus, Margat and Latakia: ") &&
                          has("Nearest to joining the capitals: 3 Shields short."));
    CHECK_THAT(north, has("Most Shields (5 conquered).") && has("Fewest Roads to defend: 1."));
    CHECK_THAT(
        plansOf(Table("attack tripoli from beirut\nresult amalric 90-10")),
        has("Tartus, Margat, Latakia and Antioch: Completes the chain between the capitals."));
    CHECK_THAT(plansOf(Table("attack tripoli from beirut\nresult bohemond 40-15")),
               has("Changes an ally: Bohemond with Zengid allies."));
}

TEST_CASE("A plan names the ally that it costs the victor") {
    // Krak and Beirut bring Bohemond's Zengid tally up to his Byzantine 5, and a tie gives no ally.
    Table table = Table::afterYear(1163, {"antioch", "latakia", "saone", "margat", "tartus"});
    CHECK_THAT(plansOf(table.play("attack tartus from tripoli\nresult bohemond 60-41")),
               has("Costs Bohemond the Byzantine allies."));
}

TEST_CASE("A plan cuts the enemy's link where it can") {
    Table table(
        "attack tripoli from beirut\nresult amalric 90-10\ntake tartus, margat, latakia, antioch\n"
        "attack tartus from krak\nresult amalric 30-30\nroad add saone gaza");
    CHECK(outcomeAtYearEnd(*table.state().board, table.state().position).value().winner ==
          Faction::First);
    table.play("attack saone from gaza\nresult bohemond 40-15");
    CHECK_THAT(plansOf(table), has("Cuts the chain between the capitals."));
}

TEST_CASE("What is at stake is what a Prize of that margin can reach") {
    const Table table;
    const Board& board = *table.state().board;
    const Attack attack{strongholdNamed(board, "tripoli"), strongholdNamed(board, "beirut")};
    const Stake example = stakeOf(board, firstHoldings(board), attack, Faction::First, 36);
    CHECK(std::array{example.prize.count, example.fromLead, example.toLead} ==
          std::array{3, 30, 39});

    for (const Faction victor : bothSides) {
        for (const int lead : {1, 12, 25, 36, 50}) {
            const Table won("attack tripoli from beirut\nresult " + board[victor].id + " 100-" +
                            std::to_string(100 - lead));
            Endings seen;
            Endings complete;
            enumerateNaively(won.state(), victor, seen, complete);
            std::uint64_t gained = 0;
            for (const std::uint64_t held : complete) {
                gained |= held & ~firstHoldings(board)[victor].bits();
            }
            CHECK(stakeOf(board, firstHoldings(board), attack, victor, lead).reach.bits() ==
                  gained);
        }
    }
}

TEST_CASE("The way to the link counts the fewest Shields still to gain") {
    const Table table;
    const Board& board = *table.state().board;
    // Tripoli, Tartus, Margat, Latakia, Antioch; and Beirut, Sidon, Tyre, Acre, Nablus, Jerusalem.
    CHECK(shieldsFromLink(board, firstHoldings(board), Faction::First).value().count == 8);
    CHECK(shieldsFromLink(board, firstHoldings(board), Faction::Second).value().count == 12);
    CHECK_FALSE(outcomeAtYearEnd(board, table.state().position).has_value());
}

} // namespace thorns::crown
