#include "core/text/strings.hpp"
#include "rules/crown/import/report_reader.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

Table awaitingResult() {
    return Table("player amalric PlayerA\nplayer bohemond PlayerB50\nattack tripoli from beirut");
}

} // namespace

TEST_CASE("A result sentence gives what each faction inflicted") {
    const auto [sentence, byAmalric, byBohemond] = GENERATE(table<std::string, int, int>({
        {"Amalric wins 62-47 (+15) and gains Tripoli.", 62, 47},
        {"=> PlayerB50 wins 46-21.", 21, 46},
        {"PlayerA defeats PlayerB50 51-13.", 51, 13},
        {"PlayerB50 (Antioch) defeats PlayerA (Jerusalem) 43-16", 16, 43},
        {"Antioch beats Jerusalem 50-20", 20, 50},
        {"Amalric wins 20-45", 45, 20},
        // Spacing, punctuation and markup.
        {"playera wins, 47%-18%", 47, 18},
        {"Amalric won 52 to 9", 52, 9},
        {"Bohemond wins 44 – 11", 11, 44},
        {"[b]Amalric[/b] wins 62—47!", 62, 47},
        {"**Amalric** wins: 62% vs 47%", 62, 47},
        {"AMALRIC WINS 62to47", 62, 47},
        {"Winner: PlayerA. 60/12", 60, 12},
        // Other verbs, and the loser first.
        {"After a hard fight Bohemond finally prevailed over Amalric, 61% to 55%.", 55, 61},
        {"Round 2 - PlayerA def. PlayerB50 45 - 20", 45, 20},
        {"PlayerB50 loses to PlayerA 20-45", 45, 20},
        {"PlayerB50 goes down to PlayerA 12-45", 45, 12},
        {"Bohemond lost 45-20 against Amalric", 45, 20},
        {"Bohemond was defeated by Amalric, 61:30", 61, 30},
        {"Bohemond was routed 61-30", 61, 30},
        {"Victory for Bohemond, 50 - 10 on turn 18", 10, 50},
        {"A narrow Amalric victory (61-58)", 61, 58},
        {"Amalric attacks Bohemond and wins 60-20", 60, 20},
        {"Amalric attacked Bohemond, who won 60-20", 20, 60},
        {"PlayerA vs PlayerB50 - PlayerB50 won 44-11", 11, 44},
        {"62-47 to Amalric", 62, 47},
        {"Bohemond inflicted a 60-33 defeat on Amalric", 33, 60},
        {"Bohemond suffered a heavy defeat to Amalric, 33-60", 60, 33},
        {"GG! Bohemond takes it 52-20", 20, 52},
        {"Congrats to Bohemond on a 47-14 win", 14, 47},
        {"Bohemond holds Tripoli, winning 44-10", 10, 44},
        {"The defender won 44-10", 10, 44},
        {"Bohemond sees off Amalric 45-12", 12, 45},
        {"Amalric's army routed, 62-45", 45, 62},
        {"Amalric managed to beat Bohemond 60-58", 60, 58},
        {"Amalric wins 50-5, can you send the next challenge?", 50, 5},
        {"Bohemond didn't stand a chance, Amalric wins 50-5", 50, 5},
        // Stray numbers.
        {"PlayerA Kingdom 1155-1190 AD (1600) beats PlayerB50 Principality 80-70 BC (1600) 65-50",
         65, 50},
        {"PlayerB50 beats PlayerA 47-14 (2-1)", 14, 47},
        {"Amalric wins 62-47 at 18:45 on 2026-12-25", 62, 47},
        {"Game 3: 62-47, Amalric wins", 62, 47},
        {"Amalric wins 40-15 (1600 FP, map 40x32)", 40, 15},
        {"Amalric wins by 25 points, 40-15, after 24 turns", 40, 15},
        // Suffered and inflicted.
        {"PlayerA (38% incurred) beat PlayerB50 (62%).", 62, 38},
        {"PlayerB50(Antioch incurred 22) Defeats PlayerA(Jerusalem incurred 53)", 22, 53},
        {"PlayerA (55% incurred) drew with PlayerB50 (49%).", 49, 55},
        {"Amalric inflicted 62% and suffered 47%", 62, 47},
        {"Amalric 62% routed, Bohemond 47% routed", 47, 62},
        {"Amalric beat Bohemond, inflicting 62% and losing 47%", 62, 47},
        // Draws.
        {"PlayerA draws PlayerB50 33-41", 33, 41},
        {"Draw, Bohemond trailing 35-20", 35, 20},
        {"Draw 20-35 in favour of Bohemond", 20, 35},
        {"Draw 35-20 to Bohemond", 20, 35},
        {"Draw: Amalric 22% casualties, Bohemond 31%", 31, 22},
        {"PlayerB50 drew against PlayerA 33 – 41", 41, 33},
        {"It was a draw, 31% to 38% (1-1)", 31, 38},
        {"1. Amalric (PlayerA): attacks Tripoli from Beirut. => Bohemond with Byzantine allies. => "
         "Draw 31-38.",
         31, 38},
    }));
    CAPTURE(sentence);
    Table reported = awaitingResult();
    reported.play("report " + sentence);
    CHECK(reported.state().battle->result->score.value().inflicted.values ==
          std::array{byAmalric, byBohemond});
    CHECK(reported.campaign.steps().back().order.starts_with("result "));
}

