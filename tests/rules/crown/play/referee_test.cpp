#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("A ruling decides the battle and the post gives its reason") {
    Table table("attack tripoli from beirut\nrule bohemond wins 40-15 because no turn came");
    // 25% of 24 Shields, less Beirut's 2.
    CHECK(table.at("prize") == Json{{"total", 6}, {"left", 4}, {"choices", {"sidon"}}});
    CHECK_THAT(table.post("text"), has("Bohemond wins 40-15 (+25) by ruling and gains Beirut.") &&
                                       has("Ruling: no turn came"));
    CHECK_THAT(table.refusal("rule draw because late"), has("No battle is being fought"));
}

TEST_CASE("A ruled victor without a lead gets the minimum Prize") {
    const Table table(
        "attack tripoli from beirut\nrule amalric wins 61-99 because Bohemond broke first");
    CHECK(table.at("factions/amalric/shields") == 26);
    CHECK(table.at("phase") == "attack");
}

TEST_CASE("A ruled draw ends the attacker's year and a ruling needs its reason") {
    Table table("attack tripoli from beirut");
    CHECK_THAT(table.refusal("rule draw"), has("because REASON"));
    CHECK_THAT(table.refusal("rule draw because"), has("cannot be empty"));
    CHECK_THAT(table.refusal("rule amalric wins 140-15 because x"), has("0 to 100"));
    CHECK(table.play("rule draw because it stalled").at("may_attack") ==
          Json{{"amalric", false}, {"bohemond", true}});
}

TEST_CASE("A deadline is in the posts until the result is in") {
    Table table("attack tripoli from beirut\ndeadline 2028-02-29");
    for (const PostKind kind : {PostKind::Campaign, PostKind::Latest, PostKind::SetUp}) {
        CHECK_THAT(table.post("text", std::nullopt, kind), has("Deadline: 2028-02-29"));
    }
    for (const std::string wrong : {"2027-02-29", "31/01/2027", "27-01-31", "soon"}) {
        CHECK_THAT(table.refusal("deadline " + wrong), has("deadline 2027-01-31"));
    }
    CHECK_THAT(table.play("result amalric 30-30").post("text"), !has("Deadline"));
    CHECK(table.play("deadline 2028-03-31\ndeadline none").at("deadline").is_null());
}

TEST_CASE("A Road holds from its order on and leaves history as it was") {
    Table table("attack tripoli from beirut\nresult amalric 30-30\nroad add krak beaufort\nroad "
                "remove tripoli beirut");
    CHECK(table.orders() == Ids{"attack beaufort from krak"});
    CHECK(table.campaign.game().history()[1].game->map({}).roads.size() == 36);
    CHECK_THAT(table.refusal("road add beaufort krak"), has("already joins"));
    CHECK_THAT(table.refusal("road remove gaza antioch"), has("No Road joins"));
    CHECK_THAT(table.refusal("road add gaza gaza"), has("two different"));
    CHECK_THAT(table.refusal("road add gaza antoch"), has("Did you mean Antioch?"));
    CHECK_THAT(table.refusal("road remove krak beaufort"),
               has("only Road between the two factions"));
    CHECK_THAT(table.play("attack beaufort from krak").refusal("road remove krak beaufort"),
               has("pending attack"));
}

TEST_CASE("A Road changes what an open Prize can reach") {
    Table table("attack tripoli from beirut\nresult amalric 61-25\nroad add beirut saone");
    CHECK(table.at("prize/choices") == Json{"krak", "saone", "tartus"});
    table.play("road remove tripoli krak\nroad remove tripoli tartus\nroad add gaza antioch\nroad "
               "remove beirut saone");
    CHECK(table.at("phase") == "attack");
}

TEST_CASE("A saved year keeps the Roads that were changed") {
    const Table table("road add krak beaufort\nattack krak from beaufort\nresult amalric 30-30\n"
                      "attack beirut from tripoli\nresult amalric 30-30");
    const Table later(
        storage::parseFile(storage::savedPeriodFile(table.campaign, 1163, Viewer::referee()),
                           Seed{1})
            .campaign);
    CHECK(later.orders().contains("attack krak from beaufort"));
}

} // namespace thorns::test
