#include "support/realm.hpp"

#include "core/text/strings.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/record/chronicle.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace thorns::test {

Json realmScenario() {
    static const Json standard = Json::parse(contentsOf(projectFile("data/chronopia.json")));
    Json scenario = standard;
    scenario.update(Json::parse(R"({
      "players": [{"people": "elves", "chosen_terrain": "woods"},
                  {"people": "dwarves", "chosen_terrain": "mountains"},
                  {"people": "devout", "chosen_terrain": "plains"}],
      "map": {"columns": 7, "rows": 6,
              "surface": ["ppppppp", "wpppppm", "ppxpppp", "ppppppp", "ppppppp", "ppppppp"],
              "labyrinth": ["tc#tttt", "ttttttt", "ttttttt", "ttttttt", "ttttttt", "ttttttt"],
              "rivers": ["A4 A3 A2 A1", "G2 G1", "D3 D4 D5 D6"],
              "lands": ["A1 A2 B1 B2", "G1 G2 F1 F2", "D6 D5 C6 E6"]}})"));
    return scenario;
}

Realm::Realm(const std::string& options, const Json& scenario, Seed seed)
    : Table(Campaign(chronopia::ruleSet(), JsonReader(scenario), std::nullopt, seed, "Test")) {
    for (const std::string_view option : split(options, ',')) {
        play(option.empty() ? "" : "option " + std::string(option) + " on");
    }
}

Realm& Realm::play(const std::string& script) {
    Table::play(script);
    checkLedgers(campaign.game());
    return *this;
}

Realm& Realm::rule(const std::string& changes) {
    for (const std::string_view change : split(changes, '|')) {
        play("ruling " + std::string(change) + " because the test needs it");
    }
    return *this;
}

Realm& Realm::until(Phase phase) {
    for (int closed = 0; position().phase != phase; ++closed) {
        REQUIRE(closed < 8);
        play("done");
    }
    return *this;
}

Realm& Realm::nextTurn() {
    return until(Phase::Spending).play("done");
}

Realm& Realm::meetInB2() {
    return rule("move elves 1 to B2 | move dwarves 1 to C2")
        .until(Phase::Movement)
        .play("move dwarves 1 to B2\ndone");
}

const chronopia::Hex& Realm::hex(const std::string& name) const {
    return position()[position().grid().named(name)];
}

std::string Realm::holderOf(const std::string& name) const {
    return hex(name).holder ? (*position().scenario)[*hex(name).holder].id : "nobody";
}

Json Realm::army(const std::string& name) const {
    for (const Json& each : at("armies")) {
        if (each["player"].get<std::string>() + " " + each["number"].dump() == name) {
            return each;
        }
    }
    return {};
}

Ids Realm::reach(const std::string& name) const {
    const std::string opening = "move " + name + " to ";
    Ids hexes;
    for (const std::string& order : orders()) {
        if (order.starts_with(opening)) {
            hexes.insert(order.substr(opening.size()));
        }
    }
    return hexes;
}

std::string Realm::report(const std::string& reader, PostKind kind) const {
    const PostFormat& text = *findPostFormat("text");
    return text.write(campaign.post(text, kind, std::nullopt, viewerNamed(campaign.game(), reader)),
                      {});
}

bool Realm::accepts(const std::string& orders) const {
    return refusalOf([&] { Realm(*this).play(orders); }) == "accepted";
}

void checkLedgers(const Game& game) {
    const chronopia::State& state = chronopia::asChronopia(game).state();
    for (const chronopia::PlayerId player : state.scenario->allPlayers()) {
        const chronopia::LedgerRow last = ledgerOf(chronopia::asChronopia(game), player).back();
        REQUIRE(std::pair{last.treasury, last.armies} ==
                std::pair{pointsToSpend(state, player), state.points(player)});
    }
}

} // namespace thorns::test
