#include "support/factions.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace thorns::test {

Json groveScenario() {
    return Json::parse(R"({
      "format": "thorns-scenario", "version": 3, "rules": "rounds", "name": "The Grove",
      "rounds": {"count": 3},
      "factions": [{"id": "ash", "name": "Ash", "army": "Ashen Host"}, {"id": "elm", "name": "Elm"},
                   {"id": "oak", "name": "Oak"}, {"id": "yew", "name": "Yew"}],
      "regions": [{"id": "heath", "name": "The Heath", "bonus": 2},
                  {"id": "vale", "name": "The Vale", "bonus": 1}],
      "counters": ["Gold", "Long Ships"],
      "map": {"image": "plain", "size": [1000, 800]},
      "strongholds": [
        {"id": "ashby", "name": "Ashby", "shields": 2, "first_owner": "ash", "region": "heath", "at": [130, 130]},
        {"id": "ashford", "name": "Ashford", "shields": 1, "first_owner": "ash", "region": "heath", "at": [350, 200]},
        {"id": "moor", "name": "Black Moor", "shields": 1, "region": "heath", "army": "Brigands", "terrain": "Desert", "at": [550, 100]},
        {"id": "elmby", "name": "Elmby", "shields": 2, "first_owner": "elm", "region": "vale", "at": [800, 150]},
        {"id": "elmford", "name": "Elmford", "shields": 1, "first_owner": "elm", "region": "vale", "at": [750, 380]},
        {"id": "hub", "name": "Hub", "shields": 3, "first_owner": null, "at": [480, 380]},
        {"id": "oakby", "name": "Oakby", "shields": 2, "first_owner": "oak", "at": [420, 540]},
        {"id": "oakford", "name": "Oakford", "shields": 2, "first_owner": "oak", "at": [500, 700]},
        {"id": "yewby", "name": "Yewby", "shields": 1, "first_owner": "yew", "at": [130, 600]}],
      "roads": [
        {"from": "ashby", "to": "ashford"}, {"from": "ashford", "to": "moor"},
        {"from": "moor", "to": "elmby"}, {"from": "elmby", "to": "elmford"},
        {"from": "ashford", "to": "hub"}, {"from": "elmford", "to": "hub"},
        {"from": "oakby", "to": "hub"}, {"from": "oakby", "to": "oakford"},
        {"from": "oakford", "to": "yewby"}, {"from": "yewby", "to": "ashby"},
        {"from": "elmford", "to": "oakford"}]})");
}

Json largestRoundsScenario() {
    Json scenario = groveScenario();
    scenario["rounds"] = {{"count", 30}, {"attacks", 3}, {"deal", 6}};
    for (const char* list : {"factions", "regions", "strongholds", "roads"}) {
        scenario[list] = Json::array();
    }
    scenario["map"]["size"] = {1300, 1000};
    for (const char* name : {"Mercia", "Wessex", "Northumbria", "Gwynedd", "Kent", "Strathclyde",
                             "Dublin", "Essex", "Orkney"}) {
        scenario["factions"].push_back({{"id", name}, {"name", name}});
    }
    constexpr std::array starts{"Ash", "Bram", "Cald", "Dun", "Elm", "Fen", "Gar", "Hol"};
    constexpr std::array endings{"ford", "wick", "ton", "bury", "mere", "gate", "by", "holm"};
    const auto nameAt = [&](std::size_t row, std::size_t column) {
        return std::string(starts[row]) + endings[column];
    };
    for (std::size_t row = 0; row < starts.size(); ++row) {
        const std::string region = std::string(starts[row]) + "shire";
        scenario["regions"].push_back({{"id", region}, {"name", region}, {"bonus", 3}});
        for (std::size_t column = 0; column < endings.size(); ++column) {
            const std::string name = nameAt(row, column);
            scenario["strongholds"].push_back({{"id", name},
                                               {"name", name},
                                               {"shields", 1 + (row + column * 2) % 3},
                                               {"region", region},
                                               {"at", {110 + column * 150, 70 + row * 122}}});
            if (row > 0) {
                scenario["roads"].push_back({{"from", nameAt(row - 1, column)}, {"to", name}});
            }
            if (column > 0) {
                scenario["roads"].push_back({{"from", nameAt(row, column - 1)}, {"to", name}});
            }
        }
    }
    return scenario;
}

} // namespace thorns::test
