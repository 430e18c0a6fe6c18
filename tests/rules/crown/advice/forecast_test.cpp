#include "core/forecast/forecast.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <cmath>

namespace thorns::test {
namespace {

Forecast forecastFrom(const Table& table, const ForecastRequest& request) {
    Progress progress;
    return forecastOf(table.campaign.rules().advice->simulator(table.campaign.game(), request),
                      request, progress)
        .value();
}

ForecastRequest atRandom(std::uint64_t campaigns) {
    return {{Policy::Random, Policy::Random}, ForecastRequest::even, campaigns};
}

/// One year on two Strongholds of one Shield, so that the chances can be worked out by hand.
Table duel() {
    Json scenario = smallScenario();
    scenario["years"]["last"] = 1461;
    scenario["rout"] = standardScenario()["rout"];
    scenario["strongholds"] = {scenario["strongholds"][0], scenario["strongholds"][5]};
    scenario["roads"] = Json::array({Json{{"from", "ebor"}, {"to", "lune"}}});
    return Table::on(scenario);
}

} // namespace

TEST_CASE("The forecast agrees with chances that are worked out by hand") {
    // Two of the 19 results are draws (40-34 and 56-50), and any victory ends the duel. It is
    // drawn only if both factions' attacks are.
    constexpr double drawn = 2.0 / 19 * 2.0 / 19;
    ForecastRequest request = atRandom(50'000);
    request.edge = GENERATE(50, 80);
    const Forecast forecast = forecastFrom(duel(), request);
    const std::array expected{(1 - drawn) * request.edge / 100,
                              (1 - drawn) * (100 - request.edge) / 100, drawn};
    for (std::size_t outcome = 0; outcome < expected.size(); ++outcome) {
        const Forecast::Share& share = forecast.shares[outcome];
        CHECK(std::abs(share.chance - expected[outcome]) < 2 * share.margin);
        CHECK(std::abs(share.margin - 1.96 * std::sqrt(expected[outcome] * (1 - expected[outcome]) /
                                                       50'000)) < 2e-4);
    }
}

TEST_CASE("Greedy beats random from either side") {
    ForecastRequest request = atRandom(150'000);
    const Forecast even = forecastFrom(Table(), request);
    for (const std::size_t seat : {0U, 1U}) {
        request.policies = {Policy::Random, Policy::Random};
        request.policies[seat] = Policy::Greedy;
        const Forecast::Share share = forecastFrom(Table(), request).shares[seat];
        CHECK(share.chance - share.margin > even.shares[seat].chance + even.shares[seat].margin);
    }
}

TEST_CASE("A forecast starts from any phase and a finished campaign is certain") {
    Table table;
    playAtRandom(table.campaign, 4, [&] {
        const std::vector<Forecast::Share> shares =
            forecastFrom(table, {{Policy::Greedy, Policy::Random}, 50, 20}).shares;
        CHECK(std::abs(shares[0].chance + shares[1].chance + shares[2].chance - 1) < 1e-9);
    });
    CHECK(forecastJson(forecastFrom(
              table, atRandom(20)))["shares"][table.at("winner").get<std::string>()] == 1);
}

TEST_CASE("A greedy player passes where that wins at once") {
    Table table = Table::on(smallScenario());
    table.play("first red rose\npass\nattack kirkby lonsdale from ripon\nresult white rose "
               "99-0\ntake lune");
    REQUIRE(table.orders().contains("pass"));
    CHECK(forecastFrom(table, {{Policy::Greedy, Policy::Greedy}, 50, 200}).shares[0].chance == 1);
}

TEST_CASE("A cancelled forecast stops and gives no answer") {
    Progress progress;
    const Simulator cancelling{Table().campaign.game().seats(),
                               [&](std::uint64_t /*bits*/) {
                                   progress.cancelled = true;
                                   return std::size_t{0};
                               },
                               {}};
    CHECK_FALSE(forecastOf(cancelling, atRandom(1'000'000'000), progress).has_value());
    CHECK(progress.played < 1'000'000);
}

} // namespace thorns::test
