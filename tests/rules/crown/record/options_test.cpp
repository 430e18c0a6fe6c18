#include "rules/crown/advice/prize_planner.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/sequence.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

std::string optionsOf(const Table& table, const std::string& format = "text") {
    return table.post(format, std::nullopt, PostKind::Options);
}

} // namespace

TEST_CASE("The options give each attack with what it takes and risks and could decide") {
    // The way to Antioch costs 8 of Bohemond's 10 Shields, and that to Jerusalem 12 of
    // Amalric's 24.
    CHECK_THAT(optionsOf(Table()),
               has("Amalric without allies against Bohemond with Byzantine allies.") &&
                   has("1. Tripoli from Beirut. A narrow win takes Tripoli, and a clear one no "
                       "more. You risk Beirut. Winning by 80 could win the campaign. Losing by 50 "
                       "could lose the campaign.") &&
                   has("It is worth 2 Shields to Amalric, or 6 to Bohemond."));
    const Table later("attack tripoli from beirut\nresult amalric 60-59");
    CHECK_THAT(optionsOf(later), has("Your move, Bohemond") && has("Tripoli from Tartus") &&
                                     has("Tripoli from Krak"));
}

TEST_CASE("The options are a battle's stakes and then its Prize") {
    Table table("attack tripoli from beirut");
    CHECK_THAT(optionsOf(table), has("At stake: Tripoli from Beirut") &&
                                     has("Bohemond. A narrow win takes Beirut, a clear one also "));
    table.play("result amalric 52-12");
    CHECK_THAT(optionsOf(table), has("40% of Bohemond's 10 Shields = 4.") &&
                                     has("That leaves 2 Shields") &&
                                     has("The best whole choices:\n\n1. "));
}

TEST_CASE("The margin that could win the campaign is the least with which a Prize does") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Table table;
        playAtRandom(table.campaign, seed, [&] {
            const crown::State& state = table.state();
            const auto* battle = state.position.in<crown::BattlePhase>();
            if (battle == nullptr) {
                return;
            }
            const crown::Board& board = *state.board;
            const auto couldWinBy = [&](int margin) {
                bool wins = false;
                const auto look = [&](auto /*picks*/, const crown::Holdings& held) {
                    const auto outcome =
                        crown::outcomeAtYearEnd(board, {held, *battle, state.position.year, {}});
                    wins = wins || (outcome && outcome->winner == battle->attacker);
                };
                const crown::Position won =
                    afterBattle(board, state.position, battle->attacker, margin);
                won.in<crown::PrizePhase>() != nullptr
                    ? (void)visitCompleteChoices(board, won, look)
                    : look(0, won.held);
                return wins;
            };
            for (const auto [margin, wins] :
                 turningsOf(board, state.position, battle->attack, battle->attacker)) {
                CHECK((!wins || (couldWinBy(margin) && (margin == 1 || !couldWinBy(margin - 1)))));
            }
        });
    }
}

TEST_CASE("Seven attacks take at most 300 words") {
    int seen = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Table table("player amalric Alice\nplayer bohemond Bob");
        playAtRandom(table.campaign, seed, [&] {
            if (table.at("phase") == "attack" && table.orders().size() == 7) {
                CAPTURE(optionsOf(table));
                CHECK(occurrences(optionsOf(table), R"(\S*\w\S*)") <= 300);
                ++seen;
            }
        });
    }
    CHECK(seen > 3);
}

TEST_CASE("The web page opens with today's map and the options") {
    const std::string page = Table("set introduction Hello").post("html");
    CHECK(page.find("<figure>") < page.find("Your move, Amalric"));
    CHECK(page.find("Your move, Amalric") < page.find("Hello"));
    CHECK(page.find("Hello") < page.find("Standings"));
    CHECK_THAT(page, has("Can be attacked"));
}

TEST_CASE("The map of the options has a halo on what is at stake") {
    const auto haloed = [](const Table& table) {
        Ids names;
        const MapModel map = table.campaign.mapOfOptions();
        for (const MapHalo& halo : map.halos) {
            names.insert(map.places[halo.place].name);
        }
        return names;
    };
    CHECK(haloed(Table()) == Ids{"Tripoli"});
    CHECK(haloed(Table("attack tripoli from beirut")) ==
          Ids{"Tripoli", "Beirut", "Sidon", "Beaufort", "Tyre"});
}

TEST_CASE("A whole address in the organiser's words is a link and all else stays text") {
    const std::string address = "https://www.example.org/a_b_(c)?x=1&y=:o#z";
    const Table table("set introduction See (" + address +
                      "), not http://[b]x or www.y.org\n"
                      "set house rules One // Two\nset picture http://i.org/m.png\n"
                      "player amalric http://name.org");
    CHECK_THAT(
        table.post("phpbb"),
        has("See ([url]" + address + "[/url]), not http:\u200B//[\u200Bb]x or www\u200B.y.org") &&
            has("[img]http://i.org/m.png[/img]") && has("[list=1]\n[*]One\n[*]Two") &&
            !has("http://name"));
    CHECK_THAT(table.post("xenforo"), has("[url]" + address + "[/url]"));
    CHECK_THAT(table.post("discord"),
               has("(<" + address + ">)") && has("The map: http://i.org/m.png\n"));
    CHECK_THAT(table.post("markdown"),
               has("(<" + address + ">)") && has("![](<http://i.org/m.png>)"));
    CHECK_THAT(table.post("text"), has(address));
    CHECK_THAT(table.post("html"),
               has("<a href=\"https://www.example.org/a_b_(c)?x=1&amp;y=:o#z\">") &&
                   !has("href=\"http://name"));
    CHECK(table.post("text").find("House rules") < table.post("text").find("is to attack"));
    CHECK_THAT(Table("note https://x.org/@everyone").post("discord"),
               has("<https://x.org/%40everyone>"));
}

} // namespace thorns::test
