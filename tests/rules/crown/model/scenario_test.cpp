#include "support/catch.hpp"
#include "support/table.hpp"

#include <map>

namespace thorns::test {

TEST_CASE("The Strongholds have their published Shields and first owners") {
    const std::map<std::string, int> amalrics{
        {"gaza", 1},     {"ascalon", 2},  {"hebron", 1},   {"jerusalem", 3},
        {"jaffa", 1},    {"kerak", 1},    {"amman", 1},    {"nablus", 1},
        {"caesarea", 1}, {"baisan", 1},   {"tiberias", 2}, {"acre", 3},
        {"tyre", 2},     {"beaufort", 1}, {"sidon", 1},    {"beirut", 2}};
    const std::map<std::string, int> bohemonds{{"antioch", 3}, {"latakia", 1}, {"saone", 1},
                                               {"margat", 1},  {"tartus", 1},  {"krak", 1},
                                               {"tripoli", 2}};
    const Table table;
    const auto shieldsOf = [&](crown::Faction faction) {
        std::map<std::string, int> shields;
        for (const crown::StrongholdId id : table.state().position.held[faction]) {
            shields[(*table.state().board)[id].id] = table.state().board->shields(id).count;
        }
        return shields;
    };
    CHECK(shieldsOf(crown::Faction::First) == amalrics);
    CHECK(shieldsOf(crown::Faction::Second) == bohemonds);
    CHECK(table.at("factions/amalric/shields") == 24);
    CHECK(table.at("factions/bohemond/shields") == 10);
}

TEST_CASE("Of the 36 Roads two were played and the rest are reconstructed") {
    std::map<std::string, int> byEvidence;
    const Json scenario = standardScenario();
    for (const Json& road : scenario["roads"]) {
        ++byEvidence[road["evidence"].get<std::string>()];
    }
    CHECK(byEvidence == std::map<std::string, int>{{"played", 2}, {"board", 21}, {"inferred", 13}});
}

TEST_CASE("A faulty scenario is refused with the place and the cause") {
    const auto refusalWith = [](const std::string& pointer, const Json& value) {
        Json scenario = standardScenario();
        scenario[Json::json_pointer(pointer)] = value;
        return refusalOf([&] { (void)Table::on(scenario); });
    };
    CHECK(refusalWith("/roads/7/to", "Acer") == "roads[7].to: unknown Stronghold \"Acer\".");
    CHECK_THAT(refusalWith("/roads/0/to", "antioch"), has("two different Strongholds"));
    CHECK_THAT(refusalWith("/roads/1/to", "latakia"), has("roads[1]: this Road is listed twice"));
    CHECK_THAT(refusalWith("/strongholds/1/name", "ANTIOCH"), has("used twice"));
    CHECK_THAT(refusalWith("/strongholds/0/shields", 3.9), has("strongholds[0].shields: "));
    CHECK_THAT(refusalWith("/strongholds/0/first_owner", "saladin"), has("first_owner: "));
    CHECK_THAT(refusalWith("/map_types/first_die/0/to", 2), has("a roll of 3 has no row"));
    CHECK_THAT(refusalWith("/factions/0/capital", "antioch"), has("its own capital"));
}

TEST_CASE("The Roads come from the scenario") {
    Json scenario = standardScenario();
    scenario["roads"].push_back({{"from", "acre"}, {"to", "antioch"}});
    CHECK(Table::on(scenario).orders() ==
          Ids{"attack antioch from acre", "attack tripoli from beirut"});
}

} // namespace thorns::test
