#include "core/campaign/thread_import.hpp"
#include "core/drawing/drawing.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

std::string latestOf(const Table& table, const std::string& format = "text") {
    return table.post(format, std::nullopt, PostKind::Latest);
}

const char* const toAntioch =
    "attack tripoli from beirut\nresult amalric 90-10\ntake tartus, margat, latakia, antioch";

} // namespace

TEST_CASE("Every short post opens with a coming victory") {
    Table table(toAntioch);
    const std::string news =
        "Amalric has joined the capitals, and wins at the end of 1163 unless the chain is cut.";
    CHECK(latestOf(table).starts_with(news + " Amalric takes Antioch, Bohemond's capital."));
    CHECK(table.post("text", std::nullopt, PostKind::Options).starts_with(news));
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Options),
               has("Any win could save the campaign."));
    table.play("attack tripoli from krak");
    for (const PostKind kind : {PostKind::Latest, PostKind::SetUp, PostKind::Reminder}) {
        CHECK(table.post("text", std::nullopt, kind).starts_with(news));
    }
    CHECK(latestOf(table.play("result bohemond 60-59"))
              .starts_with("Bohemond cuts the chain between the capitals."));
}

TEST_CASE("The latest event opens with an ally gained or a side that can attack no more") {
    CHECK(latestOf(Table("attack tripoli from beirut\nresult amalric 60-59"))
              .starts_with("Amalric gains Zengid allies."));
    const std::string draw = latestOf(Table("attack tripoli from beirut\nresult amalric 30-30"));
    CHECK(draw.starts_with("Amalric can attack no more in 1163."));
    CHECK_THAT(draw, !has("Only Bohemond") && !has("Strongholds"));
}

TEST_CASE("The latest event repeats no old battle and no old figures") {
    Table table("player bohemond Bob\nattack tripoli from beirut\nresult amalric 60-59");
    CHECK_THAT(latestOf(table), has("17 (+1)"));
    CHECK_THAT(latestOf(Table(table).play("note Well fought")), has("60-59") && has("Well fought"));
    CHECK_THAT(latestOf(Table(table).play("player bohemond Carol")),
               has("Carol takes over") && !has("60-59") && !has("(+"));
    CHECK_THAT(latestOf(Table(table).play("give krak to amalric because so")),
               has("Handed over") && has("18 (+1)") && !has("60-59"));
    table.play("attack tripoli from krak");
    CHECK_THAT(latestOf(table), !has("60-59") && !has("(+"));
    CHECK_THAT(table.post("text"), !has("In brackets"));
}

TEST_CASE("The opening post says how to win and gives the sides their colours") {
    CHECK_THAT(Table().post("text"), has("Hold Antioch, Jerusalem and a chain of Strongholds") &&
                                         has("by the end of 1167"));
    CHECK(occurrences(Table().post("phpbb"), R"(\[color=#[0-9a-f]{6}\]\[b\](Amalric|Bohemond))") ==
          2);
    CHECK_THAT(Table().post("discord"), !has("color"));
    for (const Colour colour : {Colour{0xFFFFFF}, Colour{0x000000}, Colour{0xFFFF00}}) {
        const double shown = luminanceOf(*coloured("side", colour).spans().front().colour);
        // A contrast of 3 against both white and black.
        CHECK((1.05 / (shown + 0.05) > 3 && (shown + 0.05) / 0.05 > 3));
    }
}

TEST_CASE("The finale has the story and the honours and a picture with the chain") {
    Table table("player amalric Alice\nplayer bohemond Bob");
    CHECK_THAT(refusalOf([&] { (void)table.post("text", std::nullopt, PostKind::Finale); }),
               has("is for a campaign that is over"));
    table.play(toAntioch).play("attack tripoli from krak\nresult amalric 31-30\nattack krak from "
                               "tripoli\nrule draw 20-20 because so");
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Finale),
               has("Amalric (Alice) wins A Crown of Thorns") &&
                   has("1163: Amalric takes Antioch, Tripoli, ") &&
                   has("Greatest victory: Amalric (Alice) beat Bohemond (Bob) 90-10 at Tripoli in "
                       "1163.") &&
                   has("Closest battle: Bohemond (Bob) drew with Amalric (Alice) 30-31") &&
                   has("Most fought over: Tripoli, with 2 battles and 1 capture.") &&
                   has("Best player: Alice, who won 1 of 3 battles."));
    CHECK_THAT(table.post("html", std::nullopt, PostKind::Finale),
               has("The golden road") && has(">The start<") && has(">1163<"));
}

TEST_CASE("An attack and a Prize can have a deadline that ends with the wait") {
    Table table("deadline 2027-01-31 20:00 Europe/London for the attack");
    CHECK(table.at("deadline_for") == "attack");
    CHECK(table.at("due") == "2027-01-31T20:00:00Z");
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Reminder),
               has("Deadline for the attack: "));
    CHECK_THAT(table.refusal("deadline 2027-01-31 for the prize"),
               has("No Prize of Battle is open"));
    const ThreadImport read =
        table.campaign.rules().threads->import(Table().campaign, table.post("phpbb"), {});
    CHECK(Table(read.campaign).at("deadline_for") == "attack");
    CHECK(table.play("attack tripoli from beirut").at("deadline").is_null());
    table.play("result amalric 70-10\ndeadline 2027-02-02 for the prize\ntake tartus");
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Options),
               has("Deadline for the Prize: 2027-02-02."));
    CHECK(Table(table).play("correct 1163 1 result amalric 60-59").at("deadline").is_null());
    CHECK(table.play("done").at("deadline").is_null());
    CHECK(Table("deadline 2027-01-31\nattack tripoli from beirut").at("deadline") == "2027-01-31");
}

} // namespace thorns::test
