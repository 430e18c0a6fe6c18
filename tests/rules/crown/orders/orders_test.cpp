#include "rules/crown/orders/orders.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("An order has one text form however it is typed") {
    const Table table;
    const crown::Board& board = *table.state().board;
    const std::vector<std::pair<std::string, std::string>> spellings{
        {"ATTACK Krak de Chevalier FROM Tortosa # now", "attack krak from tartus"},
        {"attack  Saône from  antioch", "attack saone from antioch"},
        {"result Amalric 20 – 45", "result bohemond 45-20"},
        {"take Tartus,Krak des Chevaliers", "take tartus, krak"},
        {"dice 2, 7", "dice 2 7"},
        {"terrain mediterranean plain", "terrain Mediterranean Plain"},
        {"first By Lot", "first by lot"},
        {"player Bohemond Bob #1", "player bohemond Bob #1"},
        {"player amalric " + awkwardName, "player amalric " + awkwardName},
        {"Done", "done"},
        {"first Amalric by lot", "first amalric by lot"},
        {"terrain desert AS LOGGED", "terrain Desert as logged"},
        {"Rule Amalric wins 40 – 15 because no turn #3; sorry",
         "rule amalric wins 40-15 because no turn #3; sorry"},
        {"rule Draw because it stalled because of a patch",
         "rule draw because it stalled because of a patch"},
        {"note " + awkwardName + " # too", "note " + awkwardName + " # too"},
        {"deadline 2027-1-5 # soon", "deadline 2027-01-05"},
        {"road add Krak des Chevaliers to Saône", "road add krak saone"},
        {"road Remove Tyre, Akko", "road remove tyre acre"},
        {"correct 1163 2 result Amalric 20-45;take Sidon ; dice 9 # typo",
         "correct 1163 2 dice 9; take sidon; result bohemond 45-20"},
        {"correct 1164 1 done; drop later steps; rule draw because a; b",
         "correct 1164 1 take nothing more; done; drop later steps; rule draw because a; b"}};
    for (const auto& [typedText, canonical] : spellings) {
        const crown::Order order = crown::parseOrder(board, typedText);
        CHECK(formatOrder(board, order) == canonical);
        CHECK((crown::parseOrder(board, canonical) == order));
    }
}

TEST_CASE("A near miss is refused with a suggestion") {
    Table table;
    CHECK_THAT(table.refusal("attack tripolli from beirut"), has("Did you mean Tripoli?"));
    CHECK_THAT(table.refusal("atack tripoli from beirut"), has("Did you mean attack?"));
    CHECK_THAT(table.refusal("player almaric Alice"), has("Did you mean Amalric?"));
    CHECK_THAT(table.refusal("attack tripoli"), has("attack TARGET from SOURCE"));
    CHECK_THAT(table.refusal("player amalric " + std::string(61, 'x')), has("60"));
}

TEST_CASE("Earlier battles keep the names of their players") {
    const Table table("player amalric Alice\nattack tripoli from beirut\nresult amalric 61-53\n"
                      "player amalric Carol\nattack tripoli from krak\nresult bohemond 30-30\n"
                      "attack krak from tripoli");
    CHECK_THAT(table.post("text"), has("1. Amalric (Alice): attacks Tripoli"));
    CHECK_THAT(table.post("text"), has("3. Amalric (Carol): attacks Krak"));
}

} // namespace thorns::test
