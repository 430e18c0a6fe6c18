#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/realm.hpp"

namespace thorns::test {
namespace {

using SheetLines = std::vector<std::string>;

Reply replyTo(const Realm& realm, const std::string& text, const std::string& seat = "elves") {
    return realm.campaign.rules().sheets->readReply(realm.campaign.game(), {text, seat});
}

SheetLines linesOf(const Reply& reply, Reply::Line::Verdict verdict = Reply::Line::Verdict::Held) {
    SheetLines lines;
    for (const Reply::Line& line : reply.lines) {
        if (line.verdict == verdict) {
            lines.push_back(line.text);
        }
    }
    return lines;
}

Realm& receive(Realm& realm, const std::string& seat, const std::string& text) {
    return realm.play(replyTo(realm, text, seat).order);
}

/// The Elves stand in B2, and have 500 points.
Realm awaitingSheets(const std::string& options = {}) {
    return Realm(options).rule("move elves 1 to B2 | points elves +500").play("done");
}

} // namespace

TEST_CASE("Sheets: a report ends with prices and reach and a form") {
    const std::string report = awaitingSheets().report("elves");
    CHECK_THAT(report, has("You have 500 to spend") && has("For a temple, 250") &&
                           has("Army 1 is in B2, and can go to B1, A2, C2, A3, B3 or C3.") &&
                           has("- move 1 to ?") && !has("spy") && !has("train ?") &&
                           !has("join ?") && !has("keep ?") && !has("replace ?"));
    CHECK_THAT(Realm().play("done").report("elves"), !has("build ?") && !has("recruit 1: ?"));
    CHECK(trimmed(report).ends_with("END ORDERS"));
    CHECK_THAT(awaitingSheets().report("public"), !has("BEGIN ORDERS"));
    CHECK_THAT(awaitingSheets("spies").rule("add academy in A1").report("elves"),
               has("hire spy in ?") && has("train ?"));
}

TEST_CASE("Sheets: a filled form or plain orders are held unasked") {
    const Realm realm = awaitingSheets();
    const auto filledIn = [&](const char* id) {
        const PostFormat& format = *findPostFormat(id);
        const std::string report =
            format.write(realm.campaign.post(format, PostKind::Campaign, std::nullopt,
                                             viewerNamed(realm.campaign.game(), "elves")),
                         {});
        return replaced(
            replaced(replaced(report, "move 1 to ?", "move 1 to B1"), "explore ?", "explore B1"),
            "build ? in ?", "build mine in B1");
    };
    const auto quoted = [](const std::string& text) { return "> " + replaced(text, "\n", "\n> "); };
    const std::string typed = "move 1 to B1\nexplore B1\nbuild mine in B1\n";
    const SheetLines replies{
        typed,
        filledIn("text"),
        filledIn("phpbb"),
        filledIn("xenforo"),
        filledIn("markdown"),
        replaced(filledIn("text"), "\n", "\r\n"),
        "Good game last week!\n\nOn Mon, 28 Dec 2026 at 09:02, Sam wrote:\n" +
            quoted(quoted(filledIn("text"))),
        "Hi Sam,\n\n" + typed + "\nCheers,\nAnn\n-- \nSent from my iPhone",
        std::string("1. Move army 1 to b1.\n2) Please explore B1!\n• build\u00A0mine in B1"),
        std::string("– Army 1 moves to B1\n(2) explore B1\no\tbuild mine in B1"),
        std::string("-move elves 1 to B1\na. explore B1\n◦ build mine in B1")};
    for (const std::string& reply : replies) {
        CAPTURE(reply);
        const Reply read = replyTo(realm, reply);
        CHECK(linesOf(read) == SheetLines{"move elves 1 to B1", "explore B1", "build mine in B1"});
        CHECK(linesOf(read, Reply::Line::Verdict::Unreadable).empty());
        CHECK(read.isCertain());
    }
}

TEST_CASE("Sheets: anything else is shown to the referee first") {
    const Realm realm = awaitingSheets();
    const std::string report = realm.report("elves");
    const std::string form = replaced(report, "move 1 to ?", "move 1 to B1");
    const SheetLines replies{"If they go to C2:\nmove 1 to B1\nOtherwise:\nbuild mine in B1",
                             "move 1 to B1\nActually no, scrap that",
                             "Hi, I have changed my mind\nmove 1 to B1",
                             "move 1 to B1\n> build mine in B1",
                             "[quote=Ann]\nbuild mine in B1\n[/quote]\nmove 1 to B1",
                             "move 1 to B1\nfight\nwithdraw",
                             "recruit 1: Archers, 5 models, cost 1",
                             "move 1 to B1\n" + report,
                             "Buy 4 more Swordsmen\n" + form,
                             replaced(form, "Standings", "Make that A2 instead"),
                             form + "build mine in B1",
                             form + replaced(report, "build ? in ?", "build mine in B1"),
                             replaced(report, "move 1 to ?", "move 1 to ?\nB1")};
    for (const std::string& reply : replies) {
        CAPTURE(reply);
        CHECK_FALSE(replyTo(realm, reply).isCertain());
    }
}

TEST_CASE("Sheets: no orders above an old sheet buys nothing even if the referee agrees") {
    const Reply reply = replyTo(awaitingSheets(), "No orders\n\nOn Monday, Ann wrote:\n"
                                                  "recruit 1: Pikemen, 10 models, cost 18");
    CHECK_FALSE(reply.isCertain());
    CHECK(reply.order.starts_with("sheet elves: no orders"));
}

TEST_CASE("Sheets: a curly apostrophe and a space before a colon do no harm") {
    Realm realm = awaitingSheets();
    realm.rule("roster elves 1: King's Guard, 4 of 8 models, cost 20");
    const Reply reply = replyTo(realm, "If attacked : withdraw\nreplace King’s Guard, 2 models\n"
                                       "Recruit 1\u00A0: Pikes, 10 models, cost 18");
    CHECK(linesOf(reply).size() == 3);
    CHECK(reply.isCertain());
}

TEST_CASE("Sheets: the receipt and the next report say what was held and what was not") {
    Realm realm = awaitingSheets();
    receive(realm, "elves", "move 1 to B1\nBuy 4 more #1 Swordsmen");
    realm.campaign = storage::parseFile(storage::campaignFile(realm.campaign), Seed{}).campaign;
    for (const std::string& text :
         {realm.report("elves", PostKind::Receipt), Realm(realm).nextTurn().report("elves")}) {
        CHECK_THAT(text,
                   has("Held: \"move elves 1 to B1\"") && has("Not understood: \"Buy 4 more"));
    }
    CHECK_THAT(realm.report("dwarves"), !has("Buy 4 more"));
    CHECK_THAT(refusalOf([&] { (void)realm.report("public", PostKind::Receipt); }),
               has("Name that player"));
}

TEST_CASE("Sheets: a postscript is added to the held sheet and any other reply replaces it") {
    Realm realm = awaitingSheets();
    receive(realm, "elves", "move 1 to B1");
    const SheetLines both{"move elves 1 to B1", "build mine in B1"};
    CHECK(linesOf(replyTo(realm, "Hi\nP.S.: build mine in B1")) == both);
    CHECK(linesOf(realm.campaign.rules().sheets->readReply(
              realm.campaign.game(), {"build mine in B1", "elves", true})) == both);
    CHECK(linesOf(replyTo(realm, "build mine in B1"), Reply::Line::Verdict::LeftOut) ==
          SheetLines{both.front()});
}

TEST_CASE("Sheets: only the first report has the guide and each of its examples is an order") {
    const std::string report = awaitingSheets("spies").report("elves");
    CHECK_THAT(report, has("most hexes after turn 12") && has("\"spies\" is on") &&
                           has("at least 1 warband"));
    Ids verbs;
    for (const std::string_view line : split(report, '\n')) {
        if (line.starts_with("- To ") && line.ends_with('"')) {
            const Reply read = replyTo(awaitingSheets("spies"), std::string(split(line, '"')[1]));
            CHECK(linesOf(read, Reply::Line::Verdict::Unreadable).empty());
            verbs.emplace(firstWord(split(line, '"')[1]).word);
        }
    }
    CHECK(verbs.size() == 21);
    CHECK_THAT(Realm().nextTurn().report("elves"), !has("How to play"));
}

TEST_CASE("Sheets: the form says whose it is and for which turn") {
    Realm realm = awaitingSheets();
    const std::string form = replaced(realm.report("elves"), "claim ?", "claim B3");
    CHECK(replyTo(realm, form, "").seat == "elves");
    const auto refusal = [&](const std::string& text, const std::string& seat) {
        return refusalOf([&] { (void)replyTo(realm, text, seat); });
    };
    CHECK_THAT(refusal(form, "dwarves"), has("form of the Elves"));
    CHECK_THAT(refusal("claim B3", ""), has("whose orders"));
    CHECK_THAT(refusal(realm.report("elves"), "elves"), has("No order was found"));
    realm.nextTurn();
    CHECK_THAT(refusal(form, "elves"), has("form for turn 1"));
}

TEST_CASE("Sheets: each line is checked at once and none is dropped in silence") {
    using enum Reply::Line::Verdict;
    const Reply reply = replyTo(
        awaitingSheets(), "mvoe 1 to B3\nmove dwarves 1 to F2\nmove 1 to F6\nbuild temple in "
                          "B1\nbuild academy in B2\nI might go to C2 later\nrecruit 1: Pikes, 5 "
                          "models,\ncost 10");
    CHECK(linesOf(reply, Unreadable) ==
          SheetLines{"mvoe 1 to B3", "move dwarves 1 to F2", "I might go to C2 later"});
    // The temple leaves 250 of the 500, and the academy costs 300.
    CHECK(linesOf(reply, Doubtful) ==
          SheetLines{"move elves 1 to F6", "build military academy in B2"});
    CHECK(linesOf(reply) ==
          SheetLines{"build temple in B1", "recruit elves 1: Pikes, 5 models, cost 10"});
    CHECK_THAT(reply.lines.front().reason, has("Did you mean move?"));
}

TEST_CASE("Sheets: what may be an order is never passed over") {
    const Realm realm = awaitingSheets();
    const std::string form = "BEGIN ORDERS of the Elves for turn 1\nmove 1 to B1\nEND ORDERS\n";
    for (const std::string line :
         {"if atacked: withdraw", "recriut 1: Pikes, 10 models, cost 18", "withdrw",
          "buy 10 Pikemen at 18", "Archers, 5 models, cost 20"}) {
        for (const std::string& before : {form, std::string("move 1 to B1\n")}) {
            CHECK(linesOf(replyTo(realm, before + line), Reply::Line::Verdict::Unreadable) ==
                  SheetLines{line});
        }
    }
}

TEST_CASE("Sheets: a condition may follow its choice and an unknown one is refused") {
    const Realm realm = awaitingSheets();
    CHECK(linesOf(replyTo(realm, "Withdraw, if attacked.\nfight in B3 when attacking")) ==
          SheetLines{"if attacked: withdraw", "if attacking: fight in B3"});
    for (const std::string line :
         {"fight unless they have more points", "withdraw if outnumbered", "fight unless attacked",
          "if they are stronger then withdraw", "raid temple in B3 if it is empty"}) {
        const Reply reply = replyTo(realm, "move 1 to B1\n" + line);
        REQUIRE(linesOf(reply, Reply::Line::Verdict::Unreadable) == SheetLines{line});
        CHECK_THAT(reply.lines.back().reason, has("two conditions"));
    }
}

TEST_CASE("Sheets: a line of the wrong shape is answered with the right one") {
    const auto reason = [](const std::string& line) {
        return replyTo(awaitingSheets("spies"), line).lines.front().reason;
    };
    CHECK_THAT(reason("hire 2 spies in B1"), has("a line for each spy, as in: hire spy in C4"));
    CHECK_THAT(reason("spy with my man in B1"), has("as in: spy in C4"));
    CHECK_THAT(reason("withdraw to B1"), has("as in: withdraw from C4"));
    CHECK_THAT(reason("explore B1, B2"), has("as in: explore C4"));
}

TEST_CASE("Sheets: the report of the last turn has what was changed since") {
    Realm realm;
    realm.nextTurn().play("enter stygians in B5");
    const PostFormat& text = *findPostFormat("text");
    const auto report = [&](const char* reader) {
        return text.write(realm.campaign.post(text, PostKind::Campaign, 1,
                                              viewerNamed(realm.campaign.game(), reader)),
                          {});
    };
    CHECK_THAT(report("elves"), has("The Stygians enter") && !has("Stygians 1"));
    CHECK_THAT(report("stygians"), has("Stygians 1 in B5, 1000 points"));
}

TEST_CASE("Sheets: lines wait for their phases and are secret and can be replaced and are saved") {
    Realm realm = awaitingSheets();
    receive(realm, "elves", "move 1 to A3");
    receive(realm, "elves", "recruit in A1: MOON-GUARD, 5 models, cost 10\nmove 1 to A2");
    CHECK(realm.army("elves 1")["hex"] == "B2");
    for (const char* reader : {"public", "dwarves"}) {
        const Viewer viewer = viewerNamed(realm.campaign.game(), reader);
        CHECK_THAT(realm.report(reader) + realm.campaign.game().status(viewer).dump(),
                   !has("MOON-GUARD") && !has("to A2") && !has("sheet"));
    }
    realm.campaign = storage::parseFile(storage::campaignFile(realm.campaign), Seed{}).campaign;
    realm.until(Realm::Phase::Movement);
    CHECK(realm.army("elves 1")["hex"] == "A2");
    CHECK(realm.treasury("elves") == 500);
    realm.until(Realm::Phase::Spending);
    CHECK(realm.treasury("elves") == 450);
    CHECK_FALSE(realm.nextTurn().at("players/elves").contains("sheet"));
}

TEST_CASE("Sheets: run plays a whole turn and tells only its player of a skipped line") {
    Realm realm = awaitingSheets();
    receive(realm, "elves", "move 1 to A2\nclaim B3\nexplore A2\nbuild mine in B1");
    receive(realm, "dwarves", "move 1 to F1");
    receive(realm, "devout", "No orders.").play("run");
    CHECK(realm.at("turn") == 2);
    CHECK(realm.army("dwarves 1")["hex"] == "F1");
    CHECK(realm.hex("A2").explored);
    CHECK(realm.hex("B1").built.contains(chronopia::Improvement::Mine));
    CHECK_THAT(realm.report("elves"), has("is skipped") && has("have no army in B3"));
    CHECK_THAT(realm.report("dwarves"), !has("skipped"));
    const std::vector<HistoryEntry> history = realm.campaign.game().history();
    const auto movement = std::ranges::find(history, "Movement", &HistoryEntry::title);
    REQUIRE(movement != history.end());
    CHECK(movement->detail == "From the order sheets");
    realm.campaign.undo();
    CHECK(realm.at("turn") == 1);
}

TEST_CASE("Sheets: standing choices answer a meeting and the turn stops for a battle") {
    Realm realm = awaitingSheets();
    realm.rule("move dwarves 1 to C2");
    receive(realm, "dwarves", "move 1 to B2\nif attacking: fight\nif attacked: withdraw");
    SECTION("the defender withdraws") {
        receive(realm, "elves",
                "if attacked: withdraw\nif attacking: fight\nretreat from B2 to B1");
        CHECK(realm.play("run").at("turn") == 2);
        CHECK(realm.army("elves 1")["hex"] == "B1");
    }
    SECTION("both fight") {
        receive(realm, "elves", "fight\nbuild mine in B1");
        CHECK(realm.play("run").at("phase") == "battles");
        realm.play("result B2: elves win").until(Realm::Phase::Spending);
        CHECK(realm.treasury("elves") == 350);
    }
    SECTION("a player without a choice is asked") {
        CHECK(realm.play("run").orders().contains("withdraw from B2"));
    }
}

TEST_CASE("Sheets: the command line holds a clean sheet and asks about any other") {
    Terminal terminal;
    (void)terminal.folder.write("campaign.json",
                                storage::campaignFile(awaitingSheets().campaign).toStdString());
    const Finished unclear = terminal.run("receive FILE --for elves", "move 1 to B3\nmvoe 2 to B1");
    CHECK(unclear.code == 1);
    CHECK_THAT(unclear.err, has("Unreadable: mvoe 2 to B1") && has("--agree"));
    CHECK_FALSE(terminal.status()["players"]["elves"].contains("sheet"));
    CHECK(terminal.run("receive FILE --for elves", "Hi!\nmove 1 to B3\n").code == 0);
    CHECK(terminal.status()["players"]["elves"]["sheet"]["lines"] ==
          Json::array({"move elves 1 to B3"}));
}

} // namespace thorns::test
