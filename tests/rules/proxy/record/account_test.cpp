#include "core/drawing/drawing.hpp"
#include "rules/proxy/art/map.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/war.hpp"

namespace thorns::test {
namespace {

/// The leaders who have died or been captured between two moments, and the areas whose control has
/// changed.
std::vector<std::string> newsBetween(const Game& earlier, const Game& later) {
    const proxy::State& was = proxy::asProxy(earlier).state();
    const proxy::State& now = proxy::asProxy(later).state();
    std::vector<std::string> names;
    for (const proxy::LeaderId id : now.scenario->allLeaders()) {
        if (now[id].fate != was[id].fate && now[id].fate >= proxy::Fate::Captive) {
            names.push_back(now.name(id));
        }
    }
    for (const proxy::AreaId id : now.scenario->allAreas()) {
        if (now[id].control != was[id].control) {
            names.push_back(now.name(id));
        }
    }
    return names;
}

} // namespace

TEST_CASE(
    "No death or capture or change of control is missing from the latest event or the account") {
    Table war(storage::standardCampaign(proxy::ruleSet(), Seed{4}));
    war.play(GENERATE("note plain",
                      "standing french command best; field; stand until 1; all as suggested"));
    GamePtr before = war.campaign.game().shared_from_this();
    std::size_t checked = 0;
    playAtRandom(war.campaign, 4, [&] {
        std::string account;
        for (const HistoryEntry& move :
             war.campaign.rules().mail->accountSince(war.campaign.game(), *before)) {
            account += move.detail;
        }
        for (const std::string& name : newsBetween(*before, war.campaign.game())) {
            CHECK_THAT(war.post("text", std::nullopt, PostKind::Latest), has(name));
            CHECK_THAT(account, has(name));
            ++checked;
        }
        before = war.campaign.game().shared_from_this();
    });
    CHECK(checked > 20);
}

TEST_CASE("Counters stay inside their area and clear of each other however many there are") {
    const std::string area = GENERATE("flanders", "holland");
    War war(War::Phase::Impulses, "edward-i in england");
    for (const char* leader : {"louis", "floris", "reinoud-i", "eudes", "otto", "wallace",
                               "philippe-iii", "robert-ii", "molay", "mahaut"}) {
        war.play(std::string("ruling leader ")
                     .append(leader)
                     .append(" in ")
                     .append(area)
                     .append(" for french because so"));
        const MapModel map = war.campaign.map({});
        for (const MapCounter& counter : map.counters) {
            const MapPoint middle = counter.bounds.corner + counter.bounds.size * 0.5;
            CAPTURE(area, leader, counter.name);
            CHECK(isInside(*map.places[counter.place].outline, middle));
            for (const MapPoint corner : contourOf(counter.bounds)) {
                CHECK(std::ranges::count_if(map.counters, [&](const MapCounter& it) {
                          return it.bounds.contains(corner);
                      }) <= 1);
            }
        }
    }
}

TEST_CASE("A counter keeps its place when others come and go") {
    War war(War::Phase::Impulses, "edward-i in normandy; guy in normandy; gulik in brittany");
    const auto placeOfGuy = [&] {
        const MapModel map = war.campaign.map({});
        return std::ranges::find(map.counters, "Guy de Dampierre", &MapCounter::name)->bounds;
    };
    const MapRect place = placeOfGuy();
    war.play("move edward-i to anjou");
    CHECK(placeOfGuy() == place);
    war.play("move gulik to normandy");
    CHECK(placeOfGuy() == place);
}

} // namespace thorns::test
