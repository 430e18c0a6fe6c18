#include "core/json/scenario_reading.hpp"
#include "rules/chronopia/model/invariants.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "rules/proxy/model/invariants.hpp"
#include "rules/rounds/rounds_game.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/factions.hpp"
#include "support/realm.hpp"
#include "support/war.hpp"
#include "support/warlords.hpp"

// One harness for every rule set.
namespace thorns::test {
namespace {

void checkCrown(const Game& game) {
    using namespace crown;
    const State& state = asCrown(game).state();
    const Board& board = *state.board;
    const Position& position = state.position;
    REQUIRE((position.held[Faction::First] & position.held[Faction::Second]).empty());
    REQUIRE((position.held[Faction::First] | position.held[Faction::Second]).size() == 23);
    REQUIRE((position.year >= 1163 && position.year <= 1167));
    if (const auto* attack = position.in<AttackPhase>()) {
        REQUIRE(position.mayAttack[attack->attacker]);
    }
    if (state.battle && state.battle->result && state.battle->result->prize) {
        const Faction victor = *state.battle->result->verdict.victor;
        const StrongholdSet gained = position.held[victor] - state.battle->before[victor];
        REQUIRE(gained.size() == std::ssize(state.battle->result->gains));
        REQUIRE(board.shields(gained).count <= state.battle->result->prize->total().count);
    }
}

void checkProxy(const Game& game) {
    using namespace proxy;
    const State& state = asProxy(game).state();
    REQUIRE(faultOf(state).value_or("").empty());
    for (const AreaId area : state.scenario->allAreas()) {
        const bool battlesAreOver = state.phase > Phase::Battles && state.phase < Phase::Placing;
        REQUIRE_FALSE((battlesAreOver && state.isContested(area)));
        REQUIRE((state.battle || state.isContested(area) == state[area].aggressor.has_value()));
    }
}

void checkChronopia(const Game& game) {
    using namespace chronopia;
    const State& state = asChronopia(game).state();
    REQUIRE(faultOf(state).value_or("").empty());
    for (const PlayerId player : state.scenario->allPlayers()) {
        for (const auto& [hex, points] : state[player].pockets) {
            REQUIRE((state[hex].contested || !purseIn(state, player, hex).pocket.empty()));
        }
    }
    checkLedgers(game);
}

void checkRounds(const Game& game) {
    using namespace rounds;
    const RoundsGame& now = asRounds(game);
    const State& state = now.state();
    StrongholdSet seen;
    for (const StrongholdSet held : state.held.values) {
        REQUIRE((seen & held).empty());
        seen |= held;
    }
    REQUIRE(seen == state.board->all());
    REQUIRE((state.round >= 1 && state.round <= state.rules().count));
    StrongholdSet targets;
    PerFaction<int> attacks;
    for (const auto& battle : state.battles) {
        const auto& [attacker, defender] = battle->sides.values;
        const auto [target, source] = battle->attack;
        REQUIRE((state.held[attacker.faction].contains(source) &&
                 state.held[defender.faction].contains(target)));
        REQUIRE((state.board->neighbours(source).contains(target) &&
                 attacker.faction != defender.faction));
        REQUIRE((!targets.contains(source) && !targets.contains(target)));
        REQUIRE(++attacks[attacker.faction] <= state.rules().attacks);
        targets.insert(target);
    }
    REQUIRE((state.phase != Phase::Battles || !state.openBattles().empty()));
    // Only a close changes the map, and then by the attackers' victories alone.
    if (const RoundsGame* before = now.before(); before->state().phase == Phase::Closed) {
        const State& open = before->before()->state();
        for (const StrongholdId id : state.board->all()) {
            const Battle* battle = open.battleFor(id);
            REQUIRE(ownerOf(state.held, id) == (battle != nullptr && battle->isCapture()
                                                    ? battle->sides[attacking].faction
                                                    : ownerOf(open.held, id)));
        }
    } else {
        REQUIRE(state.held == before->state().held);
    }
}

struct Subject {
    const RuleSet* rules;
    void (*checkInvariants)(const Game& game);
    /// Enough for each side to win one.
    unsigned games;
    /// Saving and loading at every step would take minutes in a long game.
    std::size_t stepsBetweenLoads;
};

Subject subjectAt(std::size_t place) {
    const std::vector<Subject> all{{&crown::ruleSet(), checkCrown, 300, 1},
                                   {&proxy::ruleSet(), checkProxy, 30, 23},
                                   {&chronopia::ruleSet(), checkChronopia, 20, 23},
                                   {&rounds::ruleSet(), checkRounds, 60, 3}};
    REQUIRE((all.at(place).rules == ruleSets()[place]));
    return all[place];
}

Subject eachRuleSet() {
    return subjectAt(GENERATE(range(std::size_t{0}, ruleSets().size())));
}

} // namespace

TEST_CASE("Random games of every rule set keep its invariants and end") {
    const Subject subject = eachRuleSet();
    Ids winners;
    for (unsigned seed = 0; seed < subject.games; ++seed) {
        CAPTURE(std::string(subject.rules->id), seed);
        Table table(storage::standardCampaign(*subject.rules, Seed{seed}));
        playAtRandom(table.campaign, seed, [&] { subject.checkInvariants(table.campaign.game()); });
        REQUIRE(table.at("phase") == "over");
        winners.insert(table.at("winner").get<std::string>());
    }
    for (const Seat& seat : storage::standardCampaign(*subject.rules, Seed{}).game().seats()) {
        CHECK(winners.contains(seat.id));
    }
}

TEST_CASE("Random games of War by Proxy with fleets everywhere reach every stage of a battle") {
    Json scenario = warScenario();
    for (Json& area : scenario["areas"]) {
        area["fleets"] = area["fleet_at_start"] = area["coastal"] == true ? 2 : 0;
    }
    for (Json& leader : scenario["leaders"]) {
        leader["admiral"] = true;
    }
    Ids stages;
    for (unsigned seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Campaign campaign(proxy::ruleSet(), JsonReader(scenario), std::nullopt, Seed{seed}, "Test");
        playAtRandom(campaign, seed, [&] {
            checkProxy(campaign.game());
            if (const std::optional<proxy::Battle>& battle =
                    proxy::asProxy(campaign.game()).state().battle) {
                stages.insert(wordFor(battle->stage, proxy::stageWords));
            }
        });
    }
    CHECK(stages == Ids(proxy::stageWords.begin(), proxy::stageWords.end()));
}

TEST_CASE("Crowded games of Chronopia with every option reach every stage and read back") {
    using namespace chronopia;
    Ids stages;
    for (unsigned seed = 0; seed < 7; ++seed) {
        CAPTURE(seed);
        const Campaign start = chronopiaOfSize(2 + seed, 8, 7, 24, Seed{seed});
        Campaign campaign = start;
        for (Chance chance(seed); !campaign.game().isOver();) {
            campaign.play(warlordsOrder(campaign.game(), chance));
            checkChronopia(campaign.game());
            const State& state = asChronopia(campaign.game()).state();
            for (const Meeting& meeting : state.meetings) {
                stages.insert(wordFor(meeting.stage, stageWords));
            }
            if (!state.meetings.empty()) {
                const Json status = campaign.game().status(Viewer::referee());
                REQUIRE(ruleSet()
                            .start(JsonReader(start.scenario()), JsonReader(status))
                            ->status(Viewer::referee()) == status);
            }
        }
    }
    CHECK(stages == Ids(stageWords.begin(), stageWords.end()));
}

TEST_CASE("Crowded games of Chronopia are run from sheets under the strict rules") {
    using namespace chronopia;
    for (unsigned seed = 0; seed < 4; ++seed) {
        CAPTURE(seed);
        Campaign campaign = chronopiaOfSize(3 + seed, 8, 7, 10, Seed{seed});
        campaign.play("done");
        Chance chance(seed);
        const auto finishTurn = [&](Campaign& played, int turn) {
            std::string orders = "no orders\n";
            while (!played.game().isOver() && asChronopia(played.game()).state().turn == turn) {
                const std::string order = warlordsOrder(played.game(), chance);
                played.play(order);
                checkChronopia(played.game());
                orders.append(order).append("\n");
            }
            return orders;
        };
        while (!campaign.game().isOver()) {
            const State state = asChronopia(campaign.game()).state();
            Campaign rehearsal = campaign;
            // Everybody sends everybody's orders, so that many a line has to be skipped.
            const std::string orders = finishTurn(rehearsal, state.turn);
            for (const PlayerId player : sheetsMissing(state)) {
                campaign.play(
                    ruleSet()
                        .sheets->readReply(campaign.game(), {orders, (*state.scenario)[player].id})
                        .order);
            }
            (void)refusalOf([&] { campaign.play("run"); });
            checkChronopia(campaign.game());
            (void)finishTurn(campaign, state.turn);
        }
        const storage::Loaded loaded = storage::parseFile(storage::campaignFile(campaign), Seed{});
        CHECK(loaded.notice.empty());
        CHECK(Table(loaded.campaign).status() == Table(campaign).status());
    }
}

TEST_CASE(
    "Random games of many factions keep their invariants on the smallest and the largest map") {
    const auto [scenario, games] =
        GENERATE(table<Json, unsigned>({{groveScenario(), 100}, {largestRoundsScenario(), 1}}));
    for (unsigned seed = 0; seed < games; ++seed) {
        Table table = Table::started(scenario, {}, Seed{seed});
        playAtRandom(table.campaign, seed, [&] { checkRounds(table.campaign.game()); });
        REQUIRE(table.at("phase") == "over");
    }
}

TEST_CASE("Every rule set accepts each order that it lists") {
    const Subject subject = eachRuleSet();
    for (unsigned seed = 0; seed < 3; ++seed) {
        Campaign campaign = storage::standardCampaign(*subject.rules, Seed{seed});
        playAtRandom(campaign, seed, [&] {
            for (const std::string& order : campaign.game().orders()) {
                Dice dice(Seed{seed}, 0);
                REQUIRE(campaign.game().play(order, dice).order == order);
            }
        });
    }
}

TEST_CASE("Every rule set's game ends when the first or the last listed order is always played") {
    const Subject subject = eachRuleSet();
    const bool first = GENERATE(true, false);
    Table table(storage::standardCampaign(*subject.rules, Seed{1}));
    for (auto orders = table.campaign.game().orders();
         !orders.empty() && table.campaign.cursor() < 5000;
         orders = table.campaign.game().orders()) {
        table.campaign.play(first ? orders.front() : orders.back());
    }
    CHECK(table.at("phase") == "over");
}

TEST_CASE("In every rule set undo and reload agree", "[pitfall]") {
    const Subject subject = eachRuleSet();
    for (unsigned seed = 0; seed < (subject.stepsBetweenLoads == 1 ? 8U : 2U); ++seed) {
        CAPTURE(std::string(subject.rules->id), seed);
        Table table(storage::standardCampaign(*subject.rules, Seed{seed}));
        std::vector<Json> statuses{table.status()};
        playAtRandom(table.campaign, seed, [&] { statuses.push_back(table.status()); });
        const std::string finalPost = table.post("text");
        while (table.campaign.canUndo()) {
            table.campaign.undo();
            REQUIRE(table.status() == statuses[table.campaign.cursor()]);
            if (table.campaign.cursor() % subject.stepsBetweenLoads != 0) {
                continue;
            }
            const QByteArray file = storage::campaignFile(table.campaign);
            Table loaded(storage::parseFile(file, Seed{}).campaign);
            REQUIRE((storage::campaignFile(loaded.campaign) == file));
            while (loaded.campaign.canRedo()) {
                loaded.campaign.redo();
            }
            REQUIRE(loaded.post("text") == finalPost);
        }
    }
}

TEST_CASE("Every rule set goes on from its stored position at any step") {
    const Subject subject = eachRuleSet();
    const Campaign start = storage::standardCampaign(*subject.rules, Seed{5});
    Campaign campaign = start;
    playAtRandom(campaign, 5, [&] {
        const Game& game = campaign.game();
        Json file{{"status", game.status(Viewer::referee())}};
        game.addRecordTo(file);
        const Json stored = Json::parse(readableJson(file));
        const GamePtr resumed = start.game().resumed(JsonReader(stored));
        REQUIRE(resumed->status(Viewer::referee()) == stored["status"]);
        REQUIRE(resumed->orders() == game.orders());
        REQUIRE(resumed->snapshots(Viewer::referee()) == stored["snapshots"]);
    });
}

} // namespace thorns::test
