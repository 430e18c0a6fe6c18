#include "rules/crown/play/battle.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <map>

namespace thorns::test {
namespace {

Json victorAfter(const std::string& score) {
    const Table table("attack tripoli from beirut\nresult amalric " + score);
    const std::optional<crown::Faction> victor = table.state().battle->result->verdict.victor;
    return victor ? Json((*table.state().board)[*victor].id) : Json("draw");
}

Json allyWith(const Ids& strongholds) {
    return Table::afterYear(1163, strongholds).at("factions/bohemond/ally");
}

} // namespace

TEST_CASE("60% routs an army and so does 40% with a lead of 25") {
    CHECK(victorAfter("60-59") == "amalric");
    CHECK(victorAfter("40-15") == "amalric");
    CHECK(victorAfter("15-40") == "bohemond");
    CHECK(victorAfter("59-35") == "draw");
    CHECK(victorAfter("39-0") == "draw");
    CHECK(victorAfter("40-16") == "draw");
}

TEST_CASE("With both armies broken the side that inflicted more wins") {
    CHECK(victorAfter("70-72") == "bohemond");
    CHECK(victorAfter("64-64") == "draw");
}

TEST_CASE("Every score has the verdict that the rules give it") {
    const crown::RoutRule rule = Table().state().board->scenario().rout;
    const auto routs = [](int inflicted, int suffered) {
        return inflicted > suffered &&
               (inflicted >= 60 || (inflicted >= 40 && inflicted - suffered >= 25));
    };
    for (int first = 0; first <= 100; ++first) {
        for (int second = 0; second <= 100; ++second) {
            const auto victor =
                judge(rule, crown::Score::of(crown::Faction::First, first, second)).victor;
            CAPTURE(first, second);
            REQUIRE((victor == crown::Faction::First) == routs(first, second));
            REQUIRE((victor == crown::Faction::Second) == routs(second, first));
        }
    }
}

TEST_CASE("A score is two whole numbers from 0 to 100") {
    Table table("attack tripoli from beirut");
    CHECK_THAT(table.refusal("result amalric 101-3"), has("101 cannot be right"));
    for (const char* score : {"61", "61.5-3", "-61-3", "61-3-2", "many-few"}) {
        CHECK_THAT(table.refusal(std::string("result amalric ") + score), has("whole numbers"));
    }
}

TEST_CASE("All 100 dice pairs give the map type of the two tables") {
    const Table attacked("attack tripoli from beirut");
    std::map<std::string, int> percent;
    for (int first = 1; first <= 10; ++first) {
        for (int second = 1; second <= 10; ++second) {
            const std::string region = second <= 3 ? "Mediterranean " : "Middle Eastern ";
            const std::string expected =
                first >= 8 ? "Desert" : region + (first <= 3 ? "Agricultural" : "Plain");
            CAPTURE(first, second);
            Table rolled = attacked;
            rolled.campaign.undo();
            rolled.campaign.replay({"attack tripoli from beirut", {first, second}});
            CHECK(rolled.at("terrain") == expected);
            CHECK(rolled.campaign.steps().back().dice.size() == (first >= 8 ? 1 : 2));

            Table typedIn = attacked;
            typedIn.play("dice " + std::to_string(first) +
                         (first >= 8 ? "" : " " + std::to_string(second)));
            CHECK(typedIn.at("terrain") == expected);
            ++percent[typedIn.at("terrain").get<std::string>()];
        }
    }
    CHECK(percent == std::map<std::string, int>{{"Desert", 30},
                                                {"Mediterranean Agricultural", 9},
                                                {"Mediterranean Plain", 12},
                                                {"Middle Eastern Agricultural", 21},
                                                {"Middle Eastern Plain", 28}});
}

TEST_CASE("Dice from elsewhere must be dice that the tables call for") {
    Table table("attack tripoli from beirut");
    CHECK_THAT(table.refusal("dice 11"), has("1 to 10"));
    CHECK_THAT(table.refusal("dice 2 0"), has("1 to 10"));
    CHECK_THAT(table.refusal("dice 2"), has("needs a second die"));
    CHECK_THAT(table.refusal("dice 9 4"), has("no second die"));
    CHECK_THAT(table.refusal("terrain Dessert"), has("Did you mean Desert?"));
    CHECK(table.play("terrain middle-eastern plain").at("terrain") == "Middle Eastern Plain");
    table.play("result amalric 30-30");
    CHECK_THAT(table.refusal("dice 9"), has("No battle is being fought"));
}

TEST_CASE("Antioch counts 5 for the Byzantines and 1 for the Zengids") {
    CHECK(allyWith({"antioch", "saone", "krak", "tripoli"}) == "byzantine");
    CHECK(allyWith({"antioch", "saone", "krak", "tripoli", "beirut"}).is_null());
    CHECK(allyWith({"antioch", "saone", "krak", "tripoli", "beirut", "beaufort"}) == "zengid");
}

TEST_CASE("Gaza and Hebron count 2 each for the Fatimids") {
    CHECK(allyWith({"gaza", "amman"}) == "fatimid");
    CHECK(allyWith({"hebron", "amman", "tiberias"}).is_null());
    CHECK(allyWith({"gaza", "hebron", "amman", "tiberias", "beaufort"}) == "fatimid");
}

TEST_CASE("Only a tie for the highest tally leaves a faction without an ally") {
    CHECK(allyWith({"antioch", "gaza", "saone"}) == "byzantine");
    CHECK(allyWith({"margat"}).is_null());
}

TEST_CASE("The opening of the author's own campaign") {
    Table table("attack tripoli from beirut");
    CHECK(table.at("battle/allies") == Json{{"amalric", nullptr}, {"bohemond", "byzantine"}});
    table.play("result amalric 61-53");
    CHECK(table.at("phase") == "attack");
    CHECK(table.heldBy("bohemond") ==
          Ids{"antioch", "latakia", "saone", "margat", "tartus", "krak"});
    table.play("attack tripoli from krak");
    CHECK(table.at("battle/allies") == Json{{"amalric", "zengid"}, {"bohemond", "byzantine"}});
}

} // namespace thorns::test
