#include "bench/sitting.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/writing.hpp"

#include <QApplication>

namespace thorns::bench {
namespace {

Campaign withNotes(int count, const PostFormat& format) {
    Campaign campaign = storage::standardCampaign(*ruleSets().front(), Seed{1});
    campaign.setPostFormat(format);
    for (int note = 1; note <= count; ++note) {
        campaign.play("note Number " + std::to_string(note) +
                      ", of about the length that one has.");
    }
    return campaign;
}

double timeToCut(const Campaign& campaign) {
    const Post post = campaign.post(campaign.postFormat());
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        times.push_back(millisecondsOf([&] { (void)partsOf(post, campaign.postFormat()); }));
    }
    return median(times);
}

class DeskSitting : public Sitting {
public:
    DeskSitting(const QDir& folder, const QString& file) : Sitting(folder, file, "stall") {}

    double timeToOpen() {
        for (int run = 0; run < 5; ++run) {
            time("open", [this] { buttonNamed("Forum desk…")->click(); });
            QApplication::activeModalWidget()->close();
            rest(100);
        }
        return median(times().at("open"));
    }
};

double timeToOpenDesk(const QDir& folder, const Campaign& campaign) {
    const QString file = folder.filePath(QStringLiteral("notes.thorns"));
    storage::writeWithoutWaiting(file, storage::campaignFile(campaign));
    return DeskSitting(folder, file).timeToOpen();
}

} // namespace

Figures measurePosts(const QDir& folder) {
    Figures figures;
    for (const PostFormat* format : {findPostFormat("phpbb"), findPostFormat("discord")}) {
        const std::string name(format->name);
        const Campaign many = withNotes(5000, *format);
        figures.push_back({name + ": cut 20,000 notes, against 2,000",
                           timeToCut(withNotes(20'000, *format)),
                           timeToCut(withNotes(2000, *format)), "ms", 15});
        figures.push_back({name + ": open the desk, 5,000 notes against 500",
                           timeToOpenDesk(folder, many),
                           timeToOpenDesk(folder, withNotes(500, *format)), "ms", 12});
    }
    return figures;
}

} // namespace thorns::bench
