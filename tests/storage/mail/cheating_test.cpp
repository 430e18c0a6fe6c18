#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "storage/mail/moves_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mail.hpp"

#include <random>

// Dice that neither player can foresee or roll again, and what needs the receiver's agreement.
namespace thorns::test {
namespace {

std::vector<int> allDiceOf(const Table& copy) {
    std::vector<int> dice;
    for (const Step& step : copy.campaign.record()) {
        dice.insert(dice.end(), step.dice.begin(), step.dice.end());
    }
    return dice;
}

/// As somebody who knows the format would forge it, with its check made anew.
std::string forged(const std::string& text,
                   const std::function<void(storage::MovesText&)>& change) {
    storage::MovesText message = storage::readMoves(text).front();
    change(message);
    return storage::writeMoves(message);
}

} // namespace

TEST_CASE("Whole games go by mail with no agreement and both copies stay the same") {
    std::mt19937 random(GENERATE(1U, 2U));
    std::array<std::string, 2> seats{"english", "french"};
    Campaign mine = storage::standardCampaign(proxy::ruleSet(), Seed{1});
    Campaign theirs =
        storage::withMovesReceived(nullptr, storage::sendMoves(mine, seats[0]), false);
    theirs.play("standing french stand until 2; press on; all as suggested");
    for (int messages = 0; !mine.game().isOver() || !theirs.game().isOver(); ++messages) {
        std::swap(mine, theirs);
        std::swap(seats[0], seats[1]);
        for (auto orders = mine.orders(); !orders.empty(); orders = mine.orders()) {
            mine.play(orders[random() % orders.size()]);
            REQUIRE(mine.steps().back().dice.empty());
        }
        theirs = storage::withMovesReceived(&theirs, storage::sendMoves(mine, seats[0]), false);
        REQUIRE(theirs.gameAfter(mine.cursor()).status({}) == mine.game().status({}));
        REQUIRE(messages < 2000);
    }
}

TEST_CASE_METHOD(Mail, "The dice after a choice are rolled in the other copy") {
    const std::string attack = attackOnTheWelsh();
    CHECK(english.campaign.orders().empty());
    CHECK_THAT(english.refusal("roll"), has("rolled in the other player's copy"));
    french = received(french, attack);
    REQUIRE_FALSE(allDiceOf(french).empty());
    toEngland();
    CHECK(english.campaign.steps().at(french.campaign.cursor() - 1).game->status({}) ==
          french.status());
}

TEST_CASE("Neither player's file decides the dice alone") {
    Mail mail;
    const Table englandBefore = mail.english;
    const Table franceBefore = mail.french;
    const bool ofSender = GENERATE(true, false);
    std::set<std::vector<int>> rolls;
    for (const char* secret : {"a", "b", "c"}) {
        mail.english.campaign = englandBefore.campaign;
        mail.french = franceBefore;
        Campaign& changed = ofSender ? mail.english.campaign : mail.french.campaign;
        Correspondence other = *changed.correspondence();
        other.secret = secret;
        changed.setCorrespondence(other);
        const std::string attack = mail.attackOnTheWelsh();
        rolls.insert(allDiceOf(received(mail.french, attack)));
    }
    CHECK(rolls.size() > 1);
}

TEST_CASE_METHOD(Mail, "Nothing gives the roller a second try") {
    const std::string attack = attackOnTheWelsh();
    french.play("standing french stand until 9");
    const Table backup = french;
    french = received(french, attack);
    const std::vector<int> dice = allDiceOf(french);
    SECTION("undo") {
        french.campaign.undo();
        CHECK_THAT(refusalOf([&] { french.campaign.undo(); }), has("cannot be undone"));
    }
    SECTION("a restore") {
        CHECK(allDiceOf(received(backup, attack)) == dice);
    }
    SECTION("another value") {
        const std::string answer = forged(storage::sendMoves(french.campaign, "french"),
                                          [](auto& message) { message.opened[0] ^= 1; });
        CHECK_THAT(refusalOf([&] { (void)received(english, answer, true); }),
                   has("another random value"));
    }
    SECTION("a message that crosses") {
        Table unaware = backup;
        const std::string crossing = storage::sendMoves(unaware.campaign, "french");
        CHECK_THAT(refusalOf([&] { (void)received(english, crossing, true); }), has("second try"));
    }
    SECTION("a lost value") {
        Correspondence lost = *backup.campaign.correspondence();
        lost.secret = "another";
        french = backup;
        french.campaign.setCorrespondence(lost);
        french = received(french, attack);
        CHECK_THAT(refusalOf([&] { toEngland(); }), has("leaves out the dice"));
    }
    SECTION("a correction") {
        french.play("correct remove 9 | drop later steps");
        CHECK_THROWS_AS(toEngland(), NeedsConsent);
    }
}

TEST_CASE_METHOD(Mail, "Nothing gives the sender a second try") {
    const std::string attack = attackOnTheWelsh();
    french = received(french, attack);
    const std::vector<int> dice = allDiceOf(french);
    SECTION("a second message") {
        english.play("note more\nstanding english press on");
        toFrance();
        CHECK(allDiceOf(french) == dice);
        CHECK_FALSE(french.status().contains("standing"));
        CHECK_THAT(refusalOf([&] { toFrance(); }), has("awaits its dice"));
    }
    SECTION("a message that crosses the roll") {
        (void)storage::sendMoves(french.campaign, "french");
        english.play("note more");
        CHECK_THAT(refusalOf([&] { toFrance(true); }), has("second try"));
        toEngland(true);
        CHECK(allDiceOf(english) == dice);
    }
    SECTION("another move in its place") {
        storage::takeBackLastMessage(english.campaign);
        english.campaign.undo();
        english.play("pass");
        CHECK_THAT(refusalOf([&] { toFrance(true); }), has("different past"));
    }
}

TEST_CASE_METHOD(Mail, "A ruling and typed dice and a change of dice need agreement") {
    french.play("pass all");
    toEngland();
    const auto [orders, change] = GENERATE(table<std::string, std::string>(
        {{"ruling score english +9 because so", "A ruling: "},
         {"attack welsh\npass all\nroll 6 6 6 6 6 1 1 1 1", "typed in: Round 1"},
         {"option outside dice on", "all dice are rolled elsewhere"},
         {"correct insert ruling score english +9 because so before 5", "is put in"}}));
    const std::string text = storage::sendMoves(english.play(orders).campaign, "english");
    CHECK_THAT(refusedByFrance(text), has("needs your agreement") && has(change));
    CHECK(received(french, text, true).campaign.cursor() >= english.campaign.cursor());
}

TEST_CASE_METHOD(Mail, "Dice from the seed need agreement once the game has fair ones") {
    french.play("pass all");
    toEngland();
    const std::optional<Correspondence> mail = english.campaign.correspondence();
    english.campaign.setCorrespondence(std::nullopt);
    english.play("attack welsh\npass all\nroll").campaign.setCorrespondence(mail);
    const std::string text = storage::sendMoves(english.campaign, "english");
    const std::string asOfFormat2 = forged(text, [](auto& message) { message.commitment.clear(); });
    CHECK_THAT(refusedByFrance(text), has("could be foreseen"));
    CHECK_THAT(refusedByFrance(asOfFormat2), has("could be foreseen"));
}

TEST_CASE_METHOD(Mail, "A refused message is taken back and sent anew") {
    CHECK_THAT(refusedByFrance(third("ruling score english +9 because so")), has("A ruling"));
    storage::takeBackLastMessage(english.campaign);
    english.campaign.undo();
    english.play("pass");
    toFrance();
    CHECK(french.status() == english.status());
}

TEST_CASE_METHOD(Mail, "Outside dice need no agreement once both have chosen them") {
    french.play("option outside dice on\npass all");
    toEngland(true);
    english.play("attack welsh\npass all\nroll 6 6 6 6 6 1 1 1 1");
    toFrance();
    CHECK(french.status() == english.status());
}

TEST_CASE("A first message needs agreement for rolled dice and set-up orders but not for names") {
    War war;
    war.campaign.setUp("player english Ann");
    const auto answer = [&war] {
        Campaign copy = war.campaign;
        return refusalOf([&] {
            (void)storage::withMovesReceived(nullptr, storage::sendMoves(copy, "english"), false);
        });
    };
    CHECK(answer() == "accepted");
    war.campaign.setUp("standing french stand until 9");
    CHECK_THAT(answer(), has("The set-up has the order \"standing french"));
    war.play("roll");
    CHECK_THAT(answer(), has("Dice already rolled"));
}

TEST_CASE_METHOD(Mail, "A message from the receiver's own side needs agreement") {
    Table spare(storage::withMovesReceived(nullptr, first, true));
    const std::string second = storage::sendMoves(spare.play("pass all").campaign, "french");
    english.campaign = received(english, second).campaign;
    const std::string all =
        first + second + storage::sendMoves(english.play("pass").campaign, "english");
    CHECK_THAT(refusedByFrance(all), has("Message 2 is from your own side") && has("\"pass all\""));
}

TEST_CASE("A game of format 2 changes over by itself") {
    Table english = fixture("format-2/by-mail-sender");
    Table french = received(fixture("format-2/by-mail-receiver"),
                            contentsOf(projectFile("tests/fixtures/format-2/by-mail-message.txt")));
    const std::size_t dice = allDiceOf(french).size();
    for (int messages = 0; allDiceOf(french).size() == dice; ++messages) {
        for (auto orders = french.campaign.orders(); !orders.empty();
             orders = french.campaign.orders()) {
            french.play(orders.back());
        }
        english = received(
            english, storage::sendMoves(french.campaign, french.campaign.correspondence()->seat));
        std::swap(english, french);
        REQUIRE(messages < 20);
    }
    CHECK(english.campaign.cursor() < french.campaign.cursor());
}

TEST_CASE("A message of format 2 is played with the losses that were then suggested") {
    const Table after =
        received(fixture("format-2/templars-receiver"),
                 contentsOf(projectFile("tests/fixtures/format-2/templars-message.txt")), true);
    CHECK(after.at("leaders/jacques-de-molay/troops").empty());
}

} // namespace thorns::test
