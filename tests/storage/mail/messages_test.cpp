#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "storage/mail/moves_text.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/mail.hpp"
#include "support/war.hpp"

#include <QRegularExpression>
#include <QString>

namespace thorns::test {
namespace {

using storage::sendMoves;
using storage::withMovesReceived;

std::string wrapped(const std::string& text, std::size_t width, const std::string& breaksAfter,
                    const std::string& quote) {
    std::string all;
    for (std::string_view line : split(text, '\n')) {
        while (line.size() > width) {
            const std::size_t gap = line.find_last_of(breaksAfter, width - 1);
            const std::size_t cut = gap == std::string_view::npos ? width : gap + 1;
            all.append(quote)
                .append(breaksAfter.empty() ? line.substr(0, cut) : trimmed(line.substr(0, cut)))
                .append("\r\n");
            line.remove_prefix(cut);
        }
        all.append(quote).append(line).append("\r\n");
    }
    return all;
}

} // namespace

TEST_CASE_METHOD(Mail, "A message survives quoting and wrapping and the chatter around it") {
    const std::string note =
        "(2) [b]Ha[/b] :) *so*  -- a - b... @everyone 50% END MOVES Saône's > __x__";
    const std::string text = third("note " + note + "\nmove guy-de-dampierre to champagne");
    CHECK(occurrences(text, R"([][*_@<>]|:\S)") == 0);
    const std::string mangled = GENERATE_COPY(
        wrapped(text, 30, " ", "> "), wrapped(text, 24, " -", ">> "), wrapped(text, 17, "", "> > "),
        wrapped(text, 72, " ", "    "), replaced(text, "\n", " "),
        replaced(replaced(text, " ", "\xC2\xA0"), "'", "’"), replaced(text, "\n", "\n\n"));
    CAPTURE(mangled);
    const std::string mail = "Hi Bob (1) thing,\n[quote]" + mangled +
                             "[/quote]\nBye\n-- \nOn Monday you wrote:\n" +
                             wrapped(first, 40, " ", "> ");
    const Table got(withMovesReceived(&french.campaign, mail, false));
    CHECK(got.status() == english.status());
    CHECK_THAT(got.post("text"), has(note));
}

TEST_CASE_METHOD(Mail, "A message has nothing that a forum would take for an address") {
    const std::string note = "See https://www.example.org/forum/viewtopic.php?p=1044404#p1044404, "
                             "WWW.example.org/a or me@example.org";
    const std::string text = third("note " + note);
    CHECK(occurrences(text, R"((?i)www\.|://|\w\.\w|@)") == 0);
    CHECK_THAT(received(french, text).post("text"), has(note));
}

TEST_CASE_METHOD(Mail, "A message says in words what happened") {
    french = received(french, attackOnTheWelsh());
    CHECK_THAT(toEngland(), has("Round 1: the English roll ") && !has(") roll\n"));
}

TEST_CASE_METHOD(Mail, "A message is refused with its cause") {
    CHECK_THAT(refusedByFrance("Hello"), has("There are no moves"));
    CHECK_THAT(refusedByFrance(first), has("Message 1 has been played already."));
    const std::string three = third("move guy to champagne");
    const std::string four = sendMoves(english.play("note more").campaign, "english");
    CHECK_THAT(refusedByFrance(four), has("skips a message") && has("lacks message 3"));
    CHECK_THAT(refusedByFrance(replaced(three, "champagne", "picardy")), has("changed on its way"));
    CHECK_THAT(refusedByFrance(three.substr(0, three.size() - 12)), has("cut short"));
    CHECK_THAT(refusedByFrance(three + replaced(four, "more", "less")),
               has("Message 4 was cut short or changed"));
    CHECK(withMovesReceived(&french.campaign, four + three, false).game().status({}) ==
          english.status());

    Campaign other = storage::standardCampaign(proxy::ruleSet(), Seed{99});
    CHECK_THAT(refusedByFrance(sendMoves(other, "english")), has("another game"));
}

TEST_CASE_METHOD(Mail, "Neither copy makes the other's choices or undoes what both have") {
    CHECK_THAT(english.refusal("pass"), has("That choice is for France"));
    CHECK_THAT(english.refusal("standing french siege"), has("That choice is for France"));
    CHECK_THAT(refusalOf([&] { french.campaign.undo(); }), has("cannot be undone"));
    CHECK_THAT(refusalOf([&] { (void)sendMoves(french.campaign, "english"); }),
               has("This is the copy of France"));
    CHECK_THAT(refusalOf([&] { (void)sendMoves(french.campaign, "french"); }),
               has("no move since"));
    CHECK(sendMoves(english.campaign, "english") == first);

    // As an edit of the file would have it.
    const std::optional<Correspondence> mail = english.campaign.correspondence();
    english.campaign.setCorrespondence(std::nullopt);
    SECTION("a choice for the receiver") {
        english.play("pass").campaign.setCorrespondence(mail);
        const std::string text = sendMoves(english.campaign, "english");
        CHECK_THAT(refusedByFrance(text), has("makes a choice for France: \"pass\""));
        CHECK_THAT(refusalOf([&] { toFrance(true); }), has("makes a choice for France"));
    }
    SECTION("a move that was replaced") {
        english.campaign.undo();
        english.play("move edward-i to scotland").campaign.setCorrespondence(mail);
        CHECK_THAT(refusedByFrance(sendMoves(english.campaign, "english")), has("different past"));
        CHECK_THAT(refusedByFrance(sendMoves(english.play("note so").campaign, "english")),
                   has("different past"));
    }
}

TEST_CASE_METHOD(Mail, "Dice that were changed in the sender's file are noticed") {
    french.play("pass all");
    toEngland();
    english.play("attack welsh\npass all").campaign.replay({"roll", std::vector(9, 6)});
    CHECK_THAT(refusedByFrance(sendMoves(english.campaign, "english")), has("turns out otherwise"));
}

TEST_CASE_METHOD(Mail, "What a player enters while waiting is kept or asked about") {
    english.play("standing english siege\nnote good luck");
    french.play("pass");
    SECTION("asides follow the message") {
        toEngland();
        toFrance();
        CHECK(french.at("standing/english") == "siege");
    }
    SECTION("a ruling must be given up") {
        english.play("ruling score english +1 because so");
        CHECK_THROWS_AS(toEngland(), NeedsConsent);
        toEngland(true);
        CHECK(english.at("points/english") == 0);
        toFrance();
    }
    SECTION("messages cross") {
        const std::string crossing = sendMoves(english.campaign, "english");
        (void)sendMoves(french.campaign, "french");
        CHECK_THAT(refusedByFrance(crossing), has("crossed with your own message 2"));
        toEngland(true);
        toFrance();
    }
    CHECK(french.status() == english.status());
    CHECK_THAT(french.post("text"), has("good luck"));
}

TEST_CASE_METHOD(Mail, "A correction of the other player's step needs that player's consent") {
    SECTION("one's own, which is not yet answered") {
        french = received(french, third("move guy to champagne"));
        english.play("correct replace 7 with move guy to picardy");
        toFrance();
    }
    SECTION("one's own, which the other has answered") {
        CHECK_THAT(refusedByFrance(third("correct replace 5 with move edward-i to scotland")),
                   has("has been answered") && has("Now: Edward I"));
        toFrance(true);
    }
    SECTION("the other's") {
        CHECK_THAT(refusedByFrance(third("correct replace 6 with pass all")),
                   has("corrects more than") && has("Step 6 was"));
        toFrance(true);
    }
    CHECK(french.status() == english.status());
    CHECK_THAT(french.campaign.sinceLastSent().back().detail, has("Corrected"));
}

TEST_CASE("A game that was begun at one screen or on another board goes by mail") {
    Json scenario = warScenario();
    scenario["leaders"][0]["name"] = "Longshanks";
    War english("roll 3 3\npick Jan I\nroll 6 1\npass\npass", scenario);
    const Campaign sameFile = english.campaign;
    const std::string text = sendMoves(english.play("pass").campaign, "english");
    CHECK(text.size() < 1500);
    CHECK_THAT(refusalOf([&] { (void)withMovesReceived(nullptr, text, false); }),
               has("leaders, Edward I, name is \"Longshanks\" instead of \"Edward I\"") &&
                   has("makes a choice for France"));
    const Campaign started = withMovesReceived(nullptr, wrapped(text, 30, " ", "> "), true);
    CHECK(started.scenario() == scenario);
    CHECK(withMovesReceived(&sameFile, text, false).game().status({}) == english.status());

    Campaign later =
        storage::parseFile(storage::savedPeriodFile(storage::exampleCampaign(proxy::ruleSet()), 2,
                                                    Viewer::referee()),
                           Seed{5})
            .campaign;
    const std::string goingOn = sendMoves(later, "french");
    CHECK_THAT(refusalOf([&] { (void)withMovesReceived(nullptr, goingOn, false); }),
               has("goes on from a saved position: Turn 3"));
    CHECK(withMovesReceived(nullptr, goingOn, true).game().status({}) == later.game().status({}));
}

TEST_CASE_METHOD(Terminal, "thorns-cli sends and receives moves and previews a correction") {
    REQUIRE(run("new e.thorns --rules war-by-proxy").code == 0);
    REQUIRE(run("play e.thorns", "roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales").code ==
            0);
    CHECK(run("send e.thorns").code == 2);
    CHECK_THAT(run("send FILE --for amalric").err, has("not played by sending moves"));
    REQUIRE(run("send e.thorns --for english --output 1.txt").code == 0);
    CHECK_THAT(run("receive f.thorns 1.txt --agree").out,
               has("English impulse 1 of 4") && has("from England to Wales"));
    const Finished again = run("receive f.thorns 1.txt");
    CHECK(again.code == 1);
    CHECK_THAT(again.err, has("played already") && has("Nothing was played."));
    REQUIRE(run("play f.thorns", "pass").code == 0);
    CHECK(run("receive e.thorns", run("send f.thorns").out).code == 0);
    CHECK(run("send e.thorns --message 1").out == contentsOf(folder.path("1.txt")));

    CHECK_THAT(run("steps e.thorns").out, has("4\tTurn 1, impulses\tmove edward-i to wales\n"));
    CHECK_THAT(run("play e.thorns --preview", "correct replace 4 with pass").err,
               has("Now: Edward I") && has("nothing was saved"));
    CHECK(run("status e.thorns --json").out == run("status f.thorns --json").out);
}

} // namespace thorns::test
