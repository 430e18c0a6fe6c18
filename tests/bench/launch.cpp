#include "bench/measures.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/reading.hpp"
#include "storage/writing.hpp"

#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QThread>

namespace thorns::bench {
namespace {

struct Launch {
    double milliseconds = 0;
    double megabytes = 0;
};

QImage patchOfScreen(QPoint at) {
    constexpr int side = 24;
    return QGuiApplication::primaryScreen()->grabWindow(0, at.x(), at.y(), side, side).toImage();
}

/// From outside, as a user would judge it: until a patch of the screen looks as it will stay.
Launch launch(const QStringList& command, const QDir& home, QPoint at) {
    using Clock = std::chrono::steady_clock;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("XDG_CONFIG_HOME"), home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    const QImage bare = patchOfScreen(at);
    QImage latest = bare;
    const Clock::time_point start = Clock::now();
    Clock::time_point changed = start;
    process.start(command.front(), command.mid(1));
    while (Clock::now() - changed < std::chrono::milliseconds(latest == bare ? 10'000 : 600)) {
        if (QImage now = patchOfScreen(at); now != latest) {
            latest = std::move(now);
            changed = Clock::now();
        }
        QThread::msleep(2);
    }
    if (latest == bare) {
        throw Refusal(command.join(u' ').toStdString() + " showed nothing.");
    }
    const QString status = QString::fromLatin1(
        storage::readBytes(QStringLiteral("/proc/%1/status").arg(process.processId())));
    process.kill();
    process.waitForFinished();
    // Until the window has gone. Where nothing paints the desktop, its picture would stay.
    QThread::msleep(200);
    const double kibibytes = QRegularExpression(QStringLiteral(R"(VmRSS:\s*(\d+))"))
                                 .match(status)
                                 .captured(1)
                                 .toDouble();
    return {std::chrono::duration<double, std::milli>(changed - start).count(), kibibytes / 1024};
}

Figures compareLaunches(const QStringList& ourCommand, const QStringList& emptyCommand,
                        const QDir& folder) {
    const QString file = folder.filePath(QStringLiteral("finished.json"));
    storage::writeWithoutWaiting(
        file, storage::campaignFile(storage::exampleCampaign(*ruleSets().front())));
    // The window manager centres both.
    constexpr QPoint middle(948, 535);
    std::array<std::vector<double>, 4> runs;
    for (int run = 0; run < 9; ++run) {
        const Launch ours = launch(ourCommand + QStringList{file}, folder, middle);
        const Launch empty = launch(emptyCommand, folder, middle);
        runs[0].push_back(ours.milliseconds);
        runs[1].push_back(empty.milliseconds);
        runs[2].push_back(ours.megabytes);
        runs[3].push_back(empty.megabytes);
    }
    return {{"Launch to painted map, finished campaign", median(runs[0]), median(runs[1])},
            {"Resident memory", median(runs[2]), median(runs[3]), "MB", 2.2}};
}

} // namespace

Figures measureLaunch(const QDir& folder) {
    const QDir programs(QCoreApplication::applicationDirPath());
    return compareLaunches({programs.filePath(QStringLiteral("thorns"))},
                           {programs.filePath(QStringLiteral("empty-window"))}, folder);
}

Figures measureLaunchUnderWine(const QDir& programs, const QDir& folder) {
    const QString wine = QStringLiteral("wine");
    return compareLaunches({wine, programs.filePath(QStringLiteral("thorns.exe"))},
                           {wine, programs.filePath(QStringLiteral("empty-window.exe"))}, folder);
}

} // namespace thorns::bench
