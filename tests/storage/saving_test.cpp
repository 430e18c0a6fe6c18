#include "core/text/strings.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/file_lock.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"
#include "storage/writing.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/mishaps.hpp"
#include "support/table.hpp"

#include <QDirIterator>
#include <QProcess>
#include <QTimeZone>

#include <list>

namespace thorns::test {
namespace {

using Reason = Backup::Reason;

std::vector<std::string> backedUp(const QString& file, Reason reason) {
    std::vector<std::string> contents;
    for (const Backup& backup : storage::backupsOf(file)) {
        if (backup.reason == reason) {
            contents.push_back(contentsOf(QString::fromStdString(backup.path)));
        }
    }
    return contents;
}

} // namespace

#ifdef Q_OS_LINUX
TEST_CASE("Killed after any system call of a save the file is the old or the new one",
          "[pitfall]") {
    const QByteArray old = storage::campaignFile(Table().campaign);
    const QByteArray fresh = storage::campaignFile(Table("attack tripoli from beirut").campaign);
    std::set<QByteArray> seen;
    int locksLeft = 0;
    for (int calls = 0;; ++calls) {
        CAPTURE(calls);
        Folder folder;
        const QString path = folder.write("campaign.json", old.toStdString());
        if (!killedAfterCalls(calls, [&] { (void)storage::saveChange(path, old, fresh, true); })) {
            break;
        }
        const QByteArray left = storage::readBytes(path);
        seen.insert(left);
        locksLeft += QFileInfo::exists(path + QStringLiteral(".lock")) ? 1 : 0;
        CHECK((left == old || backedUp(path, Reason::BeforeDiscarding).size() == 1));
        for (const Backup& backup : storage::backupsOf(path)) {
            seen.insert(storage::readBytes(QString::fromStdString(backup.path)));
        }
        CHECK(storage::saveChange(path, left, fresh, false).empty());
    }
    CHECK((seen == std::set{old, fresh}));
    CHECK(locksLeft > 10);
}

TEST_CASE("A disk that fills at any point of a save leaves the old file") {
    Folder folder;
    // One that fits Qt's buffer, where a failure comes only as the file is closed, and one not.
    for (const Table& table : {Table::on(smallScenario()), Table(exampleOrders())}) {
        const QByteArray fresh = storage::campaignFile(table.campaign);
        const QString path = folder.write("campaign.json", "old");
        for (const qint64 room : {qint64{0}, qint64{200}, fresh.size() / 2, fresh.size() - 1}) {
            const FullDisk disk(room);
            CHECK_THAT(refusalOf([&] { (void)storage::saveChange(path, "old", fresh, false); }),
                       has("campaign.json: cannot be saved ("));
            CHECK(contentsOf(path) == "old");
            CHECK(QDir(folder.path("")).entryList(QDir::Files | QDir::Hidden).size() == 1);
        }
    }
}
#else
SKIPPED_TEST_CASE("Killed after any system call of a save", "stepping through calls takes ptrace")
SKIPPED_TEST_CASE("A disk that fills during a save", "filling the disk takes RLIMIT_FSIZE")
#endif

TEST_CASE_METHOD(Terminal, "A lock that nobody holds does not block the next save") {
    const std::string contents = GENERATE("", "12", "1\nthorns\nanother computer\n");
    folder.write("campaign.json.lock", contents);
    if (GENERATE(false, true)) {
        folder.write("campaign.json.lock.rmlock", "");
    }
    play("attack tripoli from beirut");
    CHECK(status()["phase"] == "battle");
    CHECK_FALSE(QFileInfo::exists(folder.path("campaign.json.lock")));
}

TEST_CASE_METHOD(Terminal, "A lock is waited for as long as its holder lives") {
    const std::string before = contentsOf(file);
    std::optional<storage::FileLock> lock(storage::realPath(file));
    QProcess other;
    other.start(builtProgram(THORNS_CLI_PROGRAM),
                {QStringLiteral("play"), file, folder.write("orders.txt", "note waited")});
    CHECK_FALSE(other.waitForFinished(1500));
    CHECK(contentsOf(file) == before);
    lock.reset();
    REQUIRE(other.waitForFinished());
    CHECK_THAT(contentsOf(file), has("note waited"));
}

TEST_CASE_METHOD(Terminal, "Programs that play at the same time keep each other's steps") {
    constexpr std::size_t writers = 16;
    std::list<QProcess> processes(writers);
    Ids notes;
    for (QProcess& process : processes) {
        const std::string name = std::to_string(notes.size());
        process.start(builtProgram(THORNS_CLI_PROGRAM),
                      {QStringLiteral("play"), file, folder.write(name, "note " + name)});
        notes.insert("note " + name);
    }
    for (QProcess& process : processes) {
        REQUIRE((process.state() == QProcess::NotRunning || process.waitForFinished()));
        CHECK(process.exitCode() == 0);
    }
    const Campaign campaign = storage::openCampaign(file).campaign;
    REQUIRE(campaign.steps().size() == writers);
    for (const Step& step : campaign.steps()) {
        CHECK(notes.erase(step.order) == 1);
    }
}

TEST_CASE("Backups keep the latest saves and the last of each day and roll") {
    const Folder folder;
    const QString path = folder.path("campaign.json");
    const QDateTime start(QDate(2027, 1, 1), QTime(12, 0), QTimeZone::utc());
    storage::Backups(path).add("damaged", Reason::Damaged, start);
    storage::Backups(path).add("precious", Reason::BeforeDiscarding, start);
    for (int day = 1; day <= 25; ++day) {
        for (int step = 1; step <= 4; ++step) {
            storage::Backups(path).add(QByteArray::number(day * 10 + step), Reason::Saved,
                                       start.addDays(day).addSecs(step));
        }
    }
    std::vector<std::string> expected{"254", "253", "252", "251", "244",
                                      "243", "242", "241", "234", "233"};
    for (int day = 22; day > 5; --day) {
        expected.push_back(std::to_string(day * 10 + 4));
    }
    CHECK(backedUp(path, Reason::Saved) == expected);
    CHECK(backedUp(path, Reason::BeforeDiscarding) == std::vector<std::string>{"precious"});
    CHECK(backedUp(path, Reason::Damaged) == std::vector<std::string>{"damaged"});
    CHECK(storage::backupsOf(path).back().time.time_since_epoch().count() ==
          start.toSecsSinceEpoch());

    storage::Backups(path).add("wrong clock", Reason::Saved, start.addYears(-20));
    CHECK(backedUp(path, Reason::Saved).front() == "wrong clock");
}

TEST_CASE_METHOD(Terminal, "Whatever discards steps is preceded by a backup") {
    play("attack tripoli from beirut\nresult amalric 61-53\nattack tripoli from tartus");
    REQUIRE(run("undo FILE").code == 0);
    REQUIRE(run("redo FILE").code == 0);
    CHECK(backedUp(file, Reason::BeforeDiscarding).empty());

    const std::string beforeCorrection = contentsOf(file);
    play("correct 1163 1 result bohemond 61-53; drop later steps");
    REQUIRE(run("undo FILE").code == 0);
    const std::string beforeNewStep = contentsOf(file);
    play("note instead");
    CHECK(backedUp(file, Reason::BeforeDiscarding) == std::vector{beforeNewStep, beforeCorrection});
}

TEST_CASE_METHOD(Terminal, "Without room for backups a step is saved but none is discarded") {
    REQUIRE(QDir(storage::backupFolder(file)).removeRecursively());
    folder.write("campaign.json.backups", "in the way");
    const Finished played = run("play FILE", "attack tripoli from beirut");
    CHECK(played.code == 0);
    CHECK_THAT(played.err, has("No backup can be kept"));
    REQUIRE(run("undo FILE").code == 0);
    CHECK(run("play FILE", "note instead").code == 1);
    CHECK(run("redo FILE").code == 0);
}

TEST_CASE_METHOD(Terminal, "A damaged file is offered its newest good backup and is kept") {
    play("attack tripoli from beirut");
    const std::string good = contentsOf(file);
    play("result amalric 61-53");
    const std::string damaged =
        GENERATE(std::string(), std::string(900, '\0'), std::string("{\"for"));
    folder.write("campaign.json", damaged);
    storage::writeWithoutWaiting(QString::fromStdString(storage::backupsOf(file).front().path),
                                 "{");

    const Finished refused = run("status FILE");
    CHECK(refused.code == 1);
    CHECK_THAT(refused.err, has("(1163, battle 1)") && has("thorns-cli restore"));
    CHECK(contentsOf(file) == damaged);
    CHECK_THAT(run("backups FILE").out,
               has("This copy is damaged.\n2\t") && has("1 step, up to the attack on Tripoli."));
    CHECK(run("restore FILE 1").code == 1);
    CHECK(run("restore FILE 99").code == 1);
    CHECK(run("restore FILE last").code == 2);

    REQUIRE(run("restore FILE").code == 0);
    CHECK(contentsOf(file) == good);
    CHECK(backedUp(file, Reason::Damaged) == std::vector{damaged});
}

TEST_CASE_METHOD(Terminal, "A file from a newer version is refused by name and left alone") {
    const std::string newer = GENERATE(true, false)
                                  ? replaced(contentsOf(file), "\"version\": 3", "\"version\": 99")
                                  : replaced(contentsOf(file), "crown-of-thorns", "a-later-game");
    folder.write("campaign.json", newer);
    for (const char* command : {"status FILE", "play FILE", "undo FILE", "restore FILE"}) {
        const Finished refused = run(command, "note hello");
        CHECK(refused.code == 1);
        CHECK_THAT(refused.err, has("campaign.json: ") && has("newer version") && !has("backup"));
        CHECK(contentsOf(file) == newer);
    }
}

TEST_CASE_METHOD(Terminal, "Two campaigns of one name keep their own backups", "[pitfall]") {
    play("note first");
    const std::string first = contentsOf(file);
    const Terminal elsewhere;
    for (int step = 0; step <= storage::latestSavesKept; ++step) {
        elsewhere.play("note second");
    }
    CHECK(backedUp(file, Reason::Saved).front() == first);

    // Even one that takes the place of a deleted file.
    REQUIRE(QFile::remove(file));
    REQUIRE(run("new FILE").code == 0);
    for (int step = 0; step <= storage::latestSavesKept; ++step) {
        play("note third");
    }
    CHECK(backedUp(file, Reason::Replaced) == std::vector{first});
}

#ifdef Q_OS_UNIX
TEST_CASE_METHOD(Terminal, "Links beside a stranger's campaign lead nowhere outside its folder") {
    Terminal mine;
    mine.play("note private");
    const auto everythingOfMine = [&] {
        std::map<QString, std::string> files;
        for (QDirIterator it(mine.folder.path(""), QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            const QString path = it.next();
            files[path] = contentsOf(path);
        }
        return files;
    };
    const auto before = everythingOfMine();
    const QString backups = storage::backupFolder(file);
    REQUIRE(QDir(backups).removeRecursively());
    if (GENERATE(true, false)) {
        REQUIRE(QFile::link(storage::backupFolder(mine.file), backups));
    } else {
        REQUIRE(QDir().mkdir(backups));
        REQUIRE(QFile::link(mine.file,
                            backups + QStringLiteral("/00001 2027-01-01 00.00.00Z saved.json")));
    }
    CHECK(run("restore FILE").code == 1);
    REQUIRE(QFile::link(GENERATE(true, false) ? mine.file : mine.folder.path("new"),
                        file + QStringLiteral(".lock")));
    play("note theirs");
    CHECK((everythingOfMine() == before));
    CHECK_THAT(contentsOf(file), !has("private"));
}
#else
SKIPPED_TEST_CASE("Links beside a campaign lead nowhere", "only administrators can make links")
#endif

} // namespace thorns::test
