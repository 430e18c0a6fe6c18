#include "bench/measures.hpp"
#include "core/campaign/script.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"
#include "storage/saving.hpp"
#include "storage/writing.hpp"

#include <nlohmann/json.hpp>

#include <malloc.h>

namespace thorns::bench {
namespace {

/// Real battles, in which the two sides take the same Strongholds back and forth, and a year ends
/// about every 100 steps.
Campaign campaignOf(std::size_t steps) {
    const RuleSet& rules = *ruleSets().front();
    Json scenario = storage::standardCampaign(rules, Seed{1}).scenario();
    scenario["years"]["last"] = scenario["years"]["first"].get<int>() + 99;
    Campaign campaign(rules, JsonReader(scenario), std::nullopt, Seed{1}, "Long");
    while (campaign.cursor() < steps) {
        const Json status = campaign.game().status({});
        if (status["phase"] == "battle") {
            campaign.play("result " + status["battle"]["attacker"].get<std::string>() +
                          (status["battle"]["number"] > 48 ? " 30-30" : " 60-59"));
        } else {
            campaign.play(campaign.game().orders().at(0));
        }
    }
    return campaign;
}

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

struct Cost {
    std::vector<double> load;
    std::vector<double> save;
    double megabytes = 0;
};

void addRun(const QString& path, Cost& cost) {
    std::optional<storage::Opened> opened;
    const double before = megabytesInUse();
    cost.load.push_back(millisecondsOf([&] { opened = storage::openCampaign(path); }));
    cost.megabytes = megabytesInUse() - before;
    cost.save.push_back(millisecondsOf([&] {
        (void)storage::saveChange(path, opened->bytes, storage::campaignFile(opened->campaign),
                                  false);
    }));
}

double timeToPaste(int messages) {
    Campaign sender = storage::standardCampaign(*ruleSets()[1], Seed{1});
    std::string text;
    for (int message = 0; message < messages; ++message) {
        sender.play("note number " + std::to_string(message));
        text += storage::sendMoves(sender, "english");
    }
    return millisecondsOf([&] { (void)storage::withMovesReceived(nullptr, text, true); });
}

/// Two lines in three fail.
double timeToRunSheet(int lines) {
    Campaign campaign = storage::standardCampaign(*ruleSets()[2], Seed{1});
    campaign.play("done");
    std::string sheet = "sheet elves: if attacked: fight";
    for (int line = 1; line < lines; ++line) {
        sheet +=
            std::array{" # build mine in D4", " # replace Archers, 1 model", " # keep highest"}.at(
                static_cast<std::size_t>(line % 3));
    }
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        times.push_back(millisecondsOf([&, copy = campaign]() mutable {
            playScript(copy, "sheet firstborn: no orders\nsheet blackbloods: no orders");
            copy.play(sheet);
            copy.play("run");
        }));
    }
    return median(times);
}

} // namespace

Figures measureScaling(const QDir& folder) {
    const QString few = folder.filePath(QStringLiteral("200.json"));
    const QString many = folder.filePath(QStringLiteral("2000.json"));
    storage::writeWithoutWaiting(few, storage::campaignFile(campaignOf(200)));
    storage::writeWithoutWaiting(many, storage::campaignFile(campaignOf(2000)));
    Cost small;
    Cost large;
    for (int run = 0; run < 21; ++run) {
        addRun(few, small);
        addRun(many, large);
    }
    return {{"Load 2,000 steps, against 200", median(large.load), median(small.load), "ms", 12},
            {"Save 2,000 steps, against 200", median(large.save), median(small.save), "ms", 12},
            {"Memory of 2,000 steps, against 200", large.megabytes, small.megabytes, "MB", 12},
            {"Paste 5,000 messages, against 500", timeToPaste(5000), timeToPaste(500), "ms", 15},
            {"Run a sheet of 300 lines, against 30", timeToRunSheet(300), timeToRunSheet(30), "ms",
             12}};
}

} // namespace thorns::bench