TEST_CASE("A sentence that is ambiguous or against the rules is refused with the reason") {
    const auto [sentence, reason] = GENERATE(table<std::string, std::string>({
        {"PlayerA vs PlayerB50 43 to 6", "does not say who won"},
        {"Amalric wins 35-20", "By the rules that is a draw"},
        {"Amalric wins 60-60", "By the rules that is a draw"},
        {"Draw 60-20", "By the rules that is a victory for Amalric"},
        {"PlayerA (62% incurred) beat PlayerB50 (38%)", "a victory for Bohemond"},
        {"Somebody wins 61-30", "\"Somebody\" is not a faction or a player"},
        {"Well played Amalric, Carol wins 61-30", "\"Carol\" is not"},
        {"Amalric defeats Carol 51-13", "\"Carol\" is not"},
        {"Bohemond routed 61-30", "does not understand"},
        {"Amalric charged Bohemond and won 60-20", "does not understand"},
        {"Amalric did not win 60-20", "does not understand"},
        {"Amalric didn't lose, 60-20", "does not understand"},
        {"Amalric wins 60-20?", "a question"},
        {"Amalric failed to beat Bohemond, 30-60", "does not understand"},
        {"Amalric came close to beating Bohemond, 50-60", "does not understand"},
        {"Amalric struggled to win, 30-60", "does not understand"},
        {"Bohemond denied Amalric victory, 60-33", "does not understand"},
        {"Amalric threw away the win, 58-62", "does not understand"},
        {"Bohemond avenged his defeat, 50-20", "does not understand"},
        {"Thanks Bohemond, won 48-20", "does not understand"},
        {"Amalric is winning 45-20", "is not over"},
        {"Bohemund wins 45-12", "Did you mean Bohemond?"},
        {"Amalric wins and Bohemond wins 51-13", "says both"},
        {"Amalric beats PlayerA 51-13", "same side"},
        {"PlayerA (Antioch) defeats PlayerB50 (Jerusalem) 50-20", "opposite sides"},
        {"Amalric wins 62-47 or 64-20", "does not understand"},
        {"Amalric wins 62-47. 64-20", "more than one pair"},
        {"Amalric spanked Bohemond, 45-12", "does not understand \"Amalric spanked Bohemond\""},
        {"Amalric 20% / Bohemond 61%", "may be what that side inflicted, or what it lost"},
        {"I won 45-12", "names no faction or player"},
        {"Amalric wins 62-47 (+5)", "difference of 15"},
        {"Amalric wins 105-20", "0 to 100"},
        {"Amalric wins 47.5-18", "whole numbers"},
        {"Amalric wins", "no score"},
        {"Amalric attacks Tyre from Sidon. => Amalric wins 62-47", "an attack on Tyre"},
    }));
    CAPTURE(sentence);
    CHECK_THAT(awaitingResult().refusal("report " + sentence), has(reason));
}

TEST_CASE("A sentence is read rightly or not at all and a plain one is always read") {
    const Table table("player amalric Alice\nplayer bohemond Bruno\nattack tripoli from beirut");
    const std::string samples = contentsOf(projectFile("tests/fixtures/forum/sentences.txt"));
    for (const std::string_view line : split(samples, '\n')) {
        const std::size_t bar = line.rfind(" | ");
        if (bar == std::string_view::npos) {
            continue;
        }
        std::string reading = "ask";
        const std::string reason = refusalOf([&] {
            const auto [first, second] =
                crown::readReport(table.state(), line.substr(0, bar)).score.inflicted.values;
            reading = std::to_string(first) + " " + std::to_string(second);
        });
        const std::string expected(line.substr(bar + 3));
        CAPTURE(std::string(line), reason);
        CHECK((reading == expected ||
               (expected.ends_with('?') && (reading == "ask" || reading + "?" == expected))));
    }
}

TEST_CASE("An unclear sentence is refused with the orders that its numbers allow") {
    CHECK_THAT(awaitingResult().refusal("report Bohemond deserved to win, 58-61"),
               has("instead:\n  result amalric 61-58\n  result bohemond 61-58"));
    CHECK_THAT(awaitingResult().refusal("report Amalric 20% / Bohemond 61%"),
               has("result amalric 61-20") && has("result bohemond 61-20"));
    CHECK_THAT(awaitingResult().refusal("report Amalric leads 44-12"), !has("result amalric"));
}

TEST_CASE("A result may be pasted on several lines") {
    const std::string text = GENERATE("Division B\nPlayerA beat PlayerB50 45-12\nGood game",
                                      "PlayerA beat\nPlayerB50 45-12", "PlayerA 45\nPlayerB50 12",
                                      "Winner: PlayerA\n\n45-12");
    CHECK(crown::readReport(awaitingResult().state(), text).score.inflicted.values ==
          std::array{45, 12});
}

TEST_CASE("A player's name is a name whatever it holds") {
    Table table("player amalric The Victor 60-10\nplayer bohemond [CLAN]Štěpán\nattack tripoli "
                "from beirut");
    CHECK(table.play("report [clan]stepan beats The Victor 60-10 44-11").at("to_act") ==
          "bohemond");
    CHECK_THAT(Table("player amalric Sam\nplayer bohemond Sam\nattack tripoli from beirut")
                   .refusal("report Sam wins 62-47"),
               has("fits both sides"));
    CHECK_THAT(Table().refusal("report Amalric wins 62-47"), has("No battle is being fought"));
}

} // namespace thorns::test
