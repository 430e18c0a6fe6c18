#include "cli/cli.hpp"
#include "storage/backups.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/mishaps.hpp"
#include "support/table.hpp"

#include <future>
#include <sstream>

namespace thorns::test {
namespace {

struct WithBusyFile : Terminal {
    /// In this thread, which is the one that cannot read the file.
    [[nodiscard]] Finished runHere(const QString& command, const QStringList& rest = {}) const {
        std::istringstream in("note hello");
        std::ostringstream out;
        std::ostringstream err;
        const cli::ExitCode code = cli::run(QStringList{command, file} + rest, {in, out, err});
        return {static_cast<int>(code), out.str(), err.str()};
    }

    /// Well within the wait for a busy file.
    [[nodiscard]] static std::future<void> afterAMoment(const std::function<void()>& act) {
        return std::async(std::launch::async, [act] {
            std::this_thread::sleep_for(std::chrono::milliseconds(1200));
            act();
        });
    }
};

} // namespace

#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
TEST_CASE_METHOD(WithBusyFile, "A file that is held for a moment is waited for") {
    UnreadableFile held(file);
    const auto released = afterAMoment([&] { held.release(); });
    CHECK(runHere(QStringLiteral("play")).err == "Played 1 order.\n");
}

TEST_CASE_METHOD(WithBusyFile, "A file that stays held is neither damaged nor restored over") {
    play("note first");
    const std::string before = contentsOf(file);
    {
        const UnreadableFile held(file);
        const Finished refused =
            runHere(QString::fromLatin1(GENERATE("status", "play", "restore")));
        CHECK(refused.code == 1);
        CHECK_THAT(refused.err, has("cannot be opened") && !has("restore") && !has("damaged"));
#ifdef Q_OS_WIN
        CHECK_THAT(refused.err, has("campaign.json: the file is busy"));
#endif
    }
    CHECK(contentsOf(file) == before);
}

TEST_CASE_METHOD(WithBusyFile, "A backup that is held is neither damaged nor passed over") {
    play("note first");
    folder.write("campaign.json", "{");
    const UnreadableFile held(QString::fromStdString(storage::backupsOf(file).front().path));
    CHECK_THAT(runHere(QStringLiteral("backups")).out, has("is busy") && !has("damaged"));
    CHECK_THAT(runHere(QStringLiteral("status")).err,
               has("It has a backup") && !has("newest good"));
    CHECK_THAT(runHere(QStringLiteral("restore")).err, has("cannot be opened ("));
    CHECK(contentsOf(file) == "{");
}
#else
SKIPPED_TEST_CASE("A file that is held is waited for", "nothing here can hold a file")
#endif

#ifdef Q_OS_WIN
// Any file that Qt has open can be read and written by others, but not replaced.
TEST_CASE_METHOD(WithBusyFile, "A blocked rename is waited for") {
    QFile reader(file);
    REQUIRE(reader.open(QIODevice::ReadOnly));
    const auto released = afterAMoment([&] { reader.close(); });
    play("note hello");
    CHECK_THAT(contentsOf(file), has("note hello"));
}

TEST_CASE_METHOD(WithBusyFile, "A rename that stays blocked is called busy and costs one backup") {
    play("note first");
    REQUIRE(run("undo FILE").code == 0);
    const std::size_t backups = storage::backupsOf(file).size();
    QFile reader(file);
    REQUIRE(reader.open(QIODevice::ReadOnly));
    CHECK_THAT(run("play FILE", "note instead").err, has("cannot be saved") && has("is busy"));
    CHECK(storage::backupsOf(file).size() == backups + 1);
    CHECK(QDir(folder.path("")).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE_METHOD(WithBusyFile, "What the holder writes during the wait is not overwritten") {
    const QByteArray was = storage::readBytes(file);
    QFile writer(file);
    REQUIRE(writer.open(QIODevice::ReadWrite));
    const auto released = afterAMoment([&] {
        writer.write("newer");
        writer.close();
    });
    CHECK_THROWS_AS(storage::saveChange(file, was, "ours", false), FileChanged);
    CHECK(contentsOf(file).starts_with("newer"));
}
#else
SKIPPED_TEST_CASE("A blocked rename is waited for", "only Windows blocks a rename")
#endif

} // namespace thorns::test
